// @ts-check
// Where an invite link leads. It offers only what the table can take now.

import { chosenName, seatNameFor, signInOffer } from "../account/name.js";
import { ensureSession, get, post, presets } from "../api.js";
import { el, field, reopenPage } from "../dom.js";
import { withSeed } from "../fairness.js";
import { t, tn, woven } from "../language.js";
import { action, actionForm, submit } from "../ui/actions.js";
import { bullets } from "../ui/blocks.js";
import { keepTyped } from "../ui/drafts.js";
import { nameInput } from "../ui/fields.js";
import { namesAt, shownName, tableName } from "../ui/names.js";
import { reopenOnChange } from "../ui/rereading.js";
import { boughtWords, dotted, tableRules } from "../words.js";

/** @param {Api.Invite} invite */
const offerIn = (invite) => [
  invite.id,
  invite.status,
  invite.can_join,
  invite.can_take_over,
  invite.rules,
  invite.turn_seconds,
];

/** @param {Api.Invite} invite */
function situation(invite) {
  if (invite.can_join) return "";
  if (invite.was_cancelled) return t("This table was cancelled before it started.");
  if (invite.status === "waiting") return t("Every seat is taken, but you can watch.");
  if (invite.can_take_over.length)
    return t("The match has started. You can take over a computer's seat and pile, or watch.");
  if (invite.status === "playing" || invite.status === "paused")
    return t("The match has started, and no computer is playing. You can watch.");
  return t("This match is over. If they play again, this same link will lead to the rematch.");
}

/**
 * @param {AbortSignal} signal
 * @param {string} [code]
 */
export async function invitePage(signal, code = "") {
  if (!code)
    throw Object.assign(new Error(t("That link has no invite code. Ask the host for it again.")), { code: "invalid" });
  const read = () => get(`invites/${code}/`);
  /** @type {[Api.Invite, Api.Preset[]]} */
  const [invite, games] = await Promise.all([read(), presets()]).catch((refusal) => {
    if (refusal.code === "removed") reopenOnChange(refusal.code, read, { signal });
    throw refusal;
  });
  reopenOnChange(offerIn(invite), () => read().then(offerIn), { signal });
  const preset = games.find(({ name }) => name === invite.preset) ?? games[0];
  const enter = (page = `table/${invite.id}`) => void (signal.aborted || location.replace(`#/${page}`));
  if (invite.is_member) return enter();
  const name = nameInput({ value: chosenName(), placeholder: t("Optional"), "data-focus": true });

  /** @param {object} body */
  async function join(body) {
    const seatName = await seatNameFor(name.value);
    await post(`invites/${code}/join/`, { name: seatName, ...body }).catch((/** @type {Api.Refusal} */ refusal) => {
      // The table has filled or started since this page was drawn.
      if (refusal.status === 409) reopenPage();
      throw refusal;
    });
  }

  /** @param {string} page */
  async function watch(page) {
    await ensureSession();
    await post(`invites/${code}/watch/`);
    enter(page);
  }

  const takeOver = (/** @type {number} */ seat) =>
    action(
      dotted([
        tn("Take over {name} ({count} chip)", "Take over {name} ({count} chips)", invite.seats[seat].chips, {
          name: shownName(invite.seats[seat].name),
        }),
        invite.seats[seat].bought_in && boughtWords(invite.seats[seat].bought_in),
      ]),
      () => join({ seat }).then(() => enter()),
      "gold",
    );
  const sit = () => withSeed(invite.id, invite.commitment, join).then(() => enter());
  const page = el(
    "section",
    { class: "panel" },
    el("h1", {}, woven(t("You are invited to {table}"), { table: el("bdi", {}, tableName(invite)) })),
    el("p", {}, situation(invite)),
    invite.can_join && actionForm(sit, { class: "row" }, field(t("Your name"), name), submit(t("Join"), "gold")),
    invite.can_take_over.length > 0 &&
      el("div", { class: "row" }, field(t("Your name"), name), invite.can_take_over.map(takeOver)),
    !invite.was_cancelled &&
      el(
        "div",
        { class: "row" },
        action(t("Watch"), () => watch(`table/${invite.id}`)),
        action(t("Show on a television"), () => watch(`tv/${invite.id}`)),
      ),
    invite.seats.length > 0 && el("p", {}, woven(t("At the table: {names}"), { names: namesAt(invite.seats) })),
    bullets(tableRules(invite, preset)),
    signInOffer(),
  );
  return keepTyped(page, `invite ${code}`);
}
