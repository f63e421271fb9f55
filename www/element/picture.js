// Paints a board as it is on the screen, so that the picture has the player's theme and the page's own colours.

const WIDTH = 720;
const MARGIN = 40;
const CAPTION = 80;

/**
 * Paints what a page has put on that tile in place of its number.
 * @typedef {(pen: CanvasRenderingContext2D, value: number, box: DOMRect, font: string) => void} PaintFace
 */

/**
 * @param {HTMLElement} board
 * @param {string} caption
 * @param {PaintFace} [paintFace]
 * @returns {Promise<Blob | null>}
 */
export function paint(board, caption, paintFace) {
  const origin = board.getBoundingClientRect();
  const frame = getComputedStyle(board);
  const scale = (WIDTH - 2 * MARGIN) / origin.width;
  const height = origin.height * scale + 2 * MARGIN + CAPTION;
  const pen = Object.assign(document.createElement("canvas"), { width: WIDTH, height }).getContext("2d");
  if (!pen) return Promise.resolve(null);
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", fillStyle: frame.getPropertyValue("--paper") });
  pen.fillRect(0, 0, WIDTH, height);
  Object.assign(pen, { font: `bold 38px ${frame.fontFamily}`, fillStyle: frame.getPropertyValue("--ink") });
  const shrinking = Math.min(1, (WIDTH - 2 * MARGIN) / pen.measureText(caption).width);
  pen.font = `bold ${38 * shrinking}px ${frame.fontFamily}`;
  pen.fillText(caption, WIDTH / 2, MARGIN + CAPTION / 3);

  pen.setTransform(scale, 0, 0, scale, MARGIN - origin.x * scale, MARGIN + CAPTION - origin.y * scale);
  for (const node of [board, ...board.querySelectorAll("*")]) {
    const box = node.getBoundingClientRect();
    if (box.width === 0) continue;
    const style = getComputedStyle(node);
    if (style.opacity === "0" || node.matches(".badge")) continue;
    if (node instanceof HTMLCanvasElement) pen.drawImage(node, box.x, box.y, box.width, box.height);
    else paintBox(pen, box, style);
    if (node.childElementCount > 0) continue;
    Object.assign(pen, { font: `bold ${style.fontSize} ${style.fontFamily}`, fillStyle: style.color });
    const hasFace = node.matches("[data-value]") && getComputedStyle(node, "::before").content !== "none";
    if (paintFace && hasFace) paintFace(pen, Number(node.textContent), box, style.fontFamily);
    else pen.fillText(node.textContent ?? "", box.x + box.width / 2, box.y + box.height * 0.53);
  }
  return new Promise((resolve) => pen.canvas.toBlob(resolve));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {DOMRect} box
 * @param {CSSStyleDeclaration} style
 */
function paintBox(pen, { x, y, width, height }, style) {
  const radius = parseFloat(style.borderTopLeftRadius) * (style.borderTopLeftRadius.endsWith("%") ? width / 100 : 1);
  pen.fillStyle = style.backgroundColor;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}
