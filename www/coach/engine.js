// Runs the coach's wasm in a worker or, where none can start, between the page's other tasks.
import { files } from "../build/files.js";
import { GameFailure } from "../element/failure.js";
import { compile, readFile, workerUrl } from "../element/loader.js";

/**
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
  const { advise, initSync, load } = await import("../build/coach.js").catch(() => {
    throw new GameFailure("load-network", "coach.js");
  });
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

/** The lite script has no coach, unless another script in the page has brought one. */
export const isPresent = () => "coach.wasm" in files;

/** @type {Promise<Thinker> | undefined} One serves every game in the page, from the first question on. */
let thinker;
/** @type {Set<object>} */
const askers = new Set();

/** @type {string | undefined} The name of its network. */
let loaded;
/** @type {Map<string, Promise<Uint8Array>>} The networks on their way, by their files' names. */
const downloads = new Map();
/** @type {Promise<unknown>} Questions take turns, since each may need its own network. */
let turn = Promise.resolve();

/** @param {string} path */
function download(path) {
  const file = downloads.get(path) ?? readFile(path).finally(() => downloads.delete(path));
  downloads.set(path, file);
  return file;
}

/**
 * @param {Promise<Thinker>} starting
 * @param {string | undefined} name The standalone script has only some networks, and does without the others.
 * @param {Uint8Array} question
 * @returns {Promise<Uint8Array>}
 */
async function askWith(starting, name, question) {
  const path = `network-${name}.bin`;
  const lacksNetwork = () => path in files && name !== loaded;
  // A download comes before the question's turn, so that one which stalls holds up no other size.
  const [thinker, file] = await Promise.all([starting, lacksNetwork() && download(path)]);
  const answer = turn.then(async () => {
    if (name && lacksNetwork()) {
      // Another question has changed the network meanwhile.
      if (!file) return undefined;
      if (!(await thinker.load({ name, file }))) throw new GameFailure("load-network", path);
      loaded = name;
    }
    return thinker.ask(question);
  });
  turn = answer.catch(() => {});
  return (await answer) ?? askWith(starting, name, question);
}

/** The next question starts afresh. */
function close() {
  thinker?.then((thinker) => thinker.close()).catch(() => {});
  thinker = undefined;
  loaded = undefined;
}

/**
 * @param {object} asker
 * @param {Uint8Array} question
 * @param {string} [network]
 */
export async function askCoach(asker, question, network) {
  askers.add(asker);
  const asked = (thinker ??= compile("coach.wasm").then((module) =>
    inWorker(module).catch(() => onMainThread(module)),
  ));
  asked.catch(() => thinker === asked && close());
  try {
    return await askWith(asked, network, question);
  } catch (error) {
    // A file that did not arrive is no fault of the thinker's, which may be at work for another game.
    if (thinker === asked && !(error instanceof GameFailure)) close();
    throw error;
  }
}

/** @param {object} asker One whose game has left the page. The coach goes with the last of them. */
export function releaseCoach(asker) {
  if (askers.delete(asker) && askers.size === 0) close();
}
