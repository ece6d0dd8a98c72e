// @ts-check
// Where a card leads. Nothing changes until the visitor agrees.

import { signInOffer } from "../account/name.js";
import { ensureSession, get, post } from "../api.js";
import { el } from "../dom.js";
import { t, woven } from "../language.js";
import { action } from "../ui/actions.js";
import { isolated, shownName } from "../ui/names.js";

/**
 * A tournament's page takes an entrant on to any table that is waiting for them.
 * @param {string} club
 */
async function landingIn(club) {
  /** @type {Api.Page<Api.Tournament>} */
  const { results } = await get(`tournaments/?page_size=5&club=${club}`);
  const entered = results.find(({ can, my_table: table }) => can.withdraw || table);
  return entered ? `tournament/${entered.id}` : `club/${club}`;
}

/**
 * @param {AbortSignal} signal
 * @param {string} [code]
 */
export async function claimPage(signal, code = "") {
  /** @type {Api.CardPreview} */
  const card = await post("club-cards/preview/", { code });
  // Replaced, so that the code does not stay in the browser's history.
  const leave = (/** @type {string} */ page) => void (signal.aborted || location.replace(`#/${page}`));
  if (card.is_mine) return leave(await landingIn(card.club));
  const name = () => isolated(card.name);

  async function claim() {
    await ensureSession(card.name.replace(/ \(\d+\)$/, ""));
    await post("club-cards/claim/", { code });
    leave(await landingIn(card.club));
  }
  return el(
    "section",
    { class: "panel" },
    el("h1", {}, woven(t("This is the card of {name}"), { name: name() })),
    el(
      "p",
      {},
      woven(t("Go on only if that is you. Your place in {club} moves to this device, from any other that has it."), {
        club: el("bdi", {}, card.club_name),
      }),
    ),
    card.joins_with &&
      el(
        "p",
        { class: "fault" },
        woven(
          t("This device is in the club already, as {other}. {other} and {name} would become one person for good."),
          {
            other: shownName(card.joins_with),
            name: shownName(card.name),
          },
        ),
      ),
    el(
      "div",
      { class: "row" },
      action(woven(t("I am {name}"), { name: name() }), claim, "gold"),
      action(t("Not now"), () => leave("")),
    ),
    signInOffer(),
  );
}
