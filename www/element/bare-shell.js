/**
 * The least that the wasm needs from its host. `src/web/bare.rs` is the only user.
 * @param {HTMLElement} host
 * @returns {import("./mount.js").Shell}
 */
export function bareShell(host) {
  return {
    root: host.shadowRoot ?? host.attachShadow({ mode: "open" }),
    memory: new Map(),
    hasMenu: false,
    guard: (callback) => callback,
    trust: (html) => html,
    chooseLanguage() {},
    openMenu() {},
  };
}
