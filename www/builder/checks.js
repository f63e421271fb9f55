// What an element would refuse or ignore in a design, so that the form can say so beside the field.

import { COMMA, isTooLong, LONGEST_TEXT } from "../element/own-game/attributes.js";
import { say } from "./words.js";

/** @typedef {import("./design.js").Design} Design */

/**
 * Each of these gives a sentence, or nothing if all is well.
 * @param {string} text
 */
export function titleProblem(text) {
  const start = [...text].slice(0, LONGEST_TEXT).join("");
  return isTooLong(text) ? say("long-text", `${start}…`, LONGEST_TEXT) : "";
}

/** @param {string} face */
export const faceProblem = (face) => (COMMA.test(face) ? say("comma-in-face") : titleProblem(face));

/**
 * @param {string} name
 * @param {Record<string, string>} rules
 */
export function ruleProblem(name, rules) {
  const isUnusedGoal = name === "goal" && !rules.board && rules.mode !== "sprint";
  const isUnusedLimit = name === "max-moves" && !rules.board;
  return rules[name] && (isUnusedGoal || isUnusedLimit) ? say("unused-option", name) : "";
}

/**
 * The preview goes on following the rest of the form.
 * @param {Design} design
 * @returns {Design}
 */
export function withoutBadWords(design) {
  const faces = design.faces.map((face) => (faceProblem(face) ? "" : face));
  return { ...design, faces, title: titleProblem(design.title) ? "" : design.title };
}
