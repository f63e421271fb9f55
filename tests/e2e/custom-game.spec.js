// A page's own title, faces, pictures and colours.
import { isDark } from "../../www/builder/colours.js";
import { addShareSheet, expect, MODULE, test } from "./support/fixtures.js";
import { colourOf, faceOf, inspect, picture } from "./support/pictures.js";
import { serve } from "./support/server.js";

const CAKES = `game-title="Cakes" tiles="Egg, 🧁,,Tart,e,f,g,h,i,Pie,Feast"`;
const RED = [255, 0, 0, 255];

const tile = (game, value) => game.part(`tile-${value}`).last();
const key = (game) => game.element.getByRole("list", { name: "The tiles, in order" }).getByRole("listitem");
const set = (game, name, value) =>
  game.element.evaluate((game, [name, value]) => game.setAttribute(name, value), [name, value]);

/** The picture that Share sends. */
async function sharedPicture(game) {
  await game.panel("Share");
  await game.dialog.getByRole("button", { name: "Share", exact: true }).click();
  await game.page.waitForFunction(() => window.shared);
  return Buffer.from(await game.page.evaluate(async () => [...(await window.shared.files[0].bytes())]));
}

test("faces show on the board and in a key, and follow the attribute without ending the game", async ({
  game,
  site,
}) => {
  await game.embed();
  expect(site.requests.filter((path) => path.includes("custom-game"))).toEqual([]);
  await game.embed(`${CAKES} board=123c000000000000`);
  const faces = () => Promise.all([2, 4, 8, 4096].map((value) => faceOf(tile(game, value))));
  expect(await faces()).toEqual(["Egg", "🧁", null, null]);
  await expect(key(game)).toHaveText(["Egg", "🧁", "8", "Tart", "e", "f", "g", "h", "i", "Pie", "Feast"]);
  await expect(game.element.locator("[name=title]")).toHaveText("Cakes");

  const played = await game.play(1);
  await set(game, "tiles", "一，二、三");
  expect([await faces(), await game.state()]).toEqual([["一", "二", "三", null], played]);
  await game.element.evaluate((game) => ["tiles", "game-title"].forEach((name) => game.removeAttribute(name)));
  expect(await faces()).toEqual([null, null, null, null]);
  await expect(key(game)).toHaveCount(0);
  await expect(game.element.locator("[name=title]")).toHaveText("2048");
});

test("a game that had none takes them later, and keeps them when it is put back in the page", async ({ game }) => {
  await game.embed("board=1000000000000000");
  await set(game, "tiles", "Egg");
  await expect.poll(() => faceOf(tile(game, 2))).toBe("Egg");
  await game.element.evaluate(async (game) => {
    game.remove();
    await new Promise(setTimeout);
    document.body.append(game);
  });
  expect(await faceOf(tile(game, 2))).toBe("Egg");
  await expect(key(game)).toHaveText(["Egg"]);
});

test("speech, hints, the result, replays, My games and shared text have the names", async ({ game, page }) => {
  await addShareSheet(page);
  await game.embed(`${CAKES} board=aa10000000000000 storage-key=k`);
  await expect(game.element.getByRole("cell").nth(2)).toHaveText("Egg (2)");
  expect((await game.call("hint")).reason).toContain("It makes Feast (2048).");
  await page.keyboard.press("ArrowLeft");
  await expect(game.element.locator(".speech")).toContainText("Joined into Feast (2048).");
  await expect(game.part("result")).toContainText(/^\s*Cakes\s*You made Feast \(2048\)!/);
  await game.panel("My games");
  expect(await faceOf(game.element.locator(".games .chip"))).toBe("Feast");
  await game.button("Replay").click();
  await expect.poll(() => faceOf(game.element.locator(".staged [part~=tile]").first())).toMatch(/Pie|Egg|Feast|🧁/);
  await game.call("closePanel");
  await sharedPicture(game);
  expect(await page.evaluate(() => window.shared.text)).toContain("A score of 2,048 in Cakes.");
});

test("a puzzle's and Snake's shared text name the game", async ({ game }) => {
  await game.embed(`${CAKES} board=3300000000000000 goal=16`);
  await game.panel("Share");
  await expect(game.text("Cakes · Make Tart (16).")).toBeVisible();
  await game.embed(CAKES);
  await game.choose("First steps");
  await game.page.keyboard.press("ArrowLeft");
  await expect(game.text(/Bring the Egg \(2s\) together/)).toBeVisible();
  await game.embed(`game-title="Worm {0}" tiles=a lang=de`, "game-snake");
  await expect(game.element.locator("[name=title]")).toHaveText("Worm {0}");
  await expect(game.element.locator(".face-key")).toBeHidden();
});

test("words fit their tile in any script, and again when the page's font changes", async ({ game }) => {
  const faces = [
    ...["W", "Wedding cake", "Donaudampfschifffahrtsgesellschaft", "W".repeat(40), "كعكة الزفاف الكبيرة"],
    ...["イチゴのショートケーキ", "ขนมเค้กแต่งงาน", "👨‍👩‍👧‍👦", "🍎🍐🍊🍋🍌", "a b c d e f g h i j k l m n o p q r"],
  ];
  await game.embed(`tiles="${faces.join(",")}" board=123456789a000000`);
  const misfits = () =>
    game.part("tile").evaluateAll((tiles) =>
      tiles.flatMap((tile) => {
        const { content, font } = getComputedStyle(tile, "::before");
        const twin = document.body.appendChild(document.createElement("pre"));
        twin.textContent = JSON.parse(content.replaceAll("\\a ", "\\n"));
        Object.assign(twin.style, { font, width: "max-content" });
        const side = Math.max(twin.offsetWidth, twin.offsetHeight);
        twin.remove();
        return side > 92 || side < 50 ? [[content, side]] : [];
      }),
    );
  expect(await misfits()).toEqual([]);
  await game.element.evaluate((game) => game.style.setProperty("--tilecade-font", "DejaVu Sans, Verdana"));
  await expect.poll(misfits).toEqual([]);
});

test("all of it stays text, under a strict policy", async ({ game, page, site }) => {
  site.headers["content-security-policy"] =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'; trusted-types tilecade";
  const faces = [`"}*{`, "<b>", "\\", "{0}"];
  const folder = `a");x(/`;
  site.files.set(`a%22);x(/32.png`, await picture(page));
  await game.embed(`board=1234500000000000`);
  await set(game, "game-title", "<img src=x>");
  await set(game, "tiles", faces.join(","));
  await set(game, "pictures", `${folder}{value}.png`);
  await expect(key(game)).toHaveText([...faces, "32"]);
  for (const [index, face] of faces.entries()) expect(await faceOf(tile(game, 2 << index))).toBe(face);
  expect(await colourOf(tile(game, 32))).toEqual(RED);
  await expect(game.element.locator("[name=title]")).toHaveText("<img src=x>");
  expect([await game.events("securitypolicyviolation"), await game.events("game-error")]).toEqual([[], []]);
});

test("a bad attribute is named once, and the rest stay", async ({ game }) => {
  await game.embed(`game-title="${"x".repeat(41)}" tiles=Egg pictures="cakes/2.png" board=1000000000000000`);
  await set(game, "theme", "dark");
  expect((await game.events("game-error")).map(({ message }) => message)).toEqual([
    `The game-title attribute was ignored. “${"x".repeat(40)}…” is longer than the limit of 40 characters.`,
    "The pictures attribute was ignored. Its address needs {value} in it.",
  ]);
  await expect(game.element.locator("[name=title]")).toHaveText("2048");
  expect(await faceOf(tile(game, 2))).toBe("Egg");
});

test("the game plays with numbers if the code for faces does not come", async ({ game, site }) => {
  site.rewrite = (path, reply) => path.includes("custom-game") && (reply.status = 404);
  await game.embed(CAKES);
  expect((await game.play(2)).moves).toBe(2);
  expect(await game.events("game-error")).toEqual([{ message: expect.stringContaining("custom-game.js") }]);
});

test("pictures come before any move, and one that is missing leaves its face", async ({ game, page, site }) => {
  site.headers["cache-control"] = "no-store";
  const red = await picture(page);
  for (const value of [2, 8, 2048, 4096]) site.files.set(`cakes/${value}.png`, red);
  site.files.set("cakes/16.png", "<!doctype html>");
  await game.embed(`${CAKES} pictures="cakes/{value}.png" board=2214bb0000000000 seed=a`);
  const asked = () => site.requests.filter((path) => path.startsWith("cakes/"));
  await expect.poll(asked).toContain("cakes/8192.png");
  await expect(game.element.locator(".face-key [data-picture]")).toHaveCount(4);
  expect([await colourOf(tile(game, 2)), await faceOf(tile(game, 16))]).toEqual([RED, "Tart"]);
  expect(await colourOf(tile(game, 16))).not.toEqual(RED);
  const before = asked();
  await game.call("move", "left");
  await game.settle();
  expect([await colourOf(tile(game, 8)), await colourOf(tile(game, 4096))]).toEqual([RED, RED]);
  expect(asked()).toEqual(before);
});

test("a move with pictures takes no more layouts than one with numbers", async ({ game, page, site }) => {
  const red = await picture(page);
  for (const value of [2, 4, 8, 16]) site.files.set(`${value}.png`, red);
  // A screen reader is told after a timer, which would add a layout to some moves and not others.
  await page.addInitScript(() => (window.setTimeout = () => 0));
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const count = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "LayoutCount").value;
  const layouts = async (attributes, pictures) => {
    await game.embed(`seed=a ${attributes}`);
    await expect(game.element.locator(".face-key [data-picture]")).toHaveCount(pictures);
    await game.settle();
    const before = await count();
    for (let move = 0; move < 5; move++) await game.play(1).then(() => game.settle());
    return (await count()) - before;
  };
  expect(await layouts(`pictures="{value}.png"`, 4)).toBeLessThanOrEqual(await layouts("", 0));
});

test("the shared picture has the pictures, or the words where another site keeps them", async ({ game, page }) => {
  await addShareSheet(page);
  const other = await serve();
  other.files.set("2.png", await picture(page));
  const firstTile = async () => {
    await game.embed(`tiles=█ pictures="${other.url}{value}.png" board=1000000000000000`);
    await expect(game.element.locator(".face-key [data-picture]")).toHaveCount(1);
    return (await inspect(page, await sharedPicture(game), [[130 / 720, 210 / 800]])).colours[0];
  };
  expect(await firstTile()).toEqual([0x14, 0x0f, 0x0a, 255]);
  other.headers["access-control-allow-origin"] = "*";
  expect(await firstTile()).toEqual(RED);
  other.close();
});

test("a tile keeps its parts for as long as it is seen", async ({ game }) => {
  const style = `<style>::part(tile) { border-radius: 50% } ::part(tile-2) { background: rgb(1, 2, 3) }</style>`;
  await game.host(`<game-2048 board=1100000000000000 seed=a></game-2048>`, MODULE + style);
  await game.ready();
  const seenAfter = (method, ...values) =>
    game.element.evaluate(
      (game, [method, values]) => {
        game[method](...values);
        const shown = [...game.shadowRoot.querySelectorAll(".tiles > *")].filter((tile) => tile.checkVisibility());
        return shown.map((tile) => {
          const { borderRadius, backgroundColor } = getComputedStyle(tile);
          return borderRadius === "50%" && (backgroundColor === "rgb(1, 2, 3)") === (tile.textContent === "2");
        });
      },
      [method, values],
    );
  expect(await seenAfter("move", "left")).toEqual([true, true, true, true]);
  expect(await seenAfter("undo")).toEqual([true, true, true]);
});

test("the three colours reach every button, card and panel, until the player chooses another theme", async ({
  game,
}) => {
  const style = "--tilecade-text: #0000f0; --tilecade-surface: #d0d0ff; --tilecade-accent: #000080";
  /** Every one of those colours, and any mix of them with black or white, has as much red as green. */
  const strangers = () =>
    game.element.evaluate((game) => {
      const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
      const isStranger = (colour) => {
        pen.clearRect(0, 0, 1, 1);
        pen.fillStyle = colour;
        pen.fillRect(0, 0, 1, 1);
        const [red, green] = pen.getImageData(0, 0, 1, 1).data;
        return Math.abs(red - green) > 1;
      };
      const parts = "button, .tools, .score-box, .result, .board, .caption, .coach, .notice, dialog, h2, label, select";
      return [...game.shadowRoot.querySelectorAll(parts)]
        .filter((node) => node.checkVisibility())
        .filter((node) => ["color", "backgroundColor"].some((name) => isStranger(getComputedStyle(node)[name])))
        .map((node) => node.outerHTML.slice(0, 80));
    });
  for (const theme of ["classic", "dark"]) {
    await game.embed(`style="${style}" theme=${theme} board=aa00000000000000`);
    await game.call("hint");
    expect(await strangers()).toEqual([]);
    await game.call("move", "left");
    await expect(game.part("result")).toHaveCSS("background-color", "rgb(0, 0, 128)");
    for (const panel of ["Play", "Settings", "My games", "Share"]) {
      await game.panel(panel);
      expect(await strangers(), panel).toEqual([]);
      await game.call("closePanel");
    }
  }
  await game.panel("Settings");
  await game.dialog.getByRole("radio", { name: "Light" }).check();
  await expect(game.dialog).toHaveCSS("background-color", "rgb(250, 248, 239)");
  await game.embed(`style="${style}" theme=contrast`);
  await expect(game.element.locator(".tools")).toHaveCSS("background-color", "rgb(0, 0, 0)");
});

test("--tilecade-button reaches every button around the board", async ({ game }) => {
  await game.embed(`style="--tilecade-button: #123; --tilecade-button-text: #fed" board=aa00000000000000`);
  await game.call("move", "left");
  const looks = await game.element.getByRole("button").evaluateAll((buttons) =>
    buttons.map((button) => {
      const ground = button.closest(".tools") ?? button;
      return `${getComputedStyle(ground).backgroundColor} ${getComputedStyle(button).color}`;
    }),
  );
  expect([looks.length, ...new Set(looks)]).toEqual([9, "rgb(17, 34, 51) rgb(255, 238, 221)"]);
});

test("a link's background gets the tiles that the builder would give it", async ({ game }) => {
  for (const surface of ["ff70ff", "007f00", "ff0000", "202060"]) {
    await game.open(`frame.html?surface=${surface}`);
    await expect(game.element).toHaveAttribute("theme", isDark({ surface: `#${surface}` }) ? "dark" : "classic");
  }
});

test("only a change of names translates the game again", async ({ game, page }) => {
  await game.embed("tiles=Egg,Bun");
  await expect(key(game)).toHaveText(["Egg", "Bun"]);
  await page.evaluate(() => addEventListener("game-look", () => (window.hasNewLook = true)));
  await game.call("setAttribute", "link-base", "elsewhere");
  expect(await page.evaluate(() => window.hasNewLook)).toBeUndefined();
  await game.call("setAttribute", "game-title", "Cakes");
  await expect(game.text("Cakes").first()).toBeVisible();
});

test("frame.html takes words and colours but no pictures, and what it shares opens in that game", async ({
  game,
  page,
  site,
}) => {
  const query = "game-title=Cakes&tiles=Egg,Bun&text=112233&surface=%23ffeedd&pictures=p/{value}.png&help=off";
  await game.open(`frame.html?${query}`);
  await expect(page).toHaveTitle("Cakes");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Cakes");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(255, 238, 221)");
  await expect(game.part("score")).toHaveCSS("color", "rgb(17, 34, 51)");
  await expect(game.part("hint")).toBeHidden();
  const played = await game.play(5);
  await game.panel("Share");
  const link = await game.sharedLink();
  await game.call("newGame");
  await page.goto("about:blank");
  await page.goto(link);
  await game.ready();
  expect((await game.state()).cells).toEqual(played.cells);
  await expect(key(game)).toHaveText(["Egg", "Bun"]);
  expect(site.requests.filter((path) => path.startsWith("p/"))).toEqual([]);

  await game.host(
    `<script>const heard = []; onmessage = ({ data }) => heard.push(data.detail.message)</script>
    <iframe src="frame.html?accent=url(x)"></iframe>`,
    "",
  );
  await expect.poll(() => page.evaluate("heard.join()")).toContain("“url(x)” is not six hex digits");
});
