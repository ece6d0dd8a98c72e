// @ts-check

import { el } from "../dom.js";

/**
 * Each is isolated, so that a right-to-left name cannot reorder its neighbours.
 * @param {Api.Seat[]} seats
 */
export const namesAt = (seats) => seats.map((seat, place) => [place > 0 && ", ", el("bdi", {}, seat.name)]);
