// Runs the coach's wasm in a worker or, where none can start, between the page's other tasks.
import { files } from "../build/files.js";
import { explain, GameFailure } from "../element/failure.js";
import { compile, readFile, workerUrl } from "../element/loader.js";

/**
 * @typedef {import("../element/mount.js").Shell} Shell
 * @typedef {{ name: string, file: Uint8Array }} Network
 * @typedef {object} Thinker
 * @property {(question: Uint8Array) => Promise<Uint8Array>} ask
 * @property {(network: Network) => Promise<boolean>} load It holds one network at a time.
 * @property {() => void} close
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
  let isClosed = false;
  const close = () => {
    isClosed = true;
    worker.terminate();
    rejectAll("closed");
  };
  for (const name of ["error", "messageerror"]) worker.addEventListener(name, fail);
  /** @param {unknown} message */
  const ask = (message) =>
    new Promise((resolve, reject) => {
      waiting.push({ resolve, reject });
      if (isClosed) rejectAll("closed");
      else worker.postMessage(message);
    });
  await ask(module).catch((error) => {
    close();
    throw error;
  });
  return { ask, load: ask, close };
}

/**
 * Each question is a task of its own, and its budget of nodes keeps it short.
 * @param {WebAssembly.Module} module
 * @returns {Promise<Thinker>}
 */
async function onMainThread(module) {
  const { advise, initSync, load } = await import("../build/coach.js");
  initSync({ module });
  return {
    async ask(question) {
      await new Promise((resume) => setTimeout(resume));
      return advise(question);
    },
    load: async ({ name, file }) => load(name, file),
    close() {},
  };
}

/** The lite script has no coach. */
export const isPresent = "coach.wasm" in files;

/** @type {Promise<Thinker> | undefined} One serves every game in the page, from the first question on. */
let thinker;
/** @type {Set<Shell>} */
const askers = new Set();

/** @type {string | undefined} The name of its network. */
let loaded;
/** @type {Promise<unknown>} Questions take turns, since each may need its own network. */
let turn = Promise.resolve();

/**
 * @param {Promise<Thinker>} starting
 * @param {string | undefined} name The standalone script has only some networks, and does without the others.
 * @param {Uint8Array} question
 */
async function askWith(starting, name, question) {
  const path = `network-${name}.bin`;
  // The file downloads while the coach starts.
  const [thinker, file] = await Promise.all([starting, path in files && name !== loaded && readFile(path)]);
  if (name && file) {
    if (!(await thinker.load({ name, file }))) throw new GameFailure("load-network", path);
    loaded = name;
  }
  return thinker.ask(question);
}

/** The next question starts afresh. */
function close() {
  thinker?.then((thinker) => thinker.close()).catch(() => {});
  thinker = undefined;
  loaded = undefined;
}

/**
 * `crates/app/src/web/g2048/coach/engine.rs` is the other side.
 * @param {Shell} shell
 * @param {Uint8Array} view Wasm memory, which is only ours until this returns.
 * @param {string} [network]
 */
export async function askCoach(shell, view, network) {
  const question = view.slice();
  askers.add(shell);
  const asked = (thinker ??= compile("coach.wasm").then((module) =>
    inWorker(module).catch(() => onMainThread(module)),
  ));
  // Its failure is met below, when this question's turn comes.
  asked.catch(() => {});
  try {
    const answer = turn.then(() => askWith(asked, network, question));
    turn = answer.catch(() => {});
    return await answer;
  } catch (error) {
    if (thinker === asked) close();
    throw explain(error, shell.words);
  }
}

/** @param {Shell} shell A game that has left the page. The coach goes with the last of them. */
export function releaseCoach(shell) {
  if (askers.delete(shell) && askers.size === 0) close();
}
