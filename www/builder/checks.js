// What an element would refuse or ignore in a design, so that the form can say so beside the field.

import { COMMA, isTooLong, longTextValues } from "../element/custom-game/attributes.js";
import { say } from "./words.js";

/** @typedef {import("./design.js").Design} Design */

/**
 * Each of these gives a sentence, or nothing if all is well.
 * @param {string} text
 */
export function titleProblem(text) {
  return isTooLong(text) ? say("long-text", ...longTextValues(text)) : "";
}

/** @param {string} face */
export const faceProblem = (face) => (COMMA.test(face) ? say("comma-in-face") : titleProblem(face));

/**
 * An element ignores a rule that means nothing, and the engine refuses it. A test holds this to the engine.
 * @param {string} name
 * @param {Record<string, string>} rules
 */
export function ruleProblem(name, rules) {
  const isPuzzle = Boolean(rules.board) && !rules.mode;
  const isUnusedGoal = name === "goal" && !isPuzzle && rules.mode !== "sprint";
  const isUnusedLimit = name === "max-moves" && !isPuzzle;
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
