// Runs the coach's wasm in a worker or, where none can start, between the page's other tasks.
import { explain } from "../element/failure.js";
import { compile, workerUrl } from "../element/loader.js";

/**
 * @typedef {import("../element/mount.js").Shell} Shell
 * @typedef {{ ask: (question: Uint8Array) => Promise<Uint8Array>, close: () => void }} Thinker
 */

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<Thinker>}
 */
async function inWorker(module) {
  const url = await workerUrl("worker.js");
  // A page opened from a file can start a classic worker only. The bundled one is valid as either.
  const worker = new Worker(url, { type: String(url).startsWith("blob:") ? "classic" : "module" });
  /** @type {{ resolve: (answer: any) => void, reject: (error: Error) => void }[]} Answers come in order. */
  const waiting = [];
  worker.onmessage = ({ data }) => waiting.shift()?.resolve(data);
  const rejectAll = (/** @type {string} */ why) => waiting.splice(0).forEach(({ reject }) => reject(new Error(why)));
  const fail = (/** @type {Event} */ event) => {
    event.preventDefault();
    rejectAll("message" in event ? String(event.message) : event.type);
  };
  const close = () => {
    worker.terminate();
    rejectAll("closed");
  };
  for (const name of ["error", "messageerror"]) worker.addEventListener(name, fail);
  /** @param {unknown} message */
  const ask = (message) =>
    new Promise((resolve, reject) => {
      waiting.push({ resolve, reject });
      worker.postMessage(message);
    });
  await ask(module).catch((error) => {
    close();
    throw error;
  });
  return { ask, close };
}

/**
 * Each question is a task of its own, and its budget of nodes keeps it short.
 * @param {WebAssembly.Module} module
 * @returns {Promise<Thinker>}
 */
async function onMainThread(module) {
  const { advise, initSync } = await import("../build/coach.js");
  initSync({ module });
  return {
    async ask(question) {
      await new Promise((resume) => setTimeout(resume));
      return advise(question);
    },
    close() {},
  };
}

/** @type {Promise<Thinker> | undefined} One serves every game in the page, from the first question on. */
let thinker;
/** @type {Set<Shell>} */
const askers = new Set();

/** The next question starts afresh. */
function close() {
  thinker?.then((thinker) => thinker.close()).catch(() => {});
  thinker = undefined;
}

/**
 * `src/web/g2048/coach/engine.rs` is the other side.
 * @param {Shell} shell
 * @param {Uint8Array} view Wasm memory, which is only ours until this returns.
 */
export async function askCoach(shell, view) {
  const question = view.slice();
  askers.add(shell);
  const asked = (thinker ??= compile("coach.wasm").then((module) =>
    inWorker(module).catch(() => onMainThread(module)),
  ));
  try {
    return await (await asked).ask(question);
  } catch (error) {
    if (thinker === asked) close();
    throw explain(error, shell.words);
  }
}

/** @param {Shell} shell A game that has left the page. The coach goes with the last of them. */
export function releaseCoach(shell) {
  if (askers.delete(shell) && askers.size === 0) close();
}
