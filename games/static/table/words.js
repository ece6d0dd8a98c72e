// Everything that the table says. It describes what the API reports, and decides nothing.

const RANKS = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const ENDINGS = {
  rounds: "The last round has been played.",
  agreed: "The table agreed to stop.",
  pot_empty: "The pot has been won.",
  no_chips: "The chips ran out.",
  players_left: "Too many players left.",
  abandoned: "The table was closed.",
};
const OUTCOMES = { win: "A win", lose: "Outside", post: "It hits a post", push: "A push" };

export const cardName = (card) => `${RANKS[card[0]] ?? card[0]} of ${SUITS[card[1]]}`;
export const plain = (name) => String(name).replaceAll("_", " ");
export const signed = (number) => (number > 0 ? `+${number}` : `${number}`.replace("-", "\u2212"));
export const percent = (chance) => `${Math.round(chance * 100)}%`;
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

function postsWords(turn) {
  const between = turn.spread === 1 ? "1 value lies" : `${turn.spread || "no"} values lie`;
  return turn.posts.map(cardName).join(" and ") + (turn.spread === null ? "." : `: ${between} between.`);
}

function settledWords(turn, name) {
  const chips = turn.net ? ` ${name} ${turn.net > 0 ? "wins" : "loses"} ${Math.abs(turn.net)}.` : "";
  const late = turn.automatic ? " (Played automatically.)" : "";
  if (turn.outcome === "void") return "The turn is void.";
  if (!turn.third) return `${name} has ${postsWords(turn)}${turn.outcome === "pass" ? " Passes." : chips}${late}`;
  const stake = moveWords({ action: "bets", amount: turn.bet + turn.raise, ...turn });
  return `${name} ${stake} and draws the ${cardName(turn.third)}. ${OUTCOMES[turn.outcome]}.${chips}${late}`;
}

export function turnWords(table, turn) {
  const { name } = table.seats[turn.seat];
  const isMine = table.my_seats.includes(turn.seat);
  const isOnlyMine = isMine && table.my_seats.length === 1;
  if (turn.outcome) return settledWords(turn, name);
  if (!turn.posts) return isOnlyMine ? "Your turn." : isMine ? `Your turn, ${name}.` : `${name} is to deal.`;
  return `${isOnlyMine ? "You have" : `${name} has`} ${postsWords(turn)}`;
}

export function resultWords(table) {
  const { reason, winners, draw } = table.result;
  const names = new Intl.ListFormat("en").format(winners.map((seat) => table.seats[seat].name));
  if (table.seats.length === 1 && winners.length) return `${ENDINGS[reason]} ${names} has ${table.seats[0].chips} chips.`;
  return `${ENDINGS[reason]} ${draw ? `${names} draw.` : names ? `${names} wins.` : "Nobody wins."}`;
}

export function moveWords(move) {
  const side = move.post_bet && `+ ${move.post_bet} on a post`;
  const action = move.action === "deal" && move.amount ? "wager" : plain(move.action);
  return [action, move.amount, move.ace, move.direction, side].filter(Boolean).join(" ");
}

export function oddsWords(odds) {
  const one = ({ win, lose, post }) => `win ${percent(win)}, lose ${percent(lose)}, post ${percent(post)}`;
  return odds.choices ? Object.entries(odds.choices).map(([name, of]) => `${name}: ${one(of)}`).join(" \u00b7 ") : one(odds);
}

// The options that differ from the preset's, in words.
export function houseRules(table, preset) {
  const shown = (value) => (value === true ? "yes" : value === false ? "no" : plain(value ?? "none"));
  return preset.options
    .filter((option) => table.rules[option.name] !== option.default)
    .map((option) => `${option.label}: ${shown(table.rules[option.name])}`);
}
