// @ts-check
// Events carry the new values, so applying one needs no arithmetic and no rule of the game.

/** @import { Schemas } from "./index.js" */

/** The events that say all that they change. After any other, `my_seats` or the like may have changed too. */
export const COMPLETE_EVENTS = new Set([
  "round_started",
  "pack_shuffled",
  "posts_waiting",
  "chips_rebought",
  "antes_paid",
  "pot_shared",
  "turn_started",
  "posts_dealt",
  "ace_called",
  "deadline_changed",
  "turn_settled",
  "match_ended",
]);

/**
 * The table after an event. Use it to keep a second copy that lags behind, for animation.
 * @param {Schemas["Table"]} table which is left unchanged
 * @param {Schemas["Event"]} event
 * @returns {Schemas["Table"]}
 */
export const applyEvent = (table, event) => ({
  ...table,
  ...changesIn(event, table.seats),
  version: event.seq,
  updated_at: event.at,
});

/**
 * @param {Schemas["Event"]} event
 * @param {Schemas["Seat"][]} seats
 * @returns {Partial<Schemas["Table"]>}
 */
function changesIn({ type, data }, seats) {
  /** @param {{ seat: number, chips: number }[]} piles */
  const withPiles = (piles) =>
    seats.map((seat) => ({ ...seat, chips: piles.find((pile) => pile.seat === seat.number)?.chips ?? seat.chips }));

  switch (type) {
    case "table_created":
    case "table_changed":
    case "match_started":
      return data;
    case "seat_taken":
    case "seat_changed":
    case "seat_freed": {
      const others = seats.filter((seat) => seat.number !== data.seat.number);
      return { seats: type === "seat_freed" ? others : [...others, data.seat].sort((a, b) => a.number - b.number) };
    }
    case "round_started":
      return { round: data.round, dealer: data.dealer };
    case "pack_shuffled":
      return { pack: data.pack };
    case "posts_waiting":
      return { waiting_posts: data.waiting_posts, pack: data.pack };
    case "chips_rebought":
    case "antes_paid":
    case "pot_shared":
      return { seats: withPiles(data.payments), pot: data.pot };
    case "turn_started":
    case "posts_dealt":
    case "ace_called":
    case "deadline_changed":
      return { turn: data.turn, legal: data.legal, pack: data.pack };
    case "turn_settled": {
      const { seat, chips_after: chips, pot_after: pot } = data.turn;
      return { seats: withPiles([{ seat, chips }]), pot, pack: data.pack, turn: null, legal: {} };
    }
    case "match_ended":
      return { ...data, turn: null, legal: {} };
    default:
      return {};
  }
}
