/** @import { Schemas } from "./index.js" */
/** The events that say all that they change. After any other, `my_seats` or the like may have changed too. */
export const COMPLETE_EVENTS: Set<string>;
export function applyEvent(table: Schemas["Table"], event: Schemas["Event"]): Schemas["Table"];
import type { Schemas } from "./index.js";
