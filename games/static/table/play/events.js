// A table plus an event gives the next table. Events carry the new values, so there is no arithmetic and no rule here.

export function applyEvent(table, { seq, type, data }) {
  table.version = seq;
  switch (type) {
    case "seat_taken":
    case "seat_changed":
    case "seat_freed":
      table.seats = table.seats.filter((seat) => seat.number !== data.seat.number);
      if (type !== "seat_freed") table.seats.push(data.seat);
      table.seats.sort((one, other) => one.number - other.number);
      break;
    case "antes_paid":
    case "pot_shared":
      for (const { seat, chips } of data.payments) table.seats[seat].chips = chips;
      table.pot = data.pot;
      break;
    case "turn_settled":
      table.seats[data.turn.seat].chips = data.turn.chips_after;
      Object.assign(table, { pot: data.turn.pot_after, pack: data.pack, turn: null, legal: {} });
      break;
    case "match_ended":
      Object.assign(table, data, { turn: null, legal: {} });
      break;
    case "table_changed":
    case "match_started":
    case "round_started":
    case "pack_shuffled":
    case "turn_started":
    case "posts_dealt":
    case "ace_called":
    case "deadline_changed":
      Object.assign(table, data);
  }
}
