// Runs the coach's wasm in a worker or, where none can start, between the page's other tasks.
// It imports nothing from the element, since the bundler would split that off the first load.

/**
 * @typedef {object} Loader
 * @property {(name: string) => Promise<WebAssembly.Module>} compile
 * @property {(name: string) => Promise<string>} workerUrl
 * @property {(thrown: unknown) => string} explain
 *
 * @typedef {{ ask: (question: Uint8Array) => Promise<Float32Array>, close: () => void }} Thinker
 */

/**
 * @param {WebAssembly.Module} module
 * @param {Loader} loader
 * @returns {Promise<Thinker>}
 */
async function inWorker(module, loader) {
  const url = await loader.workerUrl("worker.js");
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

/** The `Engine` of `src/web/g2048/menu/coach/engine.rs`. It loads nothing until it is asked. */
export class Engine {
  #loader;
  /** @type {Promise<Thinker> | undefined} */
  #thinker;

  /** @param {Loader} loader */
  constructor(loader) {
    this.#loader = loader;
  }

  async #start() {
    const module = await this.#loader.compile("coach.wasm");
    return inWorker(module, this.#loader).catch(() => onMainThread(module));
  }

  /** @param {Uint8Array} view Wasm memory, which is only ours until this returns. */
  async ask(view) {
    const question = view.slice();
    try {
      const thinker = await (this.#thinker ??= this.#start());
      return await thinker.ask(question);
    } catch (error) {
      this.close();
      throw this.#loader.explain(error);
    }
  }

  /** The next question starts afresh. */
  close() {
    this.#thinker?.then((thinker) => thinker.close()).catch(() => {});
    this.#thinker = undefined;
  }
}
