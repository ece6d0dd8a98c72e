// @ts-check
import { session } from "../api.js";
import { el, go } from "../dom.js";
import { t } from "../language.js";
import { action } from "../ui/actions.js";
import { panel } from "../ui/blocks.js";
import { pagedList } from "../ui/loading.js";
import { keptCurrent } from "../ui/rereading.js";
import { dotted } from "../words.js";
import { memberCount, ROLES } from "./members.js";

/** @param {Api.Club} club */
const clubRow = (club) =>
  el(
    "li",
    {},
    el("a", { href: `#/club/${club.id}` }, el("bdi", {}, club.name)),
    el("small", {}, dotted([ROLES[club.my_role], memberCount(club)])),
  );

/** @param {import("../ui/rereading.js").Occasions} occasions */
export function clubsPanel(occasions) {
  const words = { empty: t("A club has its own tables, history and leaderboard."), more: t("More clubs") };
  return panel(
    t("Clubs"),
    session()
      ? keptCurrent(() => pagedList("clubs/", clubRow, words), occasions)
      : el("p", { class: "faint" }, words.empty),
    action(t("Create a club"), () => go("new-club")),
  );
}
