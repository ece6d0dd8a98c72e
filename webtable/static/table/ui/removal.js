// @ts-check
// Asks before someone is removed from a table or a club, which normally replaces its invite code.

import { el } from "../dom.js";
import { t } from "../language.js";
import { actionForm, submit } from "./actions.js";
import { checkbox } from "./fields.js";
import { shownName } from "./names.js";
import { openSheet } from "./sheet.js";

/**
 * @param {{ name: string }} person
 * @param {(query: string) => unknown} send removes them, with this at the end of the address
 */
export function askToRemove(person, send, { hasInvite = true, isFromClub = false } = {}) {
  /** @param {FormData} data */
  async function confirmed(data) {
    await send(data.has("keep_code") ? "?keep_code=true" : "");
    close();
  }
  const close = openSheet(
    { title: t("Remove {name}", { name: shownName(person.name) }) },
    actionForm(
      confirmed,
      {},
      el("p", {}, t("They cannot come back until they are let back.")),
      isFromClub && el("p", {}, t("Any cards that they gave to others stop working.")),
      hasInvite && [
        el(
          "p",
          {},
          t("The invite changes, so that they cannot come as a new guest. Everyone else who is in stays in."),
        ),
        checkbox(t("Keep the invite as it is"), { name: "keep_code" }),
      ],
      el("p", {}, submit(t("Remove"), "danger")),
    ),
  );
}
