"""Every write. Each goes through `change.changing`: lock the table, load, ask the engine, store, commit."""
