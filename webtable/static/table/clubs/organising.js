// @ts-check
// What the pages for a club's organisers share.

import { get, session } from "../api.js";
import { el } from "../dom.js";
import { t, woven } from "../language.js";

/**
 * Null for an ordinary member, who is sent to the club's page.
 * @param {string} id
 * @returns {Promise<Api.Club | null>}
 */
export async function organisedClub(id) {
  const club = await get(`clubs/${encodeURIComponent(id)}/`);
  if (club.my_role !== "member") return club;
  location.replace(`#/club/${id}`);
  return null;
}

export const adviceToSignUp = () =>
  session()?.user.is_guest &&
  el(
    "p",
    { class: "advice" },
    woven(
      t("You are a guest, and nobody can give an organiser a card. {sign_up}, or you lose the club with this device."),
      {
        sign_up: el("a", { href: "#/account" }, t("Sign up now")),
      },
    ),
  );
