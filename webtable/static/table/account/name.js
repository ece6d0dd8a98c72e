// @ts-check
// A person is asked their name once. It becomes the account's, so that every later seat has it.

import { client, ensureSession, patch, session, setSession } from "../api.js";
import { el, field } from "../dom.js";
import { t, woven } from "../language.js";
import { action, actionForm, submit } from "../ui/actions.js";
import { nameInput } from "../ui/fields.js";
import { shownName } from "../ui/names.js";

/** Empty while the account has only a name that the server made up. */
export const chosenName = () => (session()?.user.name_is_made_up ? "" : (session()?.user.name ?? ""));

export const needsAName = () =>
  Boolean(session()) && !chosenName() && !session().keepsName && !session().user.name_locked;

/** @param {{ name: unknown, on_leaderboard?: boolean }} fields */
export async function saveProfile(fields) {
  const user = await patch("me/", { ...fields, rename_seats: fields.name !== session().user.name });
  setSession({ ...session(), user });
}

/** It may have been changed on another device, or by staff. */
export async function rereadAccount() {
  const token = session()?.token;
  const user = token && (await client.request("GET", "me/").catch(() => null));
  if (user && token === session()?.token && JSON.stringify(user) !== JSON.stringify(session().user))
    setSession({ ...session(), user });
}

/**
 * Signs in as a guest if need be. Returns the name for the seat, or null if it is the account's own.
 * @param {string} typed
 */
export async function seatNameFor(typed) {
  const name = typed.trim();
  await ensureSession(name);
  if (name && !chosenName() && name !== session().user.name) await saveProfile({ name });
  return name === session().user.name ? null : name;
}

/** @param {() => void} onAnswered */
export function namePrompt(onAnswered) {
  function keep() {
    setSession({ ...session(), keepsName: true });
    onAnswered();
  }
  return actionForm(
    (data) => saveProfile({ name: data.get("name") }).then(keep),
    { class: "panel row" },
    field(t("What should the others call you?"), nameInput({ required: true })),
    submit(t("Save the name"), "gold"),
    action(t("Stay {name}", { name: shownName(session().user.name) }), keep, "quiet"),
  );
}

/** For a form that puts someone in a list of people, unless they have a name already. */
export const ownNameField = () =>
  (!session() || needsAName()) && field(t("Your name"), nameInput({ name: "own_name", placeholder: t("Optional") }));

/**
 * Signs in as a guest if need be, with any name that was typed into `ownNameField`.
 * @param {FormData} data
 */
export const signInAs = (data) => seatNameFor(String(data.get("own_name") ?? ""));

export function signInOffer() {
  const link = el("a", { href: "#/account" }, t("Sign in first"));
  return (
    !session()?.user.username && el("p", {}, woven(t("Have an account? {sign_in_first}."), { sign_in_first: link }))
  );
}
