import type { Schemas, Table } from "inbetween-client";
import { useEffect, useState } from "react";
import { useTable } from "./useTable";

type Choice = [label: string, play: () => Promise<unknown>];

/** One choice for each thing that `legal` lists. No rule of the game is needed. */
function choicesAt(table: Table): Choice[] {
  const { deal, call_ace, bet, pass, raise, stand } = table.state.legal;
  const choices: Choice[] = [];
  if (deal) choices.push([deal.min ? `Wager ${deal.min}` : "Deal", () => table.move("deal", { wager: deal.min })]);
  for (const ace of call_ace ? (["high", "low"] as const) : [])
    choices.push([`Ace ${ace}`, () => table.move("call_ace", { ace })]);
  for (const amount of bet?.sizes ?? [])
    for (const direction of bet?.needs_direction ? (["higher", "lower"] as const) : [null])
      choices.push([`Bet ${amount} ${direction ?? ""}`, () => table.move("bet", { amount, direction })]);
  if (raise) choices.push([`Raise ${raise.min}`, () => table.move("raise", { amount: raise.min })]);
  if (pass) choices.push(["Pass", () => table.move("pass")]);
  if (stand) choices.push(["Stand", () => table.move("stand")]);
  return choices;
}

export function Game({ table, attempt }: { table: Table; attempt: (call: () => Promise<unknown>) => void }) {
  const { state, connection } = useTable(table);
  const [turns, setTurns] = useState<Schemas["SettledTurn"][]>([]);
  useEffect(
    () => table.onEvent((event) => event.type === "turn_settled" && setTurns((old) => [event.data.turn, ...old])),
    [table],
  );
  // After the server is restored from a backup, these turns may never have happened.
  useEffect(() => setTurns([]), [table.restarts]);
  const nameAt = (seat: number) => state.seats[seat]?.name;
  return (
    <>
      {connection === "reconnecting" && <p role="status">Reconnecting…</p>}
      <ul aria-label="Seats">
        {state.seats.map((seat) => (
          <li key={seat.number}>
            {seat.name}: {seat.chips}
          </li>
        ))}
      </ul>
      <h2>{state.result ? "The match is over" : `Pot ${state.pot}. ${state.turn?.posts?.join(" and ") ?? ""}`}</h2>
      <p aria-label="Your move" role="group">
        {table.isMyTurn &&
          choicesAt(table).map(([label, play]) => (
            <button key={label} onClick={() => attempt(play)}>
              {label}
            </button>
          ))}
      </p>
      <ol reversed aria-label="Turns">
        {turns.map((turn) => (
          <li key={turn.number}>
            {nameAt(turn.seat)}: {turn.posts?.join(" ")} {turn.third} ({turn.net})
          </li>
        ))}
      </ol>
    </>
  );
}
