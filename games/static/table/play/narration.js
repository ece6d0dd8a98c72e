// @ts-check
// What the table says as a match goes on. It describes what the API reports, and decides nothing.

import { session } from "../api.js";
import { cardName, counted, dotted, listed, shortName } from "../words.js";

/** @typedef {import("./live.js").LiveTable} LiveTable */
/** @typedef {Api.Turn | Api.SettledTurn} AnyTurn */

const ENDINGS = {
  rounds: "The last round has been played.",
  agreed: "The table agreed to stop.",
  pot_empty: "The pot has been won.",
  no_chips: "The chips ran out.",
  players_left: "Too many players left.",
  abandoned: "The table was closed.",
};

/**
 * The seat that is called "You". People who share a device or a television all go by their names.
 * @param {Api.Table} table
 */
export function ownSeat(table) {
  if (table.my_seats.length > 1 || location.hash.startsWith("#/tv/")) return undefined;
  return table.seats.find((seat) => seat.user_id !== null && seat.user_id === session()?.user.id);
}

/**
 * "You win", or "Maya wins".
 * @param {Api.Table} table
 * @param {number} seat
 * @param {string} verb
 */
function does(table, seat, verb, ofAnother = `${verb}s`) {
  return ownSeat(table)?.number === seat ? `You ${verb}` : `${shortName(table.seats[seat].name)} ${ofAnother}`;
}

/** @param {AnyTurn} turn */
function postsWords({ posts, spread, post_values: values }) {
  if (values && values[0] === values[1]) return `${(posts ?? []).map(cardName).join(" and ")}: a pair.`;
  const between = spread === 1 ? "1 value lies" : `${spread || "no"} values lie`;
  return (posts ?? []).map(cardName).join(" and ") + (spread === null ? "." : `: ${between} between.`);
}

/**
 * @param {Api.Table} table
 * @param {AnyTurn} turn one that is settled
 */
export function outcomeWords(table, turn) {
  const { seat, net, outcome } = turn;
  if (outcome === "void") return "The turn is cut short.";
  const wasAComputer = turn.number < (table.seats[seat].joined_at_turn ?? 0);
  const did = (/** @type {string} */ verb, ofAnother = `${verb}s`) =>
    wasAComputer ? `The computer ${ofAnother}` : does(table, seat, verb, ofAnother);
  if (outcome === "pass") return `${did("pass", "passes")}.`;
  const total = net ? `${did(net > 0 ? "win" : "lose")} ${Math.abs(net)}.` : `${did("lose")} nothing.`;
  const chips = `${bothStakes(turn, table.rules)} ${total}`.trim();
  const causes = {
    win: turn.spread ? "In between!" : "A win!",
    lose: turn.direction ? "Wrong way." : "Outside.",
    post: "On the post!",
    no_gap: "No gap.",
    push: "A push.",
  };
  return `${outcome ? causes[outcome] : ""} ${chips}`;
}

/**
 * What each of the two stakes won or lost. Empty unless there was a side bet.
 * @param {AnyTurn} turn
 * @param {Api.Table["rules"]} rules
 */
export function bothStakes({ post_bet: stake, net, outcome }, rules) {
  if (!stake || net === null) return "";
  const side = outcome === "post" ? stake * (rules.post_bet_odds ?? 0) : -stake;
  const [onBet, onSide] = [net - side, side].map((chips) => `${chips > 0 ? "wins" : "loses"} ${Math.abs(chips)}`);
  return `The bet ${onBet}, and the side bet ${onSide}.`;
}

/**
 * What lies on the table for this turn.
 * @param {AnyTurn} turn
 * @param {boolean} isAgainstTheBank
 */
export function stakeWords(turn, isAgainstTheBank) {
  const pays = "payout" in turn ? turn.payout : isAgainstTheBank && turn.outcome === "win" && turn.multiplier;
  const parts = [
    turn.ace_call && `ace ${turn.ace_call}`,
    turn.bet && `${isAgainstTheBank ? "wager" : "bet"} ${turn.bet}${turn.direction ? ` ${turn.direction}` : ""}`,
    turn.raise && `raise ${turn.raise}`,
    turn.post_bet && `side bet ${turn.post_bet}`,
    pays && `pays ${pays} to 1`,
    turn.outcome === "post" && (turn.multiplier ?? 1) > 1 && `costs ${turn.multiplier} times`,
    turn.automatic && "played automatically",
  ];
  return parts
    .filter(Boolean)
    .join(", ")
    .replace(/^./, (first) => first.toUpperCase());
}

/**
 * @param {Api.Table} table
 * @param {AnyTurn} turn
 */
function turnWords(table, turn) {
  if (turn.outcome) return outcomeWords(table, turn);
  if (turn.posts) return `${does(table, turn.seat, "have", "has")} ${postsWords(turn)}`;
  const name = shortName(table.seats[turn.seat].name);
  const words =
    ownSeat(table)?.number === turn.seat
      ? "Your turn."
      : table.my_seats.includes(turn.seat)
        ? `Your turn, ${name}.`
        : `${name} is to deal.`;
  if (table.my_seats.includes(turn.seat) && table.seats[turn.seat].status === "away")
    return `${words} You were marked away: play to come back.`;
  return turn.tiebreak ? `Tie-break. ${words}` : words;
}

/**
 * @param {Api.Table} table
 * @param {Api.Scoreboard} board
 */
function resultWords(table, { seats, winners, draw, reason }) {
  if (reason === "abandoned") return "Nobody wins.";
  if (seats.length === 1) {
    const [{ result, net }] = seats;
    return result === "draw"
      ? `${does(table, 0, "break")} even.`
      : `${does(table, 0, result === "win" ? "win" : "lose")} ${counted(Math.abs(net), "chip")}.`;
  }
  if (!draw) return winners.length ? `${does(table, winners[0], "win")}!` : "Nobody wins.";
  return `${namesOf(table, winners)} draw.`;
}

/**
 * @param {Api.Table} table
 * @param {number[]} seats
 */
function namesOf(table, seats) {
  const others = seats.filter((seat) => seat !== ownSeat(table)?.number);
  const you = others.length < seats.length ? ["You"] : [];
  if (seats.length > 2) return listed([...you, `${others.length} ${you.length ? "others" : "players"}`]);
  return listed([...you, ...others.map((seat) => shortName(table.seats[seat].name))]);
}

/**
 * What would otherwise puzzle a player about the result.
 * @param {Api.Table} table
 * @param {Api.Scoreboard} board
 */
export function resultNotes(table, board) {
  const notes = [
    board.tiebreak.length &&
      `${namesOf(table, board.tiebreak)} were level, so each played one more turn. Only they could win that tie-break.`,
    board.left_in_pot &&
      `${counted(board.left_in_pot, "chip stays", "chips stay")} in the pot${board.reason === "abandoned" ? "." : ", which is shared only in equal parts."}`,
    table.seats.some(
      (seat) =>
        seat.status === "left" &&
        board.winners.some((winner) => seat.chips >= table.seats[winner].chips && winner !== seat.number),
    ) && "Someone who leaves cannot win, whatever their pile.",
    table.voided && "Staff have voided this match, so it counts in nobody's record.",
  ];
  return notes.filter(Boolean);
}

/** @param {Api.Table} table */
function waitingWords(table) {
  const people = table.seats.filter((seat) => seat.kind !== "bot");
  const here = people.filter((seat) => seat.confirmed).length;
  const taken =
    here < people.length
      ? `${here} of ${people.length} ${here === 1 ? "is" : "are"} here.`
      : `${table.seats.length} of ${counted(table.rules.seats, "seat")} taken.`;
  if (table.starts_at) return `${taken} The match starts when the table is full, or when the clock runs out.`;
  if (table.host_deadline)
    return table.is_host ? "The others are waiting for you. Are you there?" : `${taken} The host has been hurried.`;
  if (table.is_host || !table.host) return taken;
  return `${taken} ${table.host_confirmed ? "The host will start the match." : "The host has not come, so any player may start."}`;
}

/** @param {LiveTable} live */
export function statusWords({ shown: table, news, turnOnShow, scoreboard }) {
  if (table.result && !table.round) return "This table was cancelled before it started.";
  if (table.result) return `${scoreboard ? resultWords(table, scoreboard) : ""} ${ENDINGS[table.result.reason]}`.trim();
  if (table.status === "paused") return "Staff have paused the table.";
  if (table.status === "waiting") return waitingWords(table);
  if (news?.type === "antes_paid") return `Antes are paid: the pot is ${table.pot}.`;
  if (news?.type === "pot_shared") return "The pot is shared out.";
  if (news?.type === "round_started") return "Tie-break! The top piles are level, so each of them plays one more turn.";
  return turnOnShow ? turnWords(table, turnOnShow) : "The match begins.";
}

/** @param {LiveTable} live */
export function progressWords({ shown: table, preset, turnOnShow, news }) {
  const { round, rules, pack } = table;
  if (!round || table.result) return preset.title === table.name ? "" : preset.title;
  const isTiebreak = (turnOnShow ?? table.turn)?.tiebreak || news?.type === "round_started";
  return dotted([
    isTiebreak ? "Tie-break" : `Round ${round}${rules.rounds ? ` of ${rules.rounds}` : ""}`,
    pack && counted(pack.remaining, "card"),
  ]);
}
