import { ensureSession, get, post, session } from "../api.js";
import { button, el, field, form, go } from "../dom.js";
import { withSeed } from "../fairness.js";
import { hand } from "../play/cards.js";
import { plain } from "../words.js";

const EXAMPLE = { posts: ["3S", "QH"], post_values: [3, 12], third: "7D", third_value: 7, outcome: "win" };

async function sitAt(path, body) {
  await ensureSession();
  go(`table/${(await post(path, body)).id}`);
}

// Two calls and not `start: true`, so that our seed goes in after we have seen the commitment.
async function playTheComputer() {
  await ensureSession();
  const table = await post("tables/");
  await withSeed(table.id, table.fairness.commitment, (seed) => post(`tables/${table.id}/start/`, seed));
  go(`table/${table.id}`);
}

async function openTables(filter) {
  const pages = await Promise.all(["waiting", "playing", "paused"].map((status) => get(`tables/?page_size=8&status=${status}${filter}`)));
  return pages.flatMap((page) => page.results);
}

function tableList(title, tables) {
  const verb = (table) => (table.my_seats.length ? "Return" : table.status === "waiting" ? "Join" : "Watch");
  const item = (table) =>
    el(
      "li",
      {},
      el("a", { href: `#/table/${table.id}` }, el("b", {}, verb(table)), el("bdi", {}, table.name)),
      el("small", {}, `${plain(table.preset)} \u00b7 ${table.seats.length}/${table.rules.seats} seats \u00b7 ${table.status}`),
    );
  return tables.length > 0 && el("section", { class: "panel" }, el("h2", {}, title), el("ul", { class: "tables" }, tables.map(item)));
}

export async function homePage() {
  const everyones = await openTables("");
  const own = session() ? (await openTables("&mine=true")).filter((table) => table.my_seats.length || table.is_host) : [];
  const code = el("input", { name: "code", required: true, autocomplete: "off", autocapitalize: "characters" });
  return [
    el(
      "section",
      { class: "welcome" },
      el("div", { class: "example" }, hand(EXAMPLE)),
      el("h1", {}, "Will it fall in between?"),
      el("p", {}, "Two cards are dealt. Bet against the pot that the third falls between them."),
      button("Play the computer", playTheComputer, "gold large"),
      el(
        "div",
        { class: "row centred" },
        button("Quick match", () => sitAt("quick-match/")),
        button("Create a table", () => go("new")),
        button("Share this device", () => sitAt("tables/")),
      ),
    ),
    el(
      "section",
      { class: "panel" },
      form((data) => go(`join/${encodeURIComponent(data.get("code").trim().split("/").at(-1))}`), { class: "row" }, field("Have an invite code?", code), el("button", {}, "Find the table")),
    ),
    tableList("Your tables", own),
    tableList("Public tables", everyones.filter((table) => !table.my_seats.length)),
  ];
}
