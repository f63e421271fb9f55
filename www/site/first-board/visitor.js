/** The attributes that index.html and its script give. Any other may change the game or its look. */
const KNOWN_ATTRIBUTES = ["fullpage", "keys", "storage-key", "link-base"];

/** Where the original 2048 keeps its game. The element offers to bring that over. */
const ORIGINAL_KEYS = ["gameState", "bestScore"];

/**
 * Whether the element is sure to deal a new game by the usual rules, so that a first board cannot be the wrong one.
 * @param {HTMLElement} game
 */
export async function isNewVisit(game) {
  const hasOtherRules = game.getAttributeNames().some((name) => !KNOWN_ATTRIBUTES.includes(name));
  if (hasOtherRules || location.hash || self !== top) return false;
  const storageKey = game.getAttribute("storage-key");
  let keys;
  try {
    keys = Object.keys(localStorage);
  } catch {
    // Where storage is turned off, nothing is saved.
    return true;
  }
  if (keys.some((key) => key.startsWith(`${storageKey}:`) || ORIGINAL_KEYS.includes(key))) return false;
  // A browser that cannot list its databases may have a save.
  const databases = await indexedDB.databases?.();
  return databases?.every(({ name }) => name !== `tilecade:${storageKey}`);
}
