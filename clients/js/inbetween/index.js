// @ts-check
export { InBetween } from "./client.js";
export { Club } from "./club.js";
export { InBetweenError } from "./errors.js";
export { applyEvent } from "./events.js";
export { Table } from "./table.js";
export { Tournament } from "./tournament.js";

/** @typedef {import("../types/schema.js").components["schemas"]} Schemas */
/** @typedef {import("./errors.js").ErrorCode} ErrorCode */
/** @typedef {import("./feed.js").Connection} Connection */
