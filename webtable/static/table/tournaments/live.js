// @ts-check
// One tournament, kept current by its stream. It stays so while its entrant is at a table, since they come back.

import { client, ensureSession, noticingSignOut, SESSION_KEY } from "../api.js";
import { reopenPage, sleep } from "../dom.js";
import { t } from "../language.js";
import { onNotice, oneAtATime, whenItMayDiffer } from "../ui/rereading.js";

/** The pause between two reads of a long list. It grows with the hall, so that all its readers together cost little. */
const LIST_MILLISECONDS = { least: 2000, anEntrant: 25 };

/** @type {LiveTournament | undefined} */
let kept;

/** The id up to which notices will not reach a tournament that is opened now. */
let passed = 0;

function catchUp() {
  if (kept && passed > kept.state.latest_notice) kept.tournament.refresh({ retrySeconds: Infinity }).catch(() => {});
}

addEventListener("listening", (event) => {
  passed = /** @type {CustomEvent} */ (event).detail;
  catchUp();
});
onNotice((notice) => {
  passed = notice.id;
  kept?.tournament.hear(notice);
});
// Another tab has signed in or out.
addEventListener("storage", ({ key }) => key === SESSION_KEY && kept?.tournament.refresh().catch(() => {}));
addEventListener("hashchange", () => {
  if (kept && !location.hash.includes(kept.state.id) && !location.hash.startsWith("#/table/")) kept.close();
});

/**
 * @param {AbortSignal} signal
 * @param {string} id
 * @param {string} [code]
 */
async function read(signal, id, code) {
  const options = { signal, isToldNotices: true };
  try {
    if (kept?.state.id !== id) return await noticingSignOut(client.tournament(id, options));
    const { tournament } = kept;
    // A whole hall comes back from its tables together, and the stream has kept this current for them.
    const isCurrent = !tournament.error && !tournament.state.my_table;
    if (!isCurrent) await noticingSignOut(tournament.refresh(options));
    return tournament;
  } catch (error) {
    const refusal = /** @type {Api.Refusal} */ (error);
    if (refusal.code !== "not_found") throw refusal;
    if (!refusal.problem?.reason)
      refusal.message = t("This tournament is private, or it is gone. Ask its organiser for the link.");
    if (!code || refusal.problem?.reason === "removed") throw refusal;
    await ensureSession();
    return noticingSignOut(client.tournament(id, { ...options, code }));
  }
}

export class LiveTournament {
  /** @type {Set<() => unknown>} */
  listeners = new Set();

  /**
   * @param {AbortSignal} signal
   * @param {string} id
   * @param {string} [code] from the link of a club's tournament, which lets an outsider watch
   */
  static async open(signal, id, code) {
    const tournament = await read(signal, id, code);
    if (signal.aborted) return null;
    if (!kept || kept.tournament !== tournament) {
      kept?.close();
      kept = new LiveTournament(tournament);
      catchUp();
    }
    const live = kept;
    live.onChange(
      () => ["not_found", "not_authenticated"].includes(tournament.error?.code ?? "") && reopenPage(),
      signal,
    );
    // If this is refused, so is the stream.
    whenItMayDiffer(() => tournament.refresh({ signal }).catch(() => {}), { signal, concerns: () => false });
    return live;
  }

  /** @param {import("../../inbetween/index.js").Tournament} tournament */
  constructor(tournament) {
    this.tournament = tournament;
    this.path = `tournaments/${tournament.state.id}/`;
    this.unsubscribe = tournament.subscribe(() => this.listeners.forEach((listener) => listener()));
  }

  get state() {
    return this.tournament.state;
  }

  close() {
    this.unsubscribe();
    kept = undefined;
  }

  /**
   * @param {() => unknown} listener
   * @param {AbortSignal} signal
   */
  onChange(listener, signal) {
    this.listeners.add(listener);
    signal.addEventListener("abort", () => this.listeners.delete(listener));
  }

  /**
   * Reads what the stream leaves out again after each change, though only so often.
   * @param {() => Promise<unknown>} reread
   * @param {AbortSignal} signal
   * @param {boolean} [changesInPlay] as piles and rounds do, of which the stream says nothing
   */
  keepReading(reread, signal, changesInPlay = false) {
    const now = () => `${this.state.version} ${this.state.can.manage}`;
    let asRead = now();
    const isDue = () => now() !== asRead || (changesInPlay && this.state.status === "playing");
    const pause = () => sleep(LIST_MILLISECONDS.least + this.state.entrants * LIST_MILLISECONDS.anEntrant);
    const ask = oneAtATime(async () => {
      if (!isDue()) return;
      asRead = now();
      await reread().catch(() => (asRead = ""));
      await pause();
      ask();
    }, signal);
    this.onChange(ask, signal);
    addEventListener("visibilitychange", () => ask(), { signal });
    pause().then(() => ask());
  }
}
