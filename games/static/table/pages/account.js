// @ts-check
import { anotherDeviceButton } from "../account/another-device.js";
import { entryPanels } from "../account/entry.js";
import { saveProfile } from "../account/name.js";
import { deletionPanel, devicesPanel, passwordPanel } from "../account/security.js";
import { client, get, session, setSession } from "../api.js";
import { el, field, go, notify } from "../dom.js";
import { action, actionForm, submit } from "../ui/actions.js";
import { checkbox, nameInput } from "../ui/fields.js";

async function signOut() {
  await client.logout();
  setSession(null);
  go("");
}

/** @param {FormData} data */
async function save(data) {
  await saveProfile({ name: data.get("name"), on_leaderboard: data.has("on_leaderboard") });
  notify("Saved.");
}

/** @param {Api.User} user */
const profileForm = (user) =>
  actionForm(
    save,
    { class: "panel", "aria-label": "Your profile" },
    el(
      "p",
      {},
      user.username
        ? ["Signed in as ", el("bdi", {}, user.username), "."]
        : user.is_guest
          ? "You are playing as a guest."
          : "You are signed in through an app.",
    ),
    field("Your name at the table", nameInput({ value: user.name, required: true })),
    checkbox("Show me on the leaderboard", { name: "on_leaderboard", checked: user.on_leaderboard }),
    el(
      "div",
      { class: "row" },
      submit("Save"),
      anotherDeviceButton(),
      !user.is_guest && action("Sign out", signOut, "quiet"),
    ),
  );

export async function accountPage() {
  /** @type {Api.User | null} */
  const user = session() && (await get("me/"));
  return [
    el("h1", {}, "Your account"),
    user && profileForm(user),
    user?.username ? [passwordPanel(), devicesPanel()] : entryPanels(),
    user && deletionPanel(user),
  ];
}
