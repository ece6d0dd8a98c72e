import { patch, post, session, setSession } from "../api.js";
import { button, el, field, form, go } from "../dom.js";

function credentialsForm(title, path, passwordKind, note) {
  async function submit(data) {
    setSession(await post(path, Object.fromEntries(data)));
    go("");
  }
  return form(
    submit,
    { class: "panel", "aria-label": title },
    el("h2", {}, title),
    note && el("p", {}, note),
    el(
      "div",
      { class: "row" },
      field("Username", el("input", { name: "username", required: true, autocomplete: "username", autocapitalize: "none" })),
      field("Password", el("input", { name: "password", type: "password", required: true, autocomplete: passwordKind })),
      el("button", { class: "gold" }, title),
    ),
  );
}

function profileForm(user) {
  async function rename(data) {
    setSession({ ...session(), user: await patch("me/", { name: data.get("name") }) });
    go("");
  }
  async function signOut() {
    await post("auth/logout/");
    setSession(null);
    go("");
  }
  return form(
    rename,
    { class: "panel row" },
    field("Your name at the table", el("input", { name: "name", value: user.name, required: true, maxlength: 40 })),
    el("button", {}, "Save"),
    !user.is_guest && button("Sign out", signOut, "quiet"),
  );
}

export function accountPage() {
  const user = session()?.user;
  return [
    el("h1", {}, "Your account"),
    user && profileForm(user),
    !user?.username && [
      credentialsForm("Sign up", "auth/register/", "new-password", "Keep the matches you have played, and carry on from any device."),
      credentialsForm("Sign in", "auth/login/", "current-password"),
    ],
  ];
}
