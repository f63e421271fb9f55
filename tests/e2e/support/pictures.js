/** A picture of one colour, drawn by the browser. */
export async function picture(page, { colour = "#f00", width = 64, height = width, type = "image/png" } = {}) {
  const address = await page.evaluate(
    ([colour, width, height, type]) => {
      const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
      pen.fillStyle = colour;
      pen.fillRect(0, 0, width, height);
      return pen.canvas.toDataURL(type);
    },
    [colour, width, height, type],
  );
  return Buffer.from(address.split(",")[1], "base64");
}

/** The size of a picture, and its colours at those points, each given as shares of its width and height. */
export function inspect(page, bytes, points = []) {
  return page.evaluate(
    async ([base64, points]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
      const { width, height } = image;
      const pen = new OffscreenCanvas(width, height).getContext("2d");
      pen.drawImage(image, 0, 0);
      const colours = points.map(([x, y]) => [...pen.getImageData(x * width, y * height, 1, 1).data]);
      return { width, height, colours };
    },
    [Buffer.from(bytes).toString("base64"), points],
  );
}

/** The colour that is seen in the middle of that element. */
export async function colourOf(locator) {
  return (await inspect(locator.page(), await locator.screenshot(), [[0.5, 0.5]])).colours[0];
}

/** The lines that a tile shows in place of its number, or `null`. */
export function faceOf(tile) {
  return tile.evaluate((tile) => {
    const { content } = getComputedStyle(tile, "::before");
    return content === "none" ? null : JSON.parse(content.replaceAll("\\a ", "\\n"));
  });
}
