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

/** @param {Api.User} user */
const profileForm = (user) =>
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
    field(t("Your name at the table"), nameInput({ value: shownName(user.name), required: true })),
    checkbox(t("Show me on the leaderboard"), { name: "on_leaderboard", checked: user.on_leaderboard }),
    el(
      "div",
      { class: "row" },
      submit(t("Save")),
      anotherDeviceButton(),
      !user.is_guest && action(t("Sign out"), signOut, "quiet"),
    ),
  );

export async function accountPage() {
  /** @type {Api.User | null} */
  const user = session() && (await get("me/"));
  return [
    el("h1", {}, t("Your account")),
    user && profileForm(user),
    user?.username ? [passwordPanel(), devicesPanel()] : entryPanels(),
    user && deletionPanel(user),
  ];
}
