// @ts-check
// The catalogue comes before the other modules, so that they can translate their constants.

import { loadLanguage } from "./language.js";

loadLanguage().then(() => import("./main.js"));
