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
 * @param {import("../site/manifest.d.ts").Option} option
 * @param {Record<string, string>} rules
 */
export function ruleProblem({ name, label }, rules) {
  // An element ignores a rule that means nothing, and the engine refuses it. A test holds this to the engine.
  const isPuzzle = Boolean(rules.board) && !rules.mode;
  const isUnusedGoal = name === "goal" && !isPuzzle && rules.mode !== "sprint";
  const isUnusedLimit = name === "max-moves" && !isPuzzle;
  if (rules[name] && (isUnusedGoal || isUnusedLimit)) return say("unused-option", say(label.key ?? name));
  if (name === "max-moves" && rules[name] && !rules.goal) return say("limit-needs-goal");
  return name === "goal" && rules.mode === "sprint" && !rules.board ? sprintProblem(rules) : "";
}

/** @param {Record<string, string>} rules */
function sprintProblem(rules) {
  const rows = rules.rows || "4";
  const cols = rules.cols || "4";
  const goal = rules.goal || "2048";
  // The largest tile takes a full board, with a new 4 at the end of its chain.
  const largestTile = 2 ** (Number(rows) * Number(cols) + 1);
  return Number(goal) > largestTile ? say("goal-too-large", rows, cols, goal) : "";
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
