import { session } from "./api.js";
import { el, fill } from "./dom.js";
import { accountPage } from "./pages/account.js";
import { homePage } from "./pages/home.js";
import { invitePage } from "./pages/invite.js";
import { leaderboardPage, matchesPage } from "./pages/records.js";
import { setupPage } from "./pages/setup.js";
import { tablePage } from "./pages/table.js";

const PAGES = {
  new: setupPage,
  join: invitePage,
  table: tablePage,
  matches: matchesPage,
  leaderboard: leaderboardPage,
  account: accountPage,
};

let visit;

// A page is an async function of its part of the address, and of a signal that says when the visitor has left it.
async function showPage() {
  visit?.abort();
  const { signal } = (visit = new AbortController());
  const [, name, argument] = location.hash.split("/");
  const main = document.querySelector("main");
  let content;
  try {
    content = await (Object.hasOwn(PAGES, name) ? PAGES[name] : homePage)(argument, signal);
  } catch (error) {
    content = el("section", { class: "panel" }, el("h1", {}, error.message), el("a", { href: "#/" }, "Back to the start"));
    if (!error.code) reportError(error);
  }
  if (signal.aborted) return;
  fill(main, content);
  scrollTo(0, 0);
  (main.querySelector("[data-focus]") ?? main).focus({ preventScroll: true });
}

function showAccount() {
  document.querySelector("#account-link").textContent = session()?.user.name ?? "Sign in";
}

addEventListener("hashchange", showPage);
addEventListener("session", showAccount);
showAccount();
showPage();
