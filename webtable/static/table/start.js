// @ts-check
// The catalogue comes before the other modules, so that they can translate their constants.

import { loadLanguage, t } from "./language.js";

const RETRY_MILLISECONDS = 5000;
const FAILURES_KEY = "failed loads";

/**
 * A browser never asks again for a module that failed to arrive, and a reload in an outage leaves its error page.
 * @param {number} milliseconds until the first try
 */
function reloadOnceReachable(milliseconds) {
  setTimeout(async () => {
    const answer = await fetch(import.meta.url, { cache: "no-store" }).catch(() => null);
    if (answer?.ok) location.reload();
    else reloadOnceReachable(RETRY_MILLISECONDS);
  }, milliseconds);
}

loadLanguage()
  .then(() => import("./main.js"))
  .then(() => sessionStorage.removeItem(FAILURES_KEY))
  .catch((error) => {
    // A failed download is a TypeError.
    if (!(error instanceof TypeError)) throw error;
    console.warn("The page did not load.", error);
    const banner = /** @type {HTMLElement} */ (document.querySelector("#connection"));
    Object.assign(banner, { hidden: false, textContent: t("Reconnecting\u2026") });
    // A fault that no reload mends must not keep the server busy.
    const failures = Number(sessionStorage.getItem(FAILURES_KEY));
    sessionStorage.setItem(FAILURES_KEY, String(failures + 1));
    reloadOnceReachable(RETRY_MILLISECONDS * 2 ** failures);
  });
