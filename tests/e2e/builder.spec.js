// embed.html, from an idea to a game on the owner's site. guest.spec.js pastes its snippets.
import { strToU8, unzipSync, zipSync } from "fflate";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { data, expect, Game, PHONE, someoneElse, test } from "./support/fixtures.js";
import { colourOf, faceOf, inspect, picture } from "./support/pictures.js";
import { serve } from "./support/server.js";

const RED = [255, 0, 0, 255];

const button = (page, name) => page.locator("form").getByRole("button", { name, exact: true });
const tileField = (page, value) => page.getByRole("textbox", { name: String(value), exact: true });
const faces = (page) => page.locator(".tile-rows input").evaluateAll((fields) => fields.map(({ value }) => value));
const pictured = (page) => page.locator(".has-picture").evaluateAll((rows) => rows.map((row) => +row.dataset.tile));
const key = (game) => game.element.locator(".face-key li");
const file = (name, buffer, mimeType = "image/png") => ({ name, buffer: Buffer.from(buffer), mimeType });

async function choose(page, name, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, name).click()]);
  await chooser.setFiles(files);
}

async function downloadZip(page) {
  const [zip] = await Promise.all([page.waitForEvent("download"), button(page, "Download the zip").click()]);
  return readFileSync(await zip.path());
}

/** A game of Pets, whose 2 and 4 are red pictures. */
async function makePets({ page }) {
  await page.getByLabel("Name", { exact: true }).fill("Pets <&>");
  await tileField(page, 2).fill("Ant, Bee, Cat");
  await page.getByLabel("Background").fill("#ffeedd");
  const red = await picture(page);
  await choose(page, "Add pictures", [file("a.png", red), file("b.png", red)]);
  await expect.poll(() => pictured(page)).toEqual([2, 4]);
}

async function expectPets(game) {
  await game.ready();
  await expect(game.element.locator("[name=title]")).toHaveText("Pets <&>");
  await expect(key(game)).toHaveText(["Ant", "Bee", "Cat"]);
  await expect(game.element.locator(".frame")).toHaveCSS("background-color", "rgb(255, 238, 221)");
  await game.call("importGame", "1000000000000000");
  await expect.poll(() => colourOf(game.part("tile"))).toEqual(RED);
}

test("the preview follows the form, and only a change of rules ends its game", async ({ game, page }) => {
  await game.open("embed.html");
  const played = await game.play(4);
  await makePets(game);
  expect(await game.state()).toEqual(played);
  await expectPets(game);
  await page.getByText("Rules and options", { exact: true }).click();
  await page.locator("[name=rows]").fill("5");
  await game.ready();
  expect(await game.state()).toMatchObject({ rows: 5, moves: 0 });
  await button(page, "Remove the picture of 2").click();
  await expect(game.element.locator(".face-key [data-picture]")).toHaveText(["Bee"]);
});

test("the work survives a reload, and a second tab follows it", async ({ game, page, site, context }) => {
  await game.open("embed.html?game=snake");
  await expect(page.locator("[name=game]")).toHaveValue("snake");
  await page.locator("[name=game]").selectOption("2048");
  const second = new Game(await context.newPage(), site);
  await second.open("embed.html");
  await makePets(game);
  await expectPets(second);
  await tileField(second.page, 2048).fill("Whale");
  await expect(tileField(page, 2048)).toHaveValue("Whale");
  await tileField(page, 2048).fill("");
  await game.reload();
  await expectPets(game);
});

test("a list is read as people type and paste it", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("embed.html");
  for (const list of ["a, b c,d", "a\r\nb c\r\nd\r\n", "a\tb c\td", "a，b c、d", "a,\nb c,\n\nd,"]) {
    await button(page, "Numbers").click();
    await page.evaluate((list) => navigator.clipboard.writeText(list), list);
    await tileField(page, 4).press("ControlOrMeta+v");
    expect((await faces(page)).slice(0, 5), list).toEqual(["", "a", "b c", "d", ""]);
  }
  await tileField(page, 512).click();
  await page.keyboard.type("x, y z, w");
  expect((await faces(page)).slice(8).map((face) => face.trim())).toEqual(["x", "y z", "w"]);
  await tileField(page, 2048).fill("w, too many");
  await expect(page.locator("#tiles-refused")).toHaveText("No tile is left for “too many”.");
  await tileField(page, 4).fill("1,000");
  await expect(page.locator("#refused")).toHaveText(/^4: .*comma/);
  await page.evaluate(() => navigator.clipboard.writeText("Paris\nWashington, D.C."));
  await tileField(page, 4).press("ControlOrMeta+v");
  expect((await faces(page)).slice(1, 4)).toEqual(["Paris", "Washington, D.C.", "d"]);
  await expect(key(game).nth(1)).toHaveText("Paris");
  await tileField(page, 2).fill("x".repeat(41));
  await expect(page.locator("#refused")).toHaveText(/^2: .*limit of 40 characters/);
  await expect(button(page, "Download the zip")).toBeDisabled();
});

test("each starting theme is readable, and the work that it replaced comes back", async ({ game, page }) => {
  await game.open("embed.html");
  await makePets(game);
  await page.locator("summary").click();
  await page.locator("[name=rows]").fill("5");
  for (const name of ["Bakery", "Garden", "Night sky"]) {
    await button(page, name).click();
    await expect(game.element.locator("[name=title]")).toHaveText(name);
    expect(new Set(await key(game).allTextContents()).size).toBe(11);
    await expect(page.locator("#faint")).toBeHidden();
  }
  await expect(game.element.locator(".frame")).toHaveAttribute("data-theme", "dark");
  await page.getByLabel("Name", { exact: true }).fill("Stars");
  await button(page, "Garden").click();
  await game.reload();
  await button(page, "Bring my work back").click();
  await expect(game.element.locator("[name=title]")).toHaveText("Stars");
  await button(page, "Bring my work back").click();
  await expectPets(game);
});

test("each rule that cannot be played says why under its field, and a new language keeps the game", async ({
  game,
  page,
}) => {
  await game.open("embed.html");
  await page.locator("summary").click();
  const field = (name) => page.locator(`form [name=${name}]`);
  const under = (name) => field(name).evaluate((field) => getComputedStyle(field.closest("label"), "::after").content);
  await field("mode").selectOption("sprint");
  await field("rows").fill("2");
  await field("max-moves").fill("5");
  expect(await under("goal")).toContain("A 2×4 board has no room to make 2048.");
  expect(await under("max-moves")).toContain("A move limit needs Classic mode with a board.");
  await field("mode").selectOption("");
  await field("board").fill("11000000");
  expect([await under("goal"), await under("max-moves")]).toEqual(["none", expect.stringContaining("needs a goal")]);
  await field("goal").fill("32");
  await expect(button(page, "Download the zip")).toBeEnabled();
  await game.ready();
  await game.play(2);
  await field("lang").selectOption("de");
  await expect(game.element.locator(".frame")).toHaveAttribute("lang", "de");
  expect((await game.state()).moves).toBe(2);
});

test("poor contrast is pointed out, and mended in one press", async ({ game, page }) => {
  await game.open("embed.html");
  await page.getByLabel("Text", { exact: true }).fill("#ffccdd");
  await page.getByLabel("Accent").fill("#ffff00");
  await expect(page.locator("#faint")).toHaveText(/The text is hard to read.*The accent is hard to see/s);
  await button(page, "Make it readable").click();
  await expect(page.locator("#faint")).toBeHidden();
  await expect(page.getByLabel("Background")).toHaveValue("#faf8ef");
});

test("pictures go by their names, a bad file is refused by name, and nothing is sent", async ({ game, page }) => {
  const sent = [];
  page.on("request", (request) => request.method() !== "GET" && sent.push(request.url()));
  await game.open("embed.html");
  const red = await picture(page);
  await choose(page, "Add pictures", [file("64.png", red), file("2048.PNG", red)]);
  await expect.poll(() => pictured(page)).toEqual([64, 2048]);
  const huge = `<svg xmlns="http://www.w3.org/2000/svg" width="9000" height="9000"/>`;
  await choose(page, "Add pictures", [
    file("notes.png", "Dear diary"),
    file("cat.png", red),
    file("film.png", Buffer.alloc(20_000_001)),
    file("map.svg", huge, "image/svg+xml"),
  ]);
  await expect(page.locator("#tiles-refused")).toHaveText(
    /“notes.png” is not a picture.*“film.png” is larger than the limit of 20 MB.*“map.svg” has more than the limit of 50/s,
  );
  expect(await pictured(page)).toEqual([2, 64, 2048]);

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([Uint8Array.from(bytes)], "dog.png"));
      return dropped;
    },
    [...red],
  );
  await tileField(page, 16).dispatchEvent("drop", { dataTransfer });
  await game.part("board").dispatchEvent("drop", { dataTransfer });
  await expect.poll(() => pictured(page)).toEqual([2, 4, 16, 64, 2048]);
  await expect(game.dialog).toHaveCount(0);
  expect(sent).toEqual([]);
});

test("the link has the words and colours, for anyone", async ({ game, page, browser, site }) => {
  await game.open("embed.html");
  await makePets(game);
  await expect(page.getByText("but not your pictures")).toBeVisible();
  const friend = await someoneElse(browser, site, PHONE);
  await friend.page.goto(await page.locator("#link").inputValue());
  await friend.ready();
  await expect(friend.page).toHaveTitle("Pets <&>");
  expect(await faceOf(friend.part("tile").first())).toMatch(/Ant|Bee/);
  await expect(friend.page.locator("html")).toHaveCSS("background-color", "rgb(255, 238, 221)");
  await friend.page.context().close();
});

test("a link keeps its saves through a change, and another game has its own", async ({ game, page }) => {
  const savesUnder = async () => new URL(await page.locator("#link").inputValue()).searchParams.get("storage-key");
  await game.open("embed.html");
  const first = await savesUnder();
  await game.reload();
  await makePets(game);
  expect(await savesUnder()).toBe(first);
  await page.getByText("Rules and options", { exact: true }).click();
  await page.locator("[name=storage-key]").fill("mine");
  expect(await savesUnder()).toBe("mine");
  await button(page, "Garden").click();
  expect([first, "mine"]).not.toContain(await savesUnder());
});

test.describe("the zip", () => {
  test.use({ serviceWorkers: "allow" });

  test("plays from a folder, on a strict host and offline, and opens in the builder again", async ({
    game,
    page,
  }, info) => {
    await game.open("embed.html");
    await makePets(game);
    const photo = await picture(page, { width: 1200, height: 600, type: "image/jpeg" });
    await choose(page, "Choose a picture for 4", [file("photo.jpg", photo, "image/jpeg")]);
    await choose(page, "Choose a picture for 8", [file("logo.png", await picture(page, { width: 200, height: 50 }))]);
    await expect.poll(() => pictured(page)).toEqual([2, 4, 8]);
    const zip = await downloadZip(page);
    const files = unzipSync(zip);
    const top = async (path) => (await inspect(page, files[path], [[0.5, 0.1]])).colours[0][3];
    expect([await top("pictures/4.png"), await top("pictures/8.png")]).toEqual([255, 0]);
    expect(await inspect(page, files["pictures/4.png"])).toMatchObject({ width: 256, height: 256 });
    for (const [path, bytes] of Object.entries(files)) {
      mkdirSync(dirname(info.outputPath("pets", path)), { recursive: true });
      writeFileSync(info.outputPath("pets", path), bytes);
    }

    await page.goto(pathToFileURL(info.outputPath("pets/index.html")).href);
    await expectPets(game);
    expect((await game.call("hint")).direction).not.toBeNull();

    const host = await serve(info.outputPath());
    host.headers["content-security-policy"] = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
    await page.goto(`${host.url}pets/`);
    await expectPets(game);
    const played = await game.play(3);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(host.requests).not.toContain("pets/tilecade.standalone.js");
    host.close();
    await game.reload();
    expect(await game.state()).toEqual(played);
    await expectPets(game);

    await game.open("embed.html");
    await button(page, "Garden").click();
    await choose(page, "Open a zip", [file("pets.zip", zip, "application/zip")]);
    await expect.poll(() => pictured(page)).toEqual([2, 4, 8]);
    await expectPets(game);
  });
});

test("a zip opens however it was packed again, and a bad one leaves the work", async ({ game, page }) => {
  await game.open("embed.html");
  const design = data("v3/tilecade-design.json");
  const red = await picture(page);
  const open = (files) => choose(page, "Open a zip", [file("my.zip", files.length ? files : zipSync(files))]);
  await open({
    "Pets/tilecade-design.json": strToU8(`\ufeff${design}`.replaceAll("\n", "\r\n")),
    "Pets/pictures/2.png": red,
    "__MACOSX/Pets/._tilecade-design.json": strToU8("x"),
  });
  await expect.poll(() => pictured(page)).toEqual([2]);
  const changed = (changes) => ({
    "tilecade-design.json": strToU8(JSON.stringify({ ...JSON.parse(design), ...changes })),
  });
  for (const [files, cause] of [
    [red, "is not a zip of one game"],
    [{ "index.html": red }, "is not a zip of one game"],
    [{ "tilecade-design.json": red }, "cut short or damaged"],
    [changed({ version: 2 }), "needs a newer Tilecade"],
    [changed({ options: { onclick: "alert(1)" } }), "cut short or damaged"],
    [changed({ colours: { text: "red; x: y" } }), "cut short or damaged"],
    [{ ...changed({ title: "Other" }), "pictures/4.png": strToU8("x") }, "“pictures/4.png” is not a picture"],
  ]) {
    await open(files);
    await expect(page.locator("#zip-refused")).toHaveText(new RegExp(`^“my.zip” .*${cause}`));
  }
  await expectPets(game);
  expect(await game.state()).toMatchObject({ rows: 4, cols: 4 });
  expect(new URL(await page.locator("#link").inputValue()).search).toBe(String(data("v3/builder-link.txt")).trim());
});

test("a link that the builder has made before still opens", async ({ game }) => {
  await game.open(`frame.html${String(data("v3/builder-link.txt")).trim()}`);
  await expect(key(game)).toHaveText(["Ant", "Bee", "Cat"]);
  await expect(game.element.locator("[name=title]")).toHaveText("Pets <&>");
  await expect(game.part("daily")).toHaveCSS("background-color", "rgb(191, 63, 23)");
});

test("with no storage it says so, and still gives a link", async ({ game, page }) => {
  await page.addInitScript(() => (IDBFactory.prototype.open = () => JSON.parse("refused")));
  await game.open("embed.html");
  await button(page, "Bakery").click();
  await expect(page.getByText("This browser cannot keep your work")).toBeVisible();
  await expect(page.locator("#link")).toHaveValue(/game-title=Bakery/);
});

for (const locale of ["de", "ar"]) {
  test.describe(`on a small phone in ${locale}`, () => {
    test.use({ ...PHONE, viewport: { width: 320, height: 568 }, locale });

    test("it is translated, and nothing sticks out", async ({ game, page }) => {
      await game.open("embed.html");
      await page.locator("[data-starter=sky]").tap();
      await page.locator("summary").first().tap();
      await expect(key(game)).toHaveCount(11);
      await expect(page.locator("form")).not.toContainText(/Rules and options|Rows|Night sky/);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    });
  });
}
