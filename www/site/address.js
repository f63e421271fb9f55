/**
 * Opens the link in the address. On a touch screen, each open panel has a step in the history, so that Back closes it.
 * @param {import("../types.d.ts").TilecadeElement<unknown>} game
 */
export function followAddress(game) {
  if (!game.hasAttribute("link-base")) game.setAttribute("link-base", location.href.split(/[?#]/)[0]);
  let link = "";
  let panels = 0;
  // A reload closes the panels, and keeps their steps.
  let steps = history.state?.panels ?? 0;
  let isSteppingBack = false;
  const showLink = () => history.replaceState(history.state, "", location.pathname + location.search + link);
  const openLink = () => {
    // The element shows the error itself.
    if (location.hash !== link) game.openLink((link = location.hash)).catch(() => {});
  };
  const keepSteps = () => {
    if (isSteppingBack) return;
    // Forward may have led to a step whose panel has closed.
    if (steps === 0 && panels > 0) history.replaceState(null, "");
    while (steps < panels) history.pushState({ panels: ++steps }, "");
    if (steps === panels) return;
    history.go(panels - steps);
    steps = panels;
    isSteppingBack = true;
  };
  game.addEventListener("game-link-close", () => {
    link = "";
    showLink();
  });
  game.addEventListener("game-panel-depth", ({ detail }) => {
    panels = self === top && matchMedia("(pointer: coarse)").matches ? detail.depth : 0;
    keepSteps();
  });
  addEventListener("popstate", () => {
    if (isSteppingBack) {
      isSteppingBack = false;
      // The step before may still have a link that the player has left since.
      showLink();
    } else if (steps > 0) {
      steps = Math.min(steps, history.state?.panels ?? 0);
      game.closePanel({ depth: steps });
    }
    keepSteps();
  });
  addEventListener("hashchange", openLink);
  openLink();
  keepSteps();
}
