// Keeps a table's commitment before play, adds a seed of our own, and afterwards checks every card against both.

import { randomHex, toHex } from "./api.js";
import { t, tn } from "./language.js";
import { spaced } from "./words.js";

const UNSHUFFLED = [..."CDHS"].flatMap((suit) => [..."23456789TJQKA"].map((rank) => rank + suit));
const encode = (text) => new TextEncoder().encode(text);
const sha256 = async (bytes) => toHex(await crypto.subtle.digest("SHA-256", bytes));

export const kept = (tableId) => JSON.parse(localStorage.getItem(`fairness:${tableId}`));

// The first commitment that this browser saw is never replaced. The seed is made only after it.
export function keep(tableId, commitment, status) {
  if (!kept(tableId)) {
    const record = { commitment, seed: randomHex(), beforePlay: status === "waiting" };
    localStorage.setItem(`fairness:${tableId}`, JSON.stringify(record));
  }
  return kept(tableId);
}

async function rebuildPack(match, key, entropy, number) {
  const cards = Array(match.rules.decks).fill(UNSHUFFLED).flat();
  const sortKey = async (place) => toHex(await crypto.subtle.sign("HMAC", key, encode(`v1:${entropy}:${number}:${place}`)));
  const keyed = await Promise.all(cards.map(async (card, place) => [await sortKey(place), card]));
  const pack = keyed.sort(([one], [other]) => (one < other ? -1 : 1)).map(([, card]) => card);
  const top = number === 1 ? match.stacked_cards : [];
  for (const card of top) pack.splice(pack.indexOf(card), 1);
  return [...top, ...pack];
}

// `match` is the table's export.
export async function checkFairness(match) {
  const { secret, client_seeds: seeds } = match.fairness;
  const record = kept(match.id);
  const secretBytes = Uint8Array.from(secret.match(/../g), (pair) => parseInt(pair, 16));
  if ((await sha256(secretBytes)) !== (record ?? match.fairness).commitment) {
    return { isFair: false, text: t("Not fair: the secret does not match the commitment.") };
  }
  if (record?.seedSent && !seeds.includes(record.seed)) {
    return { isFair: false, text: t("Not fair: the seed that this browser added was left out of the shuffle.") };
  }
  const key = await crypto.subtle.importKey("raw", secretBytes, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  const entropy = await sha256(encode(seeds.join("\n")));
  const packs = {};
  let checked = 0;
  for (const turn of match.turns) {
    packs[turn.pack] ??= await rebuildPack(match, key, entropy, turn.pack);
    for (const [offset, card] of [...(turn.posts ?? []), turn.third].entries()) {
      const position = (offset === 2 ? turn.third_position : null) ?? turn.position + offset;
      if (card && card !== packs[turn.pack][position]) {
        return { isFair: false, text: t("Not fair: turn {number} was dealt a card that the shuffle does not give.", { number: turn.number }) };
      }
      checked += Boolean(card);
    }
  }
  const seed = seeds.includes(record?.seed) && t("Your own random seed went into the shuffle.");
  return { isFair: true, text: spaced([matchWords(checked, record?.beforePlay), seed]) };
}

function matchWords(cards, wasSeenBeforePlay) {
  if (!cards) {
    return wasSeenBeforePlay
      ? t("No card was dealt. The secret matches the commitment that this browser saved before play.")
      : t("No card was dealt. The secret matches the commitment, which this browser did not see before play.");
  }
  return wasSeenBeforePlay
    ? tn("{count} card matches the commitment that this browser saved before play.", "All {count} cards match the commitment that this browser saved before play.", cards)
    : tn("{count} card matches the commitment, which this browser did not see before play.", "All {count} cards match the commitment, which this browser did not see before play.", cards);
}

function noteSeedSent(tableId) {
  localStorage.setItem(`fairness:${tableId}`, JSON.stringify({ ...kept(tableId), seedSent: true }));
}

// Calls `send` with this browser's seed for a waiting table, and remembers that the server took it.
export async function withSeed(tableId, commitment, send) {
  const record = keep(tableId, commitment, "waiting");
  const answer = await send(record.seedSent ? {} : { client_seed: record.seed });
  noteSeedSent(tableId);
  return answer;
}
