import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, Game, test as base } from "./support/fixtures.js";
import { DIST, ROOT } from "./support/server.js";

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const caches = (page) => page.evaluate(async () => (await caches.keys()).length);

/** Asks for an update, and returns what became of it. */
const update = (page) =>
  page.evaluate(async () => {
    const { installing, waiting, active } = await (await navigator.serviceWorker.ready).update();
    const worker = installing ?? waiting ?? active;
    while (!["activated", "redundant"].includes(worker.state))
      await new Promise((next) => (worker.onstatechange = next));
    return worker.state;
  });

/** Bundles a next release, in which every wasm file and New game's text differ. */
function buildNextRelease(folder) {
  const [stage, dist] = [join(folder, "stage"), join(folder, "dist")];
  cpSync(join(ROOT, "target/stage/bundling"), stage, { recursive: true });
  for (const name of readdirSync(join(stage, "build")).filter((name) => name.endsWith(".wasm"))) {
    const path = join(stage, "build", name);
    // An empty custom section, named "2".
    appendFileSync(path, Uint8Array.of(0, 2, 1, 50));
  }
  const english = join(stage, "build/english.js");
  writeFileSync(english, readFileSync(english, "utf8").replace("= New game", "= Next One"));
  execFileSync(process.execPath, [
    join(ROOT, "xtask/bundle/main.js"),
    stage,
    join(ROOT, "target/stage/minified"),
    dist,
  ]);
  return dist;
}

const test = base.extend({
  nextRelease: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    ({}, use, { project, workerIndex }) => use(buildNextRelease(join(project.outputDir, `release-${workerIndex}`))),
    { scope: "worker" },
  ],
});

// One worker runs these in turn, so the next release is built once.
test.describe.configure({ mode: "default" });
test.use({ serviceWorkers: "allow" });

test("the site is installable, and an embed registers nothing", async ({ game, page }) => {
  await game.embed();
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  await game.open();
  await installed(page);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito")).toEqual([]);
});

test("the coach is not downloaded until it is used, and then works offline, in the next release too", async ({
  game,
  page,
  site,
  nextRelease,
}) => {
  await game.open();
  await installed(page);
  expect(site.requests.filter((path) => /coach.*wasm|network/.test(path))).toEqual([]);
  await game.call("hint");
  site.folder = nextRelease;
  expect(await update(page)).toBe("activated");
  site.close();
  await game.reload();
  await expect(game.button("Next One")).toBeVisible();
  expect(await game.call("move", (await game.call("hint")).direction)).toBe(true);
});

test("a coach that was used before the site had installed works offline too", async ({ game, page, site }) => {
  site.rewrite = (path, reply) => path === "sw.js" && (reply.status = 503);
  await game.open();
  await game.call("hint");
  site.rewrite = () => {};
  await game.reload();
  await installed(page);
  site.close();
  await game.reload();
  expect((await game.call("hint")).direction).not.toBeNull();
});

test("after one visit, both games and their panels work offline", async ({ game, page, site }) => {
  await game.open();
  await installed(page);
  const played = await game.play(10);
  site.close();
  await game.open("?from=home");
  expect(await game.state()).toEqual(played);
  await expect(game.call("hint"), "it has not been used yet").rejects.toThrow("needs a download");
  await game.panel("My games");
  await game.open("snake.html");
  await game.panel("Settings");
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("only the languages that are used are fetched, and those work offline", async ({ game, page, site }) => {
    const languages = (paths) => [
      ...new Set(paths.flatMap((path) => path.match(/([\w-]+?)(-\w{8})?\.txt/)?.[1] ?? [])),
    ];
    const kept = () =>
      page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url));
    await game.open("snake.html");
    await installed(page);
    await expect.poll(async () => (await kept()).filter((url) => url.includes("zh-Hans")).length).toBe(2);
    const choose = async (lang, title) => {
      for (const control of ["[data-action=menu]", "[data-action=settings]"])
        await game.element.locator(control).click();
      await game.dialog.locator("[name=lang]").selectOption(lang);
      await expect(page).toHaveTitle(title);
    };
    await choose("ru", "Змейка");
    expect(languages(site.requests).sort()).toEqual(["en", "ru", "zh-Hans"]);
    site.close();
    await game.reload();
    await expect(page).toHaveTitle("Змейка");
    await choose("zh-Hans", "贪吃蛇");
  });
});

test("an update arrives whole, and does not interrupt a game", async ({ game, page, site, context, nextRelease }) => {
  await game.open();
  await installed(page);
  await game.play(10);

  site.folder = nextRelease;
  site.rewrite = (path, reply) => path === "tilecade.js" && (reply.body = readFileSync(join(DIST, path)));
  expect(await update(page), "a half-deployed release").toBe("redundant");
  site.rewrite = () => {};
  expect(await update(page)).toBe("activated");

  // The open page goes on with its own release, whose files the server no longer has.
  const played = await game.play(5);
  const second = new Game(await context.newPage(), site);
  await second.open();
  await expect(second.part("new-game")).toHaveText("Next One");
  await game.panel("My games");
  await expect(game.part("new-game")).toHaveText("New game");
  await second.page.close();

  site.close();
  await game.reload();
  await expect(game.part("new-game")).toHaveText("Next One");
  expect(await game.state()).toEqual(played);
  await game.reload();
  await expect.poll(() => caches(page)).toBe(1);
});

test("the first visit after a deployment goes over to the new release, if play has not begun", async ({
  game,
  page,
  site,
  nextRelease,
}) => {
  await game.open();
  await installed(page);
  const played = await game.play(5);
  await page.goto("about:blank");
  site.folder = nextRelease;
  await page.goto(site.url);
  await expect(game.button("Next One")).toBeVisible({ timeout: 20_000 });
  await game.ready();
  expect(await game.state()).toEqual(played);
  expect((await game.call("hint")).direction).not.toBeNull();
});

test("an embed with the old release in its HTTP cache never mixes the two", async ({ game, site, nextRelease }) => {
  let lifetime = 3600;
  site.rewrite = (path, reply) =>
    (reply.headers["cache-control"] = path.endsWith(".html") ? "no-store" : `max-age=${lifetime}`);
  await game.embed("storage-key=k");
  const played = await game.play(10);
  site.folder = nextRelease;
  lifetime = 0;
  await game.embed("storage-key=k");
  await expect(game.part("new-game")).toHaveText("New game");
  await game.page.evaluate(() => fetch("tilecade.js", { cache: "reload" }).then((response) => response.text()));
  await game.embed("storage-key=k");
  await expect(game.part("new-game")).toHaveText("Next One");
  expect(await game.state()).toEqual(played);
});

test("a host that redirects to names without .html works offline", async ({ game, page, site }) => {
  site.files.set("snake", readFileSync(join(DIST, "snake.html")));
  site.rewrite = (path, reply) => {
    if (path === "snake.html") Object.assign(reply, { status: 308, headers: { location: "snake" } });
    if (path === "snake") reply.headers["content-type"] = "text/html";
  };
  await game.open("snake.html");
  await installed(page);
  site.close();
  await game.reload();
  expect([page.url(), (await game.state()).status]).toEqual([`${site.url}snake`, "ready"]);
});

test("a new release is not installed with the old release's HTML", async ({ game, page, site, nextRelease }) => {
  await game.open();
  await installed(page);
  site.folder = nextRelease;
  site.files.set("index.html", readFileSync(join(DIST, "index.html")));
  expect(await update(page)).toBe("redundant");
  site.files.clear();
  expect(await update(page)).toBe("activated");
});

test("a page whose coach has gone with a deployment recovers by its Reload button", async ({
  game,
  page,
  site,
  nextRelease,
}) => {
  await game.open();
  await installed(page);
  const played = await game.play(5);
  site.folder = nextRelease;
  await page.evaluate(() => (navigator.serviceWorker.oncontrollerchange = () => (window.isUpdated = true)));
  await page.keyboard.press("c");
  await page.waitForFunction(() => window.isUpdated);
  await game.button("Reload").click();
  await expect(game.button("Next One")).toBeVisible();
  expect(await game.state()).toEqual(played);
  expect((await game.call("hint")).direction).not.toBeNull();
});
