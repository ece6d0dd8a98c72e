import { InBetween, type Schemas, type Table } from "inbetween-client";
import { StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";
import { Game } from "./Game";

const client = new InBetween(import.meta.env.VITE_SERVER ?? "http://127.0.0.1:8000");
const PRESETS = [
  ["dashain", "Dashain"],
  ["acey_deucey", "Acey Deucey"],
  ["red_dog", "Red Dog"],
] as const;

function App() {
  const [table, setTable] = useState<Table>();
  const [isBusy, setBusy] = useState(false);
  const [fault, setFault] = useState("");

  function attempt(call: () => Promise<unknown>) {
    setBusy(true);
    setFault("");
    call()
      .catch((error: Error) => setFault(error.message))
      .finally(() => setBusy(false));
  }

  async function start(preset: Schemas["Preset"]["name"]) {
    if (!client.token) await client.guest();
    const next = await client.createTable({ preset, rules: { rounds: 5 }, start: true });
    table?.close();
    setTable(next);
  }

  return (
    <fieldset disabled={isBusy}>
      {PRESETS.map(([preset, title]) => (
        <button key={preset} onClick={() => attempt(() => start(preset))}>
          Play {title}
        </button>
      ))}
      <p role="alert">{fault}</p>
      {table && <Game key={table.state.id} table={table} attempt={attempt} />}
    </fieldset>
  );
}

createRoot(document.querySelector("main")!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
