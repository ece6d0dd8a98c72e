// @ts-check
import { rereadAccount } from "./account/name.js";
import { readForPage, SESSION_KEY, session, showConnection } from "./api.js";
import { addPeoplePage } from "./clubs/add-people.js";
import { cardSheetPage } from "./clubs/cards.js";
import { claimPage } from "./clubs/claim.js";
import { clubFormPage } from "./clubs/form.js";
import { clubInvitePage } from "./clubs/invite.js";
import { clubPage } from "./clubs/page.js";
import { el, fill, notify, sleep } from "./dom.js";
import { startInbox } from "./inbox.js";
import { t } from "./language.js";
import { accountPage } from "./pages/account.js";
import { CODE_DRAFT, homePage } from "./pages/home.js";
import { invitePage } from "./pages/invite.js";
import { leaderboardPage } from "./pages/leaderboard.js";
import { linkPage } from "./pages/link.js";
import { matchesPage } from "./pages/matches.js";
import { progressPage } from "./pages/progress.js";
import { setupPage } from "./pages/setup.js";
import { sharePage } from "./pages/share.js";
import { unlessShutOut } from "./pages/shut-out.js";
import { tablePage } from "./pages/table.js";
import { televisionPage } from "./pages/television.js";
import { enterPeoplePage } from "./tournaments/enter-people.js";
import { tournamentFormPage } from "./tournaments/form.js";
import { tournamentPage } from "./tournaments/page.js";
import { resultsPage } from "./tournaments/results.js";
import { tournamentTelevisionPage } from "./tournaments/television.js";
import { forgetTyped } from "./ui/drafts.js";
import { languageSwitch } from "./ui/language-switch.js";
import { shownName } from "./ui/names.js";
import { onNotice } from "./ui/rereading.js";
import { errorWords } from "./words.js";

/**
 * A page is a function of a signal that says when the visitor has left it, and of the rest of its address.
 * @type {Map<string, (signal: AbortSignal, ...parts: string[]) => unknown>}
 */
const PAGES = new Map(
  Object.entries({
    new: setupPage,
    edit: setupPage,
    share: sharePage,
    join: invitePage,
    link: linkPage,
    table: unlessShutOut(tablePage),
    tv: unlessShutOut(televisionPage),
    club: clubPage,
    "new-club": clubFormPage,
    "edit-club": clubFormPage,
    "join-club": clubInvitePage,
    "add-people": addPeoplePage,
    cards: cardSheetPage,
    card: claimPage,
    tournament: tournamentPage,
    "enter-people": enterPeoplePage,
    "new-tournament": (/** @type {AbortSignal} */ _signal, club = "", like = "") => tournamentFormPage({ club, like }),
    "edit-tournament": (/** @type {AbortSignal} */ _signal, id = "") => tournamentFormPage({ id }),
    "tournament-tv": tournamentTelevisionPage,
    results: resultsPage,
    matches: matchesPage,
    progress: progressPage,
    leaderboard: leaderboardPage,
    account: accountPage,
  }),
);

const RETRY_SECONDS = 5;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let visit = new AbortController();

/** @param {Api.Refusal} error */
function failurePage(error) {
  if (!error.code) console.error(error);
  return el(
    "section",
    { class: "panel" },
    el("h1", {}, errorWords(error)),
    el("a", { href: "#/" }, t("Back to the start")),
  );
}

/**
 * Every part is a code, an id or a number. A chat app may have taken a full stop or an unseen mark into the link.
 * @param {string} part
 */
const plainPart = (part) => (new URLSearchParams(`part=${part}`).get("part") ?? "").replace(/[^\p{L}\p{N}-]/gu, "");

async function showPage() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  readForPage(signal);
  // The last page's streams have ended, and would never say that the server is back.
  showConnection(true);
  const [name, ...parts] = location.hash.split("/").slice(1).filter(Boolean);
  if (name !== "account") sessionStorage.setItem("before the account page", location.hash.slice("#/".length));
  // The old page goes at once, or on a slow link its buttons would go on working unseen.
  fill(main, el("p", { class: "arriving" }, t("Loading\u2026")));
  focusOn(main);
  let content;
  try {
    content = await (PAGES.get(name) ?? homePage)(signal, ...parts.map(plainPart));
    if (PAGES.has(name)) forgetTyped(CODE_DRAFT);
  } catch (error) {
    const refusal = /** @type {Api.Refusal & { isTemporary?: boolean, retryAfter?: number }} */ (error);
    content = failurePage(refusal);
    if (refusal.isTemporary)
      sleep(1000 * Math.max(refusal.retryAfter ?? 0, RETRY_SECONDS)).then(() => void (signal.aborted || showPage()));
  }
  if (signal.aborted) return;
  fill(main, content);
  document.body.dataset.page = main.querySelector(".television") ? "tv" : main.querySelector(".stage") ? name : "";
  scrollTo(0, 0);
  focusOn(main.querySelector("[data-focus]") ?? main);
}

/** @param {Element} element */
function focusOn(element) {
  if (element instanceof HTMLElement && !document.querySelector("[role=dialog]"))
    element.focus({ preventScroll: true });
}

function showAccount() {
  fill(document.querySelector("#account-link"), session() ? shownName(session().user.name) : t("Sign in"));
}

/** The words that index.html has in English. */
function translateFrame() {
  const words = {
    "title, .brand": t("In Between"),
    "#matches-link": t("Matches"),
    "#leaderboard-link": t("Leaderboard"),
    "#reconnecting": t("Reconnecting\u2026"),
    "#seat-is-safe": t("Your seat and chips are safe."),
    "footer span": t("Chips are never money."),
    "footer a": t("Build your own table on this API"),
  };
  for (const [selector, text] of Object.entries(words))
    for (const element of document.querySelectorAll(selector)) fill(element, text);
  document.querySelector("nav")?.setAttribute("aria-label", t("Site"));
  document.querySelector("#language")?.setAttribute("aria-label", t("Language"));
  fill(document.querySelector("#language"), languageSwitch());
  document.documentElement.dataset.translated = "";
}

/** Safari 15 has no unit for the height that its toolbars leave. */
function measureScreen() {
  document.documentElement.style.setProperty("--screen", `${innerHeight}px`);
}

addEventListener("hashchange", showPage);
addEventListener("session", showAccount);
addEventListener("reopen", showPage);
onNotice(({ type }) => type === "account_renamed" && rereadAccount());
addEventListener("resize", measureScreen);
addEventListener("signedout", () => {
  notify(t("This device has been signed out. Sign in again, or play as a guest."));
  showPage();
});
addEventListener("storage", ({ key, oldValue, newValue }) => {
  if (key !== SESSION_KEY) return;
  dispatchEvent(new Event("session"));
  // Another tab has signed in or out.
  if (JSON.parse(oldValue ?? "null")?.token !== JSON.parse(newValue ?? "null")?.token) showPage();
});
measureScreen();
translateFrame();
showAccount();
showPage();
startInbox();
rereadAccount();
