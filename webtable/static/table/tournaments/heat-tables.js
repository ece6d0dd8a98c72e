// @ts-check
// The latest heat's tables, any of which the organiser can have played again.

import { everything, noticingSignOut } from "../api.js";
import { el, field } from "../dom.js";
import { t } from "../language.js";
import { action, actionForm, submit } from "../ui/actions.js";
import { personName } from "../ui/people.js";
import { openSheet } from "../ui/sheet.js";
import { pileWords } from "../words.js";
import { roundWords } from "./parts.js";
import { tableTitle } from "./words.js";

/** @typedef {import("./live.js").LiveTournament} LiveTournament */

/**
 * @param {LiveTournament} live
 * @param {Api.HeatTable} table
 * @param {() => unknown} onChanged
 */
function askToReplay({ tournament }, table, onChanged) {
  const replay = (/** @type {FormData} */ data) =>
    noticingSignOut(tournament.replay(table.id, String(data.get("reason"))))
      .then(close)
      .then(onChanged);
  const close = openSheet(
    { title: tableTitle(table) },
    actionForm(
      replay,
      {},
      el("p", {}, t("Its match is voided, and its players are seated again at once. This can be done only once.")),
      el("p", {}, t("Anyone who has since withdrawn, gone home or been removed is not seated, and loses the result.")),
      field(t("Reason"), el("input", { name: "reason", required: true, maxlength: 200 }), t("Everyone can see it.")),
      el("p", {}, submit(t("Void it and play again"), "danger")),
    ),
  );
}

/**
 * @param {LiveTournament} live
 * @param {() => unknown} onChanged
 */
export async function tableList(live, onChanged) {
  /** @param {Api.HeatTable} table */
  const row = (table) =>
    el(
      "li",
      {},
      el("a", { href: `#/table/${table.id}` }, tableTitle(table)),
      el("small", {}, roundWords(table)),
      live.state.can.replay &&
        table.can_be_replayed &&
        action(t("Replay"), () => askToReplay(live, table, onChanged), "quiet"),
      el(
        "small",
        { class: "whole" },
        table.players.map((player, place) => [
          place > 0 && " \u00b7 ",
          personName(player),
          ":\u00a0",
          pileWords(player),
        ]),
      ),
    );
  return el("ul", { class: "list" }, (await everything(`${live.path}tables/?page_size=500`)).map(row));
}
