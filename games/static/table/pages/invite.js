import { ensureSession, get, post, presets, session } from "../api.js";
import { el, field, form } from "../dom.js";
import { withSeed } from "../fairness.js";
import { houseRules } from "../words.js";

export async function invitePage(code) {
  const invite = await get(`invites/${code}/`);
  const preset = (await presets()).find(({ name }) => name === invite.preset);
  const enter = () => location.replace(`#/table/${invite.id}`);
  if (session() && invite.seats.some((seat) => seat.user_id === session().user.id)) return enter();

  async function join(data) {
    await ensureSession();
    await withSeed(invite.id, invite.commitment, (seed) => post(`invites/${code}/join/`, { name: data.get("name"), ...seed }));
    enter();
  }
  const name = el("input", { name: "name", maxlength: 40, placeholder: session()?.user.name ?? "Optional", "data-focus": true });
  return form(
    join,
    { class: "panel" },
    el("h1", {}, "You are invited to ", el("bdi", {}, invite.name)),
    el("p", {}, preset.description),
    el("ul", {}, houseRules(invite, preset).map((rule) => el("li", {}, rule))),
    el("p", {}, "At the table: ", invite.seats.map((seat, place) => [place > 0 && ", ", el("bdi", {}, seat.name)])),
    invite.status === "waiting"
      ? el("div", { class: "row" }, field("Your name", name), el("button", { class: "gold" }, "Join"))
      : el("p", {}, `This table is ${invite.status}, so it takes no more players.`),
  );
}
