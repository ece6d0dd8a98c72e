// The least In Between that boardgame.io can serve, for comparison: node server.js PORT DATABASE_URL
const { PostgresStore } = require("bgio-postgres");
const { INVALID_MOVE, PlayerView } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const [port, databaseUrl] = process.argv.slice(2);
const SEATS = 4;
const TURNS = 20;
const RANKS = Array.from({ length: 52 }, (_, card) => card % 13);

function dealPosts({ G, random }) {
  if (G.secret.pack.length < 3) G.secret.pack = random.Shuffle(RANKS);
  G.posts = G.secret.pack.splice(0, 2);
}

function bet({ G, playerID }, amount) {
  if (!Number.isInteger(amount) || amount < 1 || amount > Math.min(G.pot, G.piles[playerID])) return INVALID_MOVE;
  G.third = G.secret.pack.shift();
  const net = Math.min(...G.posts) < G.third && G.third < Math.max(...G.posts) ? amount : -amount;
  G.piles[playerID] += net;
  G.pot -= net;
  G.turns += 1;
}

const game = {
  name: "inbetween",
  disableUndo: true,
  setup: () => ({ secret: { pack: [] }, piles: Array(SEATS).fill(190), pot: 40, posts: [], third: null, turns: 0 }),
  playerView: PlayerView.STRIP_SECRETS,
  turn: { minMoves: 1, maxMoves: 1, onBegin: dealPosts },
  moves: { bet: { move: bet, client: false } },
  endIf: ({ G }) => G.turns === TURNS || undefined,
};

const db = new PostgresStore(databaseUrl, { logging: false });
Server({ games: [game], db, origins: [false] }).run({ port: { host: "127.0.0.1", port: Number(port) } }, () =>
  console.log("listening"),
);
