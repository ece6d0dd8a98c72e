// @ts-check
// What the table says as a match goes on. It describes what the API reports, and decides nothing.

import { session } from "../api.js";
import { listed, t, tn } from "../language.js";
import { heatNotes, heatWords } from "../tournaments/heat-result.js";
import { hasDefaultName, shortName } from "../ui/names.js";
import { betWords, cardName, dotted, spaced } from "../words.js";

/** @typedef {import("./live.js").LiveTable} LiveTable */
/** @typedef {Api.Turn | Api.SettledTurn} AnyTurn */

const ENDINGS = {
  rounds: t("The last round has been played."),
  agreed: t("The table agreed to stop."),
  pot_empty: t("The pot has been won."),
  no_chips: t("The chips ran out."),
  players_left: t("Too many players left."),
  abandoned: t("The table was closed."),
};

/**
 * The seat that is called "You". People who share a device or a television all go by their names.
 * @param {Api.Table} table
 */
export function ownSeat(table) {
  const own = table.seats.find((seat) => seat.user_id !== null && seat.user_id === session()?.user.id);
  const isShared = table.my_seats.some((number) => number !== own?.number);
  return isShared || location.hash.startsWith("#/tv/") ? undefined : own;
}

/**
 * Undefined for the seat that is called "You", whose sentences have forms of their own.
 * @param {Api.Table} table
 * @param {number} seat
 */
const nameOf = (table, seat) => (ownSeat(table)?.number === seat ? undefined : shortName(table.seats[seat].name));

/**
 * @param {string | undefined} name
 * @param {AnyTurn} turn
 */
function postsWords(name, { posts, spread, post_values: values }) {
  const facts = { name, cards: listed((posts ?? []).map(cardName)) };
  if (values && values[0] === values[1])
    return name ? t("{name} has {cards}: a pair.", facts) : t("You have {cards}: a pair.", facts);
  if (spread === null) return name ? t("{name} has {cards}.", facts) : t("You have {cards}.", facts);
  if (!spread)
    return name
      ? t("{name} has {cards}: no values lie between.", facts)
      : t("You have {cards}: no values lie between.", facts);
  return name
    ? tn(
        "{name} has {cards}: {count} value lies between.",
        "{name} has {cards}: {count} values lie between.",
        spread,
        facts,
      )
    : tn(
        "You have {cards}: {count} value lies between.",
        "You have {cards}: {count} values lie between.",
        spread,
        facts,
      );
}

/**
 * @param {string | undefined} name
 * @param {number | null} net
 */
function netWords(name, net) {
  const facts = { name, chips: Math.abs(net ?? 0) };
  if (!net) return name ? t("{name} loses nothing.", facts) : t("You lose nothing.");
  if (net > 0) return name ? t("{name} wins {chips}.", facts) : t("You win {chips}.", facts);
  return name ? t("{name} loses {chips}.", facts) : t("You lose {chips}.", facts);
}

/**
 * @param {Api.Table} table
 * @param {AnyTurn} turn one that is settled
 */
export function outcomeWords(table, turn) {
  const { seat, net, outcome } = turn;
  if (outcome === "void") return t("The turn is cut short.");
  const wasAComputer = turn.number < (table.seats[seat].joined_at_turn ?? 0);
  // Translators: Stands for {name}, in turns played before a person took the seat over.
  const name = wasAComputer ? t("The computer") : nameOf(table, seat);
  if (outcome === "pass") return name ? t("{name} passes.", { name }) : t("You pass.");
  const causes = {
    win: turn.spread ? t("In between!") : t("A win!"),
    lose: turn.direction ? t("Wrong way.") : t("Outside."),
    post: t("On the post!"),
    no_gap: t("No gap."),
    push: t("A push."),
  };
  return spaced([outcome && causes[outcome], bothStakes(turn, table.rules), netWords(name, net)]);
}

/**
 * What each of the two stakes won or lost. Empty unless there was a side bet.
 * @param {AnyTurn} turn
 * @param {Api.Table["rules"]} rules
 */
export function bothStakes({ post_bet: stake, net, outcome }, rules) {
  if (!stake || net === null) return "";
  const side = outcome === "post" ? stake * (rules.post_bet_odds ?? 0) : -stake;
  const chips = { bet: Math.abs(net - side), side: Math.abs(side) };
  if (side > 0) return t("The bet loses {bet}, and the side bet wins {side}.", chips);
  return net > side
    ? t("The bet wins {bet}, and the side bet loses {side}.", chips)
    : t("The bet loses {bet}, and the side bet loses {side}.", chips);
}

/**
 * What lies on the table for this turn.
 * @param {AnyTurn} turn
 * @param {boolean} isAgainstTheBank
 */
export function stakeWords(turn, isAgainstTheBank) {
  const pays = "payout" in turn ? turn.payout : isAgainstTheBank && turn.outcome === "win" && turn.multiplier;
  const parts = [
    turn.ace_call && (turn.ace_call === "high" ? t("ace high") : t("ace low")),
    turn.bet && (isAgainstTheBank ? t("wager {amount}", { amount: turn.bet }) : betWords(turn.bet, turn.direction)),
    turn.raise && t("raise {amount}", { amount: turn.raise }),
    turn.post_bet && t("side bet {amount}", { amount: turn.post_bet }),
    pays && t("pays {odds} to 1", { odds: pays }),
    turn.outcome === "post" &&
      (turn.multiplier ?? 1) > 1 &&
      t("costs {multiplier} times", { multiplier: turn.multiplier }),
    turn.automatic && t("played automatically"),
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
  const name = nameOf(table, turn.seat);
  if (turn.posts) return postsWords(name, turn);
  const isMine = table.my_seats.includes(turn.seat);
  const words = !name
    ? t("Your turn.")
    : isMine
      ? t("Your turn, {name}.", { name })
      : table.rules.dealing === "all_first"
        ? t("{name} is to play.", { name })
        : t("{name} is to deal.", { name });
  if (isMine && table.seats[turn.seat].status === "away")
    return spaced([words, t("You were marked away: play to come back.")]);
  return spaced([turn.tiebreak && t("Tie-break."), words]);
}

/**
 * @param {Api.Table} table
 * @param {Api.Scoreboard} board
 */
function resultWords(table, { seats, winners, draw, reason }) {
  if (reason === "abandoned") return t("Nobody wins.");
  if (seats.length === 1) return resultAlone(nameOf(table, 0), seats[0]);
  if (draw) return t("{names} draw.", { names: namesOf(table, winners) });
  if (!winners.length) return t("Nobody wins.");
  const name = nameOf(table, winners[0]);
  return name ? t("{name} wins!", { name }) : t("You win!");
}

/**
 * @param {string | undefined} name
 * @param {Api.Scoreboard["seats"][number]} seat
 */
function resultAlone(name, { result, net }) {
  const chips = Math.abs(net);
  if (result === "draw") return name ? t("{name} breaks even.", { name }) : t("You break even.");
  if (result === "win")
    return name
      ? tn("{name} wins {count} chip.", "{name} wins {count} chips.", chips, { name })
      : tn("You win {count} chip.", "You win {count} chips.", chips);
  return name
    ? tn("{name} loses {count} chip.", "{name} loses {count} chips.", chips, { name })
    : tn("You lose {count} chip.", "You lose {count} chips.", chips);
}

/**
 * @param {Api.Table} table
 * @param {number[]} seats
 */
function namesOf(table, seats) {
  const others = seats.filter((seat) => seat !== ownSeat(table)?.number);
  const you = others.length < seats.length ? [t("You")] : [];
  if (seats.length > 2)
    return you.length
      ? tn("You and {count} other", "You and {count} others", others.length)
      : tn("{count} player", "{count} players", others.length);
  return listed([...you, ...others.map((seat) => shortName(table.seats[seat].name))]);
}

const hasRebuys = (/** @type {Api.Table} */ table) => table.seats.some((seat) => seat.bought_in > 0);
const netPile = (/** @type {Api.Seat} */ seat) => seat.chips - seat.bought_in;

/**
 * @param {Api.Table} table
 * @param {{ seat: number, amount: number }[]} payments which are all of one size
 */
function rebuyWords(table, payments) {
  const [{ seat, amount: chips }] = payments;
  if (payments.length > 1)
    return t("{names} buy in again, for {chips} each.", {
      names: namesOf(
        table,
        payments.map((each) => each.seat),
      ),
      chips,
    });
  const name = nameOf(table, seat);
  return name ? t("{name} buys in again for {chips}.", { name, chips }) : t("You buy in again for {chips}.", { chips });
}

/**
 * Empty unless it happened to one of the viewer's seats.
 * @param {LiveTable} live
 */
export function lastChipWords({ shown: table, emptiedByAnte }) {
  const names = table.my_seats.filter((seat) => emptiedByAnte.has(seat)).map((seat) => nameOf(table, seat));
  return spaced(
    names.map((name) =>
      name ? t("An ante took the last chip of {name}.", { name }) : t("An ante took your last chip."),
    ),
  );
}

/**
 * What would otherwise puzzle a player about the result.
 * @param {LiveTable} live
 */
export function resultNotes({ shown: table, scoreboard: board, heat }) {
  if (table.result && heat) return heatNotes(heat).filter(Boolean);
  if (!table.result || !board) return [];
  const notes = [
    board.winners.length > 0 && hasRebuys(table) && t("Bought chips are taken off each result."),
    board.tiebreak.length &&
      t("{names} were level, so each played one more turn. Only they could win that tie-break.", {
        names: namesOf(table, board.tiebreak),
      }),
    board.left_in_pot &&
      (board.reason === "abandoned"
        ? tn("{count} chip stays in the pot.", "{count} chips stay in the pot.", board.left_in_pot)
        : tn(
            "{count} chip stays in the pot, which is shared only in equal parts.",
            "{count} chips stay in the pot, which is shared only in equal parts.",
            board.left_in_pot,
          )),
    table.seats.some(
      (seat) =>
        seat.status === "left" &&
        board.winners.some((winner) => netPile(seat) >= netPile(table.seats[winner]) && winner !== seat.number),
    ) && t("Someone who leaves cannot win, whatever their pile."),
    table.voided && t("Staff have voided this match, so it counts in nobody's record."),
  ];
  return notes.filter(Boolean);
}

/** @param {Api.Table} table */
function waitingWords(table) {
  const people = table.seats.filter((seat) => seat.kind !== "bot");
  const here = people.filter((seat) => seat.confirmed).length;
  const taken =
    here < people.length
      ? tn("{count} of {people} is here.", "{count} of {people} are here.", here, { people: people.length })
      : tn("{taken} of {count} seat taken.", "{taken} of {count} seats taken.", table.rules.seats, {
          taken: table.seats.length,
        });
  if (table.starts_at)
    return spaced([taken, t("The match starts when the table is full, or when the clock runs out.")]);
  if (table.host_deadline)
    return table.is_host
      ? t("The others are waiting for you. Are you there?")
      : spaced([taken, t("The host has been hurried.")]);
  if (table.is_host || !table.host) return taken;
  return spaced([
    taken,
    table.host_confirmed ? t("The host will start the match.") : t("The host has not come, so any player may start."),
  ]);
}

/** @param {LiveTable} live */
export function statusWords({ shown: table, news, turnOnShow, scoreboard, heat, isAHeat }) {
  if (table.result && !table.round) return t("This table was cancelled before it started.");
  if (table.result && isAHeat) return heat ? heatWords(heat, ownSeat(table)?.number) : t("The match is over.");
  if (table.result) return spaced([scoreboard && resultWords(table, scoreboard), ENDINGS[table.result.reason]]);
  if (table.status === "paused")
    return isAHeat ? t("Play is paused. The turn gets its full time again.") : t("Staff have paused the table.");
  if (table.status === "waiting") return waitingWords(table);
  if (news?.type === "chips_rebought") return rebuyWords(table, news.data.payments);
  if (news?.type === "posts_waiting") return t("The posts for this round are dealt face up.");
  if (news?.type === "antes_paid") return t("Antes are paid: the pot is {pot}.", { pot: table.pot });
  if (news?.type === "pot_shared") return t("The pot is shared out.");
  if (news?.type === "round_started")
    return hasRebuys(table)
      ? t("Tie-break! The leaders are level after rebuys, so each plays one more turn.")
      : t("Tie-break! The top piles are level, so each of them plays one more turn.");
  return turnOnShow ? turnWords(table, turnOnShow) : t("The match begins.");
}

/** @param {LiveTable} live */
export function progressWords({ shown: table, preset, turnOnShow, isTiebreak }) {
  const { round, rules, pack } = table;
  if (!round || table.result) return hasDefaultName(table) ? "" : preset.title;
  return dotted([
    isTiebreak || (turnOnShow ?? table.turn)?.tiebreak
      ? t("Tie-break")
      : rules.rounds
        ? t("Round {round} of {rounds}", { round, rounds: rules.rounds })
        : t("Round {round}", { round }),
    pack && tn("{count} card", "{count} cards", pack.remaining),
  ]);
}
