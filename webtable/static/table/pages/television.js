// @ts-check
// A table for a room to watch: large, with nothing to press, and following the evening from match to match.

import { get } from "../api.js";
import { el, redraw } from "../dom.js";
import { t } from "../language.js";
import { invitation } from "../play/invitation.js";
import { LiveTable } from "../play/live.js";
import { TurnLog } from "../play/log.js";
import { resultNotes } from "../play/narration.js";
import { seriesPanel } from "../play/series.js";
import { Stage } from "../play/stage.js";

const RESULT_SHOWN_MILLISECONDS = 3000;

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
    tools: el("a", { href: `#/table/${live.shown.id}` }, t("Leave this view")),
    below: notes,
  });

  live.onChange = () => {
    const { shown: table } = live;
    const { rematch, invite_code: code, invite_is_current: isCurrent } = live.viewer;
    if (table.result && rematch?.can_read)
      setTimeout(() => signal.aborted || location.replace(`#/tv/${rematch.id}`), RESULT_SHOWN_MILLISECONDS);
    stage.draw();
    log.draw();
    const offered = (table.status === "waiting" || table.result) && !live.viewer.kept_by && isCurrent && code;
    redraw(notes, resultNotes(live), () => resultNotes(live).map((note) => el("p", { class: "note" }, note)));
    redraw(invite, offered, () => offered && el("section", { class: "panel" }, invitation(offered)));
    redraw(series, table.result, () => (table.previous || table.result) && seriesPanel(live.path));
  };
  live.onChange();
  return el("div", { class: "television" }, stage.element, el("aside", {}, invite, series, log.element));
}
