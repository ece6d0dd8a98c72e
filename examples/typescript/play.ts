// Plays a match of each preset through types made from the schema, with the generator's default options.
import createClient from "openapi-fetch";
import type { components, paths } from "./schema.js";

type Schemas = components["schemas"];

const baseUrl = process.argv[2] ?? "http://127.0.0.1:8000";

async function answer<Data>(call: Promise<{ data?: Data; error?: Schemas["Problem"] }>): Promise<Data> {
  const { data, error } = await call;
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

const { token } = await answer(createClient<paths>({ baseUrl }).POST("/api/v1/auth/guest/"));
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

function smallestMove({ id, legal }: Schemas["Table"]): Promise<Schemas["MoveAnswer"]> {
  const params = { path: { id }, header: { "Idempotency-Key": crypto.randomUUID() } };
  if (legal.deal) return answer(api.POST("/api/v1/tables/{id}/deal/", { params, body: { wager: legal.deal.min } }));
  if (legal.call_ace) return answer(api.POST("/api/v1/tables/{id}/call-ace/", { params, body: { ace: "low" } }));
  if (!legal.bet) return answer(api.POST("/api/v1/tables/{id}/stand/", { params }));
  const body = { amount: legal.bet.min, direction: legal.bet.needs_direction ? ("higher" as const) : null };
  return answer(api.POST("/api/v1/tables/{id}/bet/", { params, body }));
}

async function play(preset: Schemas["Preset"]["name"]): Promise<void> {
  const { id } = await answer(api.POST("/api/v1/tables/", { body: { preset, rules: { seats: 3, rounds: 3 } } }));
  const params = { path: { id } };
  await answer(api.POST("/api/v1/tables/{id}/seats/", { params, body: { kind: "bot", name: "Kite" } }));
  let { table } = await answer(api.POST("/api/v1/tables/{id}/start/", { params, body: { client_seed: "tika" } }));
  while (table.status === "playing") {
    const move = await smallestMove(table);
    for (const event of move.events) {
      if (event.type !== "turn_settled") continue;
      const { seat, outcome, chips_after, pot_after } = event.data.turn;
      console.log(`Seat ${seat}: ${outcome}. Pile ${chips_after.toLocaleString()}, pot ${pot_after.toLocaleString()}.`);
    }
    table = move.table;
  }
  const { response } = await api.GET("/api/v1/tables/{id}/", { params });
  const header = { "If-None-Match": response.headers.get("ETag") ?? undefined };
  const again = await api.GET("/api/v1/tables/{id}/", { params: { ...params, header } });
  console.log(`${preset} is ${table.status}; reading it again gave ${again.response.status}.`);
}

async function sitUnderAnotherName(): Promise<void> {
  const { id } = await answer(api.POST("/api/v1/tables/", { body: { sit: false } }));
  await answer(api.POST("/api/v1/tables/{id}/seats/", { params: { path: { id } }, body: { name: "Marigold" } }));
}

for (const preset of (await answer(api.GET("/api/v1/presets/"))).results) await play(preset.name);
await sitUnderAnotherName();
const mine = await answer(
  api.GET("/api/v1/tables/", { params: { query: { mine: true, status: ["finished", "waiting"] } } }),
);
console.log(`${mine.results.length} tables are finished or waiting.`);
