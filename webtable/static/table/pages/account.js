// @ts-check
import { anotherDeviceButton } from "../account/another-device.js";
import { entryPanels } from "../account/entry.js";
import { saveProfile } from "../account/name.js";
import { deletionPanel, devicesPanel, passwordPanel } from "../account/security.js";
import { client, get, session, setSession } from "../api.js";
import { el, field, go, notify } from "../dom.js";
import { t, woven } from "../language.js";
import { action, actionForm, submit } from "../ui/actions.js";
import { checkbox, nameInput } from "../ui/fields.js";
import { shownName } from "../ui/names.js";

async function signOut() {
  await client.logout();
  setSession(null);
  go("");
}

/**
 * @param {Api.User} user
 * @param {FormData} data
 */
async function save(user, data) {
  // A made-up name is shown translated, and must not be stored so.
  const stored = user.name;
  await saveProfile({
    name: data.get("name") === shownName(stored) ? stored : data.get("name"),
    on_leaderboard: data.has("on_leaderboard"),
  });
  notify(t("Saved."));
}

/**
 * It follows a change on another device, which saving would otherwise undo.
 * @param {Api.User} user
 * @param {AbortSignal} signal
 */
function nameBox(user, signal) {
  const box = /** @type {HTMLInputElement} */ (nameInput({ value: shownName(user.name), required: true }));
  function follow() {
    const name = session()?.user.name ?? user.name;
    if (box.value === shownName(user.name)) box.value = shownName(name);
    user.name = name;
  }
  addEventListener("session", follow, { signal });
  return box;
}

/**
 * @param {Api.User} user
 * @param {AbortSignal} signal
 */
const profileForm = (user, signal) =>
  actionForm(
    (data) => save(user, data),
    { class: "panel", "aria-label": t("Your profile") },
    el(
      "p",
      {},
      user.username
        ? woven(t("Signed in as {name}."), { name: el("bdi", {}, user.username) })
        : user.is_guest
          ? t("You are playing as a guest.")
          : t("You are signed in through an app."),
    ),
    field(t("Your name at the table"), nameBox(user, signal)),
    checkbox(t("Show me on the leaderboard"), { name: "on_leaderboard", checked: user.on_leaderboard }),
    el(
      "div",
      { class: "row" },
      submit(t("Save")),
      anotherDeviceButton(),
      !user.is_guest && action(t("Sign out"), signOut, "quiet"),
    ),
  );

/** @param {AbortSignal} signal */
export async function accountPage(signal) {
  /** @type {Api.User | null} */
  const user = session() && (await get("me/"));
  return [
    el("h1", {}, t("Your account")),
    user && profileForm(user, signal),
    user?.username ? [passwordPanel(), devicesPanel()] : entryPanels(),
    user && deletionPanel(user),
  ];
}
