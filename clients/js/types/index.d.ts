export { InBetween } from "./client.js";
export { Club } from "./club.js";
export { InBetweenError } from "./errors.js";
export { applyEvent } from "./events.js";
export { Table } from "./table.js";
export { Tournament } from "./tournament.js";
export type Schemas = import("../types/schema.js").components["schemas"];
export type ErrorCode = import("./errors.js").ErrorCode;
export type Connection = import("./feed.js").Connection;
