// @ts-check
// Several people on one device: everyone's name first, then straight into the match.

import { chosenName, seatNameFor } from "../account/name.js";
import { post, presets, remove } from "../api.js";
import { button, el, field, goToTable } from "../dom.js";
import { withSeed } from "../fairness.js";
import { ownDigits, t } from "../language.js";
import { actionForm, refusalOf, submit } from "../ui/actions.js";
import { draftOf, forgetTyped, keepTyped } from "../ui/drafts.js";
import { gamesIn, nameInput, optionOf, select } from "../ui/fields.js";

/**
 * @param {Api.Preset} preset
 * @param {HTMLInputElement[]} boxes the holder's first
 * @param {number} computers
 */
async function start(preset, boxes, computers) {
  const people = boxes.filter((box) => box.value.trim());
  const [seats, most] = [people.length + computers, optionOf(preset, "seats").max ?? 0];
  if (seats > most)
    throw refusalOf([
      [
        "preset",
        t("{game} seats {most}, and you are {seats}. Choose another game, or fewer players.", {
          game: preset.title,
          most,
          seats,
        }),
      ],
    ]);
  const ownName = await seatNameFor(boxes[0].value);
  /** @type {Api.Table} */
  const table = await post("tables/", { preset: preset.name, rules: { seats }, sit: false });
  const path = `tables/${table.id}/`;
  for (const box of people) {
    await post(`${path}seats/`, box === boxes[0] ? { name: ownName } : { kind: "local", name: box.value }).catch(
      async (/** @type {Api.Refusal} */ refusal) => {
        await remove(path);
        throw refusal.errors ? refusalOf([[box.name, refusal.errors[0].detail]]) : refusal;
      },
    );
  }
  await withSeed(table.id, table.fairness.commitment, (/** @type {object} */ seed) => post(`${path}start/`, seed));
  return table;
}

export async function sharePage() {
  /** @type {Api.Preset[]} */
  const games = await presets();
  const mostSeats = Math.max(...games.map((game) => optionOf(game, "seats").max ?? 0));
  /** @type {HTMLInputElement[]} */
  const boxes = [];
  const names = el("div", { class: "fields" });

  function addBox(properties = {}) {
    const box = nameInput({ name: `person${boxes.length}`, required: boxes.length < 2, ...properties });
    names.append(field(boxes.length ? t("Player {number}", { number: boxes.length + 1 }) : t("Your name"), box));
    boxes.push(box);
    another.hidden = boxes.length === mostSeats;
    return box;
  }

  const another = button(t("Add another person"), () => addBox().focus());
  addBox({ "data-focus": true, value: chosenName() });
  const typed = Object.keys(draftOf("share"));
  do addBox();
  while (typed.some((name) => Number(name.replace("person", "")) >= boxes.length));
  const game = select(gamesIn(games), games[0].name, { name: "preset" });
  const computers = select(
    ["0", "1", "2", "3"].map((count) => [count, count === "0" ? t("None") : ownDigits(count)]),
    "0",
    { name: "computers" },
  );
  const form = actionForm(
    () => goToTable(start(games[game.selectedIndex], boxes, Number(computers.value))).then(() => forgetTyped("share")),
    { class: "panel" },
    el("h1", {}, t("Who is playing?")),
    names,
    another,
    el("div", { class: "fields" }, field(t("Game"), game), field(t("Computer players"), computers)),
    el("p", { class: "faint" }, t("Pass the device round as turns come. A match on one device is in nobody's record.")),
    el("div", { class: "sticky" }, submit(t("Start"), "gold large")),
  );
  return keepTyped(form, "share");
}
