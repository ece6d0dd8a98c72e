// @ts-check
// Keeps a live table's page current, counts its clock down, and copies its invite link.

const POLL_MILLISECONDS = 2000;

let shownAt = performance.now();

/** @param {ParentNode} root */
const pageIn = (root) => /** @type {HTMLElement | null} */ (root.querySelector(".table-page"));

/**
 * A swap would take away a reason half typed, or text half selected.
 * @param {HTMLElement} page
 */
function isInUse(page) {
  const focused = document.activeElement;
  const isTyping = focused instanceof HTMLInputElement && !focused.readOnly && focused.value !== "";
  const selection = getSelection();
  return isTyping || Boolean(selection && !selection.isCollapsed && page.contains(selection.anchorNode));
}

async function refresh() {
  const page = pageIn(document);
  if (!page?.dataset.version) return;
  try {
    if (!document.hidden) await swapIfChanged(page, page.dataset.version);
  } catch {
    // The server may be restarting. The next try will catch up.
  }
  setTimeout(refresh, POLL_MILLISECONDS);
}

/**
 * @param {HTMLElement} page
 * @param {string} version
 */
async function swapIfChanged(page, version) {
  const address = new URL(location.href);
  address.searchParams.set("shown", version);
  const answer = await fetch(address);
  if (answer.redirected) return location.reload();
  const fresh = pageIn(new DOMParser().parseFromString(await answer.text(), "text/html"));
  if (fresh && !isInUse(page)) {
    page.replaceWith(fresh);
    shownAt = performance.now();
  }
}

function countDown() {
  const clock = document.querySelector("[data-seconds-left]");
  if (!(clock instanceof HTMLElement)) return;
  const left = Number(clock.dataset.secondsLeft) - (performance.now() - shownAt) / 1000;
  clock.textContent = String(Math.max(0, Math.round(left)));
}

/** @param {MouseEvent} click */
function copyInvite({ target }) {
  const link = document.getElementById("invite-link");
  if (!(target instanceof HTMLElement && target.id === "copy-invite" && link instanceof HTMLInputElement)) return;
  link.select();
  // Unlike navigator.clipboard, this works over plain HTTP.
  if (document.execCommand("copy")) target.textContent = "Copied";
}

document.addEventListener("click", copyInvite);
setInterval(countDown, 500);
setTimeout(refresh, POLL_MILLISECONDS);
