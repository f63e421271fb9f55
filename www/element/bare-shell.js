/**
 * The least that the wasm needs from its host. `crates/app/src/web/bare.rs` is the only user.
 * @param {HTMLElement} host
 * @param {import("./catalog.js").Catalog} words
 * @returns {import("./mount.js").Shell}
 */
export function bareShell(host, words) {
  return {
    root: host.shadowRoot ?? host.attachShadow({ mode: "open" }),
    words,
    wakeSaves() {},
    awaitsLink: false,
    hasMenu: false,
    guard: (callback) => callback,
    trust: (html) => html,
    chooseLanguage() {},
  };
}
