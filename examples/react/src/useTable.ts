import type { Table } from "inbetween-client";
import { useCallback, useSyncExternalStore } from "react";

/** Renders the component again whenever the table or its connection changes. */
export function useTable(table: Table) {
  const subscribe = useCallback((onChange: () => void) => table.subscribe(onChange), [table]);
  return {
    state: useSyncExternalStore(subscribe, () => table.state),
    connection: useSyncExternalStore(subscribe, () => table.connection),
  };
}
