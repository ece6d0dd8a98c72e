// @ts-check
// The club or tournament that a table belongs to.

import { t } from "../language.js";

/** @type {Record<string, string>} */
const WAYS_BACK = { club: t("Back to the club"), tournament: t("Back to the tournament") };

/**
 * Both are empty for any other table, including one that a site's own app keeps.
 * @param {Api.Viewer} viewer
 */
export function keeperOf(viewer) {
  const [, kind = "", id = ""] = /^(club|tournament):([0-9a-f-]{36})$/.exec(viewer.kept_by ?? "") ?? [];
  return { kind, id };
}

/** @param {Api.Viewer} viewer */
export function wayBack(viewer) {
  const { kind, id } = keeperOf(viewer);
  return kind ? { page: `${kind}/${id}`, label: WAYS_BACK[kind] } : { page: "", label: t("Back to the start") };
}
