// The script of the page in the builder's zip. It is always bundled, so that it runs from a folder too.

import "./first-paint.js";
import { followAddress } from "./address.js";

addEventListener("game-look", ({ detail }) => (document.documentElement.lang = detail.lang));

// This comes before the deferred script that defines the element.
document.addEventListener("readystatechange", start, { once: true });

async function start() {
  const game = /** @type {HTMLElementTagNameMap["game-2048"]} */ (document.querySelector("[fullpage]"));
  const html = document.documentElement;
  html.dataset.theme = game.getAttribute("theme") ?? html.dataset.theme;
  // Two games on one site keep apart, and a new zip in the same folder keeps the players' saves.
  if (!game.hasAttribute("storage-key"))
    game.setAttribute("storage-key", `own:${new URL(".", location.href).pathname}`);
  await customElements.whenDefined(game.localName);
  followAddress(game);
  // Nobody else could open a link to a file.
  if (location.protocol === "file:") game.removeAttribute("link-base");
  // Offline play is a bonus: browsers refuse it over plain HTTP and in private windows.
  game.ready.then(() => navigator.serviceWorker.register("offline.js")).catch(() => {});
}
