// Seeded properties of the JavaScript that needs no browser.
import { expect, test } from "@playwright/test";
import { faintColours, mended } from "../../www/builder/colours.js";
import { readCustomAttributes } from "../../www/element/custom-game/attributes.js";
import { fit } from "../../www/element/custom-game/fit.js";
import { seededDraws } from "./support/random.js";

const PIECES = ["a", "W", "e\u0301", " ", "-", "é", "猫", "の", "ك", "ก้", "🧁", "👨‍👩‍👧", "🇯🇵", "7", '"', "\\"];

const someText = (below, most) => Array.from({ length: 1 + below(most) }, () => PIECES[below(PIECES.length)]).join("");
const letters = (text) =>
  [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment).filter((letter) => letter !== " ");

test("a fitted face is inside its tile, and has all its letters whole", () => {
  const below = seededDraws(1);
  const measure = (text) => [...text].reduce((width, letter) => width + (letter < "z" ? 0.6 : 1), 0);
  const misfits = Array.from({ length: 300 }, () => someText(below, 20).trim()).filter((face) => {
    const { lines, size } = fit(face, measure);
    const isInside = lines.every((line) => measure(line) * size < 0.9) && lines.length * size < 0.9;
    return !isInside || String(lines.flatMap(letters)) !== String(letters(face));
  });
  expect(misfits).toEqual([]);
});

test("faces are read back in their places, whatever commas and spaces are between them", () => {
  const below = seededDraws(2);
  for (let run = 0; run < 200; run++) {
    const face = () => (below(4) === 0 ? "" : someText(below, 5).replaceAll(" ", "x"));
    const faces = [...Array.from({ length: below(12) }, face), "last"];
    const tiles = faces.map((face) => face + [",", ", ", " ,\n ", "，", "、", "، "][below(6)]).join("");
    expect(readCustomAttributes((name) => (name === "tiles" ? tiles : null))).toMatchObject({ faces, problems: [] });
  }
});

test("one mending makes any colours readable, and leaves readable ones alone", () => {
  const below = seededDraws(3);
  const colour = () => `#${(0x1000000 + below(0x1000000)).toString(16).slice(1)}`;
  const isFaint = (colours) => Object.values(faintColours(colours)).includes(true);
  const all = Array.from({ length: 300 }, () => ({ text: colour(), surface: colour(), accent: colour() }));
  expect(all.map(mended).filter(isFaint)).toEqual([]);
  expect(all.map(mended).map(mended)).toEqual(all.map(mended));
});

test("contrast is judged as WCAG does: #767676 is the lightest grey that passes on white", () => {
  const isFaint = (accent) => faintColours({ text: "#000000", surface: "#ffffff", accent }).accent;
  expect(["#767676", "#777777"].map(isFaint)).toEqual([false, true]);
});
