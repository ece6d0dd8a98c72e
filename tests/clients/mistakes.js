// @ts-check
// Each line after an expected error must fail to check, and no other may. mistakes.py is the same for Python.

/** @import { InBetween, InBetweenError, Schemas } from "inbetween-client" */

/**
 * @param {InBetween} client
 * @param {InBetweenError} error
 * @param {string} id
 */
export async function play(client, error, id) {
  const table = await client.createTable({ start: true });
  // @ts-expect-error
  await client.createTable({ start: "banana" });
  await table.move("bet", { amount: 5, direction: "higher" }, { key: "k" });
  await table.move(table.state.legal.deal ? "deal" : "pass");
  // @ts-expect-error
  await table.move("bet");
  // @ts-expect-error
  await table.move(table.state.legal.bet ? "bet" : "pass");
  // @ts-expect-error
  await client.request("GET", "me/", null, { key: "k", retrySecs: 1 });
  // @ts-expect-error
  await table.move("bett", { amount: 5 });
  // @ts-expect-error
  await table.move("pass", { amount: 5 });
  // @ts-expect-error
  await table.move("call_ace", { ace: "middle" });
  console.log(error.code === "stale_turn", error.code === "unreachable", String(error.code) === "a_sites_own");
  // @ts-expect-error
  console.log(error.code === "stale_trun");

  /** @type {[Schemas["Stats"], Schemas["Table"], Schemas["Scoreboard"], Schemas["MoveAnswer"], string, Blob, null]} */
  const answers = [
    await client.request("GET", "me/stats/"),
    await client.request("get", `/api/v1/tables/${id}`),
    await client.request("GET", `tables/${id}/result/`),
    await table.send("POST", "start/"),
    await client.request("GET", "me/matches/?format=csv"),
    await client.request("GET", "me/matches/?format=csv", null, { asBlob: true }),
    await client.request("POST", "auth/logout/"),
  ];
  // @ts-expect-error
  console.log(answers, (await client.request("GET", `tables/${id}/`)).leegal);
  // @ts-expect-error
  await client.request("GET", "me/statz/");
  // @ts-expect-error
  await client.request("DELETE", "me/stats/");
  // @ts-expect-error
  await client.request("POST", "clubs/");
  // @ts-expect-error
  await client.request("POST", "clubs/", { nam: "Kites" });
  // @ts-expect-error
  await client.request("GET", "me/", { name: "Maya" });
  // @ts-expect-error
  console.log((await client.request("GET", id)).anything);
  await client.request("POST", id, { of: "a site's own route" });
  // @ts-expect-error
  await table.send("POST", "strat/");
  // @ts-expect-error
  console.log((await table.send("POST", "start/")).leegal);
  for await (const match of client.list("me/matches/?result=win")) {
    console.log(match.my_result);
    // @ts-expect-error
    console.log(match.my_reslut);
  }
  // @ts-expect-error
  client.list("me/stats/");
  // @ts-expect-error
  await client.progress({ verdict: "blunder" });
  // @ts-expect-error
  for await (const state of table.myTurns()) console.log(state.leegal);
}
