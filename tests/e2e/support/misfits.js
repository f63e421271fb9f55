/**
 * Runs in the page. Lists what is cut, covered, hidden or off the screen, at each of those sizes of the iframe that holds the
 * game. With no sizes, it looks at the window as it is.
 */
export function findMisfits(game, sizes = [[]]) {
  const root = game.shadowRoot;
  const isShown = (node) => node.checkVisibility({ visibilityProperty: true }) && !node.closest(".unseen");
  const all = (selector, within = root) => [...within.querySelectorAll(selector)].filter(isShown);
  const name = (node) => node.dataset.action ?? node.dataset.do ?? (node.className || node.localName);
  const box = (node) => node.getBoundingClientRect();
  const holds = (outer, inner) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1;
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;

  function isCovered(control) {
    const { x, y, width, height } = box(control);
    const points = [
      [0.5, 0.5],
      [0.2, 0.2],
      [0.8, 0.8],
    ];
    return points.some(([across, down]) => {
      const top = control.getRootNode().elementFromPoint(x + across * width, y + down * height);
      return !control.contains(top) && !control.closest("label")?.contains(top);
    });
  }

  /** Words that are meant to scroll or to roll are left out. */
  function spills(holder) {
    const walker = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
    const range = new Range();
    while (walker.nextNode()) {
      const parent = walker.currentNode.parentElement;
      if (!isShown(parent) || parent.closest(".gain, .reels, .coach p, .notice p, .splits li + li, select")) continue;
      range.selectNodeContents(walker.currentNode);
      const words = range.getBoundingClientRect();
      // A line's box is a little taller than its letters.
      const slack = words.height / Math.max(1, range.getClientRects().length) / 6;
      const letters = { left: words.left, right: words.right, top: words.top + slack, bottom: words.bottom - slack };
      if (words.width > 0 && !holds(box(holder), letters)) return true;
    }
    return false;
  }

  function* look() {
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    const html = document.documentElement;
    if (html.scrollWidth > innerWidth || html.scrollHeight > innerHeight) yield "the page scrolls";
    const dialog = root.querySelector("dialog[open]");
    const controls = all("button, input, select, summary", dialog ?? root);
    if (!dialog) controls.push(...all("[slot=title] a", game));
    if (dialog && !holds(screen, box(dialog))) yield "the panel is off the screen";
    const body = dialog?.querySelector(".body");
    if (body && body.scrollWidth > body.clientWidth) yield "the panel scrolls sideways";
    for (const main of all(".actions .main")) {
      if (!holds(box(dialog), box(main))) yield "the main action is out of sight";
    }
    for (const control of controls) {
      // A long panel scrolls.
      if (body?.contains(control)) control.scrollIntoView({ block: "center" });
      if (!holds(screen, box(control))) yield `${name(control)} is off the screen`;
      else if (!control.disabled && isCovered(control)) yield `${name(control)} is covered`;
    }
    body?.scrollTo(0, 0);
    for (const holder of all("button, label, .score-box, .card, .result, .pace, .figures", dialog ?? root)) {
      if (spills(holder)) yield `${name(holder)} is cut`;
    }
    const board = box(all(".stage .field").at(-1));
    if (!holds(screen, board)) yield "the board is off the screen";
    if (dialog) return;
    for (const part of root.querySelectorAll("[data-controls=full] > .layout > :is(.daily, .menu, .scores, .tools)")) {
      if (!isShown(part)) yield `${name(part)} is hidden`;
    }
    const parts = all(".daily, .menu, .scores, .tools, .caption, .strip > *, .pad, .coach, .result, .stage > .field");
    parts.push(...all("[slot=title] > *", game), ...all(".face-key, [name=title] b"));
    for (const [index, one] of parts.entries()) {
      for (const other of parts.slice(index + 1)) {
        if (overlap(box(one), box(other))) yield `${name(one)} overlaps ${name(other)}`;
      }
    }
  }

  const misfits = new Map();
  for (const [width, height] of sizes) {
    if (width) Object.assign(frameElement.style, { width: `${width}px`, height: `${height}px` });
    for (const misfit of new Set(look())) {
      misfits.set(misfit, [...(misfits.get(misfit) ?? []), `${innerWidth}×${innerHeight}`]);
    }
  }
  return [...misfits].map(([misfit, where]) => `${misfit} at ${where.join(" ")}`);
}
