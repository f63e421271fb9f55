import { ENGLISH } from "./language.js";

/** In the order of the `Text` enum, which is made from the same file. A key with a stop in it is only another's form. */
const KEYS = ENGLISH.keys().filter((key) => !key.includes("."));

/** @param {number} index */
export const keyAt = (index) => KEYS[index];
