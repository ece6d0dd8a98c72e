// @ts-check
// What this browser's player has chosen, kept from one visit to the next.

/** Each speed, and the share of a full pause that it waits. */
export const SPEEDS = { Slow: 1.4, Normal: 0.8, Fast: 0.35, Instant: 0 };

const DEFAULTS = { speed: "Normal", sound: false, difficulty: "medium", language: "" };

/** @returns {typeof DEFAULTS} */
export const preferences = () => ({ ...DEFAULTS, ...JSON.parse(localStorage.getItem("preferences") ?? "{}") });

/** @param {Partial<typeof DEFAULTS>} changes */
export function prefer(changes) {
  localStorage.setItem("preferences", JSON.stringify({ ...preferences(), ...changes }));
}

export const pace = () => new Map(Object.entries(SPEEDS)).get(preferences().speed) ?? SPEEDS.Normal;
