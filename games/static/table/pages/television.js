// @ts-check
// A table for a room to watch: large, with nothing to press, and following the evening from match to match.

import { get } from "../api.js";
import { el, reopenPage } from "../dom.js";
import { invitation } from "../play/invitation.js";
import { LiveTable } from "../play/live.js";
import { TurnLog } from "../play/log.js";
import { resultNotes } from "../play/narration.js";
import { seriesPanel } from "../play/series.js";
import { Stage } from "../play/stage.js";
import { inviteTo } from "../play/watching.js";

const REMATCH_POLL_MILLISECONDS = 5000;

/**
 * @param {AbortSignal} signal
 * @param {string} id
 */
export async function televisionPage(signal, id) {
  const live = await LiveTable.open(await get(`tables/${encodeURIComponent(id)}/`), signal);
  if (!live) return null;
  const log = new TurnLog(live);
  await log.readEarlier();
  const [notes, invite, series] = [el("div"), el("div"), el("div")];
  const stage = new Stage(live, {
    tools: el("a", { href: `#/table/${live.shown.id}` }, "Leave this view"),
    below: notes,
  });

  live.onChange = () => {
    const { shown: table, scoreboard } = live;
    if (live.exit) return reopenPage();
    stage.draw();
    log.draw();
    const code = inviteTo(table);
    const offered = (table.status === "waiting" || table.result) && code;
    stage.redraw(
      notes,
      table.result && scoreboard,
      () =>
        table.result && scoreboard && resultNotes(table, scoreboard).map((note) => el("p", { class: "note" }, note)),
    );
    stage.redraw(invite, offered, () => offered && el("section", { class: "panel" }, invitation(offered)));
    stage.redraw(series, table.result, () => (table.previous || table.result) && seriesPanel(live.path));
  };
  live.onChange();

  // A finished table's stream ends after a minute, and a rematch may come later.
  const timer = setInterval(() => {
    const { rematch, result } = live.shown;
    if (rematch) location.replace(`#/tv/${rematch}`);
    else if (result) live.wake();
  }, REMATCH_POLL_MILLISECONDS);
  signal.addEventListener("abort", () => clearInterval(timer));
  return el("div", { class: "television" }, stage.element, el("aside", {}, invite, series, log.element));
}
