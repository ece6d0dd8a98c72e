// @ts-check
// What test_clients.py has the JavaScript client do. scenes.py does the same, and both report in lines of JSON.

import { InBetween, InBetweenError } from "inbetween-client";

/** @import { Table, Tournament } from "inbetween-client" */

const { argv, env } = /** @type {any} */ (globalThis).process;
/** @type {string[]} */
const [scene, url, token, seconds, ...given] = argv.slice(2);
const PASSWORD = "three lamps and a kite";

const report = (/** @type {object} */ news) => console.log(JSON.stringify(news));

/**
 * @param {Table} table
 * @param {() => unknown} condition
 */
async function until(table, condition) {
  while (!condition()) {
    if (table.error) throw table.error;
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
}

/**
 * @template Item
 * @param {AsyncIterable<Item>} list
 */
async function all(list) {
  const items = [];
  for await (const item of list) items.push(item);
  return items;
}

/** @param {Table} table */
async function play(table) {
  for await (const { id, turn } of table.myTurns()) {
    const answer = await table.move("bet", { amount: 1 });
    if (table.state.version < answer.table.version) throw new Error("The state lacks the move.");
    report({ bet: [id, turn?.number] });
  }
}

/** @param {Table} table */
async function passThroughout(table) {
  for await (const { legal } of table.myTurns()) await table.move(legal.deal ? "deal" : "pass");
}

/** @type {Record<string, (client: InBetween, ...given: any[]) => Promise<unknown>>} */
const SCENES = {
  async evening(maya) {
    const ravi = new InBetween(url);
    await maya.guest("Maya");
    await ravi.guest("रवि");
    const hers = await maya.createTable({ rules: { seats: 3, rounds: 5 }, auto_deal: true });
    const his = await ravi.join(hers.state.invite_code ?? "", {}, { followRematches: true });
    /** @type {number[]} */
    const heard = [];
    hers.onEvent((event) => heard.push(event.seq));
    for (const isRematch of [false, true]) {
      if (isRematch) {
        await hers.rematch();
        await until(his, () => his.state.id === hers.state.id);
        await his.rematch();
      }
      heard.length = 0;
      await hers.send("POST", "start/");
      await Promise.all([play(hers), play(his)]);
      await until(hers, () => heard.includes(hers.state.version));
      report({ states: { [`${maya.token}`]: hers.state, [`${ravi.token}`]: his.state }, heard });
    }
    hers.close();
    his.close();
  },

  async festival(maya) {
    const [ravi, sita] = [new InBetween(url), new InBetween(url)];
    await Promise.all([maya.guest("Maya"), ravi.guest("Ravi"), sita.guest("Sita")]);
    const club = await maya.createClub({ name: "Kites", rules: { seats: 3, rounds: 1 } });
    const cup = await maya.createTournament({ name: "Cup", club: club.state.id, heats: 2, break_seconds: null });
    for (const client of [ravi, sita]) await client.joinClub(club.state.invite_code);
    const [his, hers] = [await ravi.tournament(cup.state.id), await sita.tournament(cup.state.id)];
    for (const each of [cup, his, hers]) await each.enter();
    await hers.withdraw();

    /** @param {Tournament} tournament */
    async function playHeats(tournament) {
      const played = [];
      for await (const table of tournament.myTables()) {
        await passThroughout(table);
        played.push(table.state.id);
        // A quick match can end before `state` shows that its heat began.
        while (tournament === cup && cup.state.heat < 2)
          await (cup.state.can.next_heat ? cup.nextHeat() : cup.refresh());
      }
      return played;
    }
    const [ofMaya, ofRavi] = await Promise.all([playHeats(cup), playHeats(his), cup.start()]);
    const spare = await maya.createTournament({ name: "Spare", club: club.state.id });
    await spare.cancel();
    const table = await (await ravi.club(club.state.id)).createTable({ name: "Porch" });
    table.close();
    report({
      tables: [ofMaya, ofRavi],
      statuses: [his.state.status, hers.state.my_status, spare.state.status],
      standings: await all(cup.standings()),
      clubs: (await all(sita.clubs())).map((each) => each.state.name),
      members: (await all(club.members())).map((member) => member.name),
      matches: (await all(club.matches())).map((match) => match.id),
      leaders: (await all(club.leaderboard({ period: "day" }))).map((row) => row.name),
      rounds: table.state.rules.rounds,
    });
  },

  async family(maya) {
    const { user } = await maya.guest("Maya");
    const club = await maya.createClub({ name: "Kites" });
    const { user_id: aama } = await club.addMember("Ama");
    await club.changeMember(aama, { name: "Aama" });
    const cup = await maya.createTournament({ name: "Cup", club: club.state.id });
    await cup.enterMember({ user_id: aama, plays_on: user.id });
    await cup.changeEntry(aama, { status: "absent" });
    const phone = new InBetween(url);
    await phone.guest();
    const hers = await phone.claimCard((await club.createCard(aama)).code);
    report({
      shared: cup.state.shared_entries.map((entry) => [entry.name, entry.status]),
      members: (await all(hers.members())).map((member) => member.name),
      matches: await all(hers.matches({ since: "2026-10-01" })),
    });
  },

  async mending(maya) {
    const ravi = new InBetween(url);
    await Promise.all([maya.guest("Maya"), ravi.guest()]);
    const cup = await maya.createTournament({ name: "Cup" });
    for (const each of [cup, await ravi.tournament(cup.state.id)]) await each.enter();
    await cup.start();
    await cup.pause();
    await cup.change({ heats: 5 });
    const { paused } = cup.state;
    await cup.resume();
    await cup.replay(String(cup.state.my_table), "Disputed");
    const situation = cup.state.my_situation;
    await cup.end({ voidHeat: true });
    report({ paused, situation, state: cup.state });
  },

  async enter_and_play(client, id) {
    await client.guest();
    const tournament = await client.tournament(id);
    await tournament.enter();
    for await (const table of tournament.myTables()) await passThroughout(table);
    report({ rank: tournament.state.my_standing?.rank, leaders: tournament.state.leaders.length });
  },

  async first_heat(client, id) {
    for await (const table of (await client.tournament(id)).myTables()) return report({ table: table.state.id });
  },

  async call(client, method, path, body = "null", key) {
    report({ answer: await client.request(String(method), String(path), JSON.parse(body), { key }) });
  },

  async listing(client, path) {
    report({ items: await all(client.list(String(path))) });
  },

  async watch(client, id) {
    const table = await client.table(id);
    table.onEvent((event) => report({ event: event.type }));
    table.subscribe((state) => report({ state, connection: table.connection, restarts: table.restarts }));
    await until(table, () => table.connection === "closed" && !table.error);
  },

  async deal_and_watch(client, id) {
    const table = await client.table(id);
    await table.move("deal");
    table.subscribe(() => report({ connection: table.connection, restarts: table.restarts }));
  },

  async move(client, id, action, key) {
    const table = await client.table(id);
    await table.move(action, {}, { key }).then(
      () => report({ moved: true }),
      () => {},
    );
    report({ state: table.state });
    table.close();
  },

  async rematch(client, id) {
    const table = await client.table(id, { followRematches: true });
    await until(table, () => table.state.id !== id);
    await table.rematch();
    table.close();
    const closed = await client.table(id);
    const asking = closed.rematch();
    closed.close();
    await asking;
    report({ states: [table.state, closed.state], connection: closed.connection });
  },

  async app(client, after) {
    const person = await client.person("chat:1", "Kite");
    const table = await person.createTable({ start: true }, { key: "message 1" });
    table.close();
    for await (const notice of client.notices({ after: Number(after) }))
      if (notice.type === "your_turn" && notice.table === table.state.id)
        return report({ notice, name: person.user?.name });
  },

  async history(client) {
    await client.guest();
    const table = await client.createTable({ start: true, rules: { rounds: 2 } });
    await passThroughout(table);
    table.close();
    const [filters, { id }] = [
      { preset: /** @type {("dashain" | "red_dog")[]} */ (["dashain", "red_dog"]) },
      table.state,
    ];
    report({
      token: client.token,
      result: await client.result(id),
      review: await client.review(id),
      matches: await all(client.matches(filters)),
      turns: await all(client.turns({ page_size: 1 })),
      ledger: await all(client.ledger()),
      progress: await client.progress(filters),
    });
  },

  async sign(client, action) {
    await (action === "in" ? client.guest() : client.logout()).finally(() => report({ token: client.token ?? null }));
  },

  async hear(client) {
    const onConnection = (/** @type {string} */ connection) => report({ connection });
    for await (const notice of client.notices({ onConnection })) report({ notice });
  },

  async watch_tournament(client, id) {
    (await client.tournament(id)).subscribe((state) => report({ state }));
  },

  async rename_during_a_read(client, id) {
    const cup = await client.tournament(id);
    for (const call of [cup.refresh(), cup.change({ name: "New" })]) call.then(() => report({ state: cup.state }));
  },

  async watch_during_a_read(client, id) {
    const cup = await client.tournament(id);
    cup.refresh().then(() => report({ state: cup.state, is_read: true }));
    cup.subscribe((state) => report({ state }));
  },

  async change_account(client, username, id) {
    const table = await client.table(id);
    table.subscribe((state) => report({ seats: state.my_seats }));
    const onConnection = () => client.user || client.login({ username, password: PASSWORD });
    for await (const notice of client.notices({ onConnection })) report({ notice });
  },

  async accounts(client, username) {
    const phone = new InBetween(url);
    await client.guest();
    await client.register({ username, password: PASSWORD });
    await phone.redeem((await client.request("POST", "auth/login-link/")).code);
    await client.logout();
    const signedOut = !client.token;
    await client.login({ username, password: PASSWORD });
    report({ same: phone.user?.id === client.user?.id, signed_out: signedOut });
  },
};

// As in React Native.
if (env.NO_RESPONSE_BODY) Object.defineProperty(Response.prototype, "body", { value: undefined });

SCENES[scene](new InBetween(url, { token, retrySeconds: Number(seconds), language: env.SPEAKS }), ...given).catch(
  (error) => {
    if (!(error instanceof InBetweenError)) throw error;
    const { code, status, detail, errors } = error;
    report({ code, status, detail, errors });
  },
);
