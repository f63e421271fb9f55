// The script inside the built index.html. It gives a new visitor a board while the app loads behind it.
import "../first-paint.js";
import { languages } from "../../build/first-board.js";
import { Catalog } from "../../element/catalog.js";
import { matchLanguage } from "../../element/language-tag.js";
import { translatePage } from "../translate.js";
import { FirstBoard } from "./board.js";
import { handOver, keptInTab } from "./hand-over.js";
import { startHeart } from "./heart.js";
import { isNewVisit } from "./visitor.js";

/** @typedef {HTMLElementTagNameMap["game-2048"]} Game */

/** @param {Game} game */
function wordsFor(game) {
  const wanted = [game.closest("main")?.lang, ...navigator.languages];
  const offered = wanted.map((tag) => matchLanguage(tag, (name) => name in languages));
  const tag = offered.find(Boolean) ?? "en";
  return new Catalog(tag, languages[tag]);
}

/**
 * Resolves when the element can play, and rejects if it never will.
 * @param {Game} game
 */
async function appFor(game) {
  const pageLoaded = new Promise((resolve) => addEventListener("load", resolve));
  await Promise.race([customElements.whenDefined(game.localName), pageLoaded]);
  if (!game.ready) throw new Error("The element's script did not load.");
  await game.ready;
}

async function start() {
  // The style sheet's file is for a policy that forbids the copy in this page. Nothing else need wait for it.
  if (document.querySelector("style")?.sheet) document.querySelector("link[rel=stylesheet]")?.remove();
  const game = document.querySelector("game-2048");
  if (!game) return;
  const words = wordsFor(game);
  translatePage(words, "nav");

  const app = appFor(game);
  // The element reports its own failure.
  app.catch(() => {});
  const isNew = await isNewVisit(game);
  if (isNew) await startHeart();
  const games = keptInTab();
  // On a fast connection the element may have come first.
  if (isNew && !game.state) return new FirstBoard(game, words, games).playUntil(app);
  await app;
  if (games.length > 0) handOver(game, games);
}

// Without a first board, the element starts as it does in any page.
document.addEventListener("readystatechange", () => start().catch(() => {}), { once: true });
