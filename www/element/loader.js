import { files } from "../build/files.js";
import { GameFailure } from "./failure.js";

/**
 * One of the files that the build lists. It is fetched, unless this bundle carries it inside.
 * @param {string} name
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function readFile(name) {
  const source = await files[name]();
  if (!(source instanceof URL)) return source;
  const fail = () => {
    throw new GameFailure(source.protocol === "file:" ? "load-file-url" : "load-network", source.href);
  };
  const response = await fetch(source).catch(fail);
  if (!response.ok) throw new GameFailure("load-status", source.href, response.status);
  return new Uint8Array(await response.arrayBuffer().catch(fail));
}

/**
 * Compiles from bytes, not from the response, so that the server's MIME type does not matter.
 * @param {string} name
 */
export async function compile(name) {
  if (typeof WebAssembly !== "object") throw new GameFailure("no-wasm");
  const bytes = await readFile(name);
  if (String.fromCharCode(...bytes.subarray(0, 4)) !== "\0asm") throw new GameFailure("load-other-file", name);
  return WebAssembly.compile(bytes).catch((error) => {
    const isPolicy = /\bCSP\b|Content.Security|unsafe-eval/i.test(error.message);
    throw new GameFailure(isPolicy ? "load-csp" : "load-compile", error.message);
  });
}

/** @type {Map<string, Promise<any>>} */
const loading = new Map();

/**
 * Runs `load` once for a name, however many ask. A failure is forgotten, so that it can be retried.
 * @template T
 * @param {string} name
 * @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
export function once(name, load) {
  const promise = loading.get(name) ?? load();
  loading.set(name, promise);
  promise.catch(() => loading.delete(name));
  return promise;
}

/**
 * Starts a wasm file and returns its glue. Two concurrent starts would corrupt its memory.
 * @template {{ initSync: (options: { module: WebAssembly.Module }) => unknown }} Glue
 * @param {string} name
 * @param {() => Promise<Glue>} importGlue
 */
export function loadWasm(name, importGlue) {
  return once(name, async () => {
    const imported = importGlue().catch(() => Promise.reject(new GameFailure("load-network", name)));
    const [module, glue] = await Promise.all([compile(name), imported]);
    glue.initSync({ module });
    return glue;
  });
}

/** @type {{ createHTML(html: string): unknown, createScriptURL(url: string): string } | undefined} */
let policy;

/** For Trusted Types. Only our own markup and our own worker ever come through here. */
function trustPolicy() {
  const same = (/** @type {string} */ ours) => ours;
  const rules = { createHTML: same, createScriptURL: same };
  return (policy ??= /** @type {any} */ (globalThis).trustedTypes?.createPolicy("tilecade", rules) ?? rules);
}

/** @param {string} html */
export const trust = (html) => trustPolicy().createHTML(html);

/**
 * A worker cannot start from another origin, so there it starts from a copy.
 * @param {string} name
 */
export const workerUrl = (name) =>
  once(name, async () => {
    const source = await files[name]();
    const isOwn = source instanceof URL && source.origin === origin;
    const url = isOwn
      ? source.href
      : URL.createObjectURL(new Blob([await readFile(name)], { type: "text/javascript" }));
    return trustPolicy().createScriptURL(url);
  });
