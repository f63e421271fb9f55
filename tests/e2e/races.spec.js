// Whole races between two people, each with a browser of their own. The app's native tests have the rules.
import { addShareSheet, data, expect, Game, PHONE, someoneElse, test } from "./support/fixtures.js";

const verdict = (game) => game.part("result").locator(".verdict").innerText();

async function follow(game, link) {
  await game.page.goto("about:blank");
  await game.page.goto(link);
  await game.ready();
}

async function challenge(game) {
  await game.panel("Share");
  await game.button("Challenge a friend").click();
  const link = await game.sharedLink();
  await game.button("Close").click();
  return link;
}

async function crash(game) {
  while (await game.call("step"));
  return game.state();
}

const GAMES = {
  2048: { path: "", begin: (game) => game.play(25), end: (game) => game.play(), winner: "responder" },
  Snake: { path: "snake.html", begin: eatThree, end: crash, winner: "challenger" },
};

/** It steers straight for the fruit, which is safe while the snake is short. */
function eatThree(game) {
  return game.element.evaluate((game) => {
    while (game.state.level < 3 && game.state.status !== "over") {
      const [[row, col], [foodRow, foodCol]] = [game.state.body[0], game.state.food];
      const ways = [foodRow > row && "down", foodRow < row && "up", foodCol > col && "right", foodCol < col && "left"];
      const wanted = ways.filter(Boolean);
      if (!wanted.includes(game.state.heading)) [...wanted, "up", "left"].some((way) => game.turn(way));
      game.step();
    }
    return game.state;
  });
}

for (const [name, { path, begin, end, winner }] of Object.entries(GAMES)) {
  test(`a race of ${name} goes from challenge to rematch, and reads the same for all`, async ({
    game,
    browser,
    site,
  }) => {
    await game.open(path);
    const sent = await begin(game);
    const link = await challenge(game);
    await end(game);

    const friend = await someoneElse(browser, site, PHONE);
    await follow(friend, link);
    await expect(friend.text("Race: Friend")).toBeVisible();
    await expect(friend.element.locator(".rival")).toContainText(new RegExp(`To beat:?\\s*${sent.score}`));
    await expect(friend.element.locator(".best-box"), "a race sets no best").toBeHidden();
    const { score, rival } = await end(friend);
    expect(rival.score).toBe(sent.score);
    await expect(friend.part("result")).toContainText(`You: ${score}. Friend: ${sent.score}.`);
    // A finger that was still steering is ignored for a moment.
    await expect(async () => {
      await friend.button("Send result").tap();
      await expect(friend.dialog).toBeVisible({ timeout: 300 });
    }).toPass();
    const reply = await friend.sharedLink();

    const stranger = await someoneElse(browser, site);
    const result = `The ${winner} won Challenger: ${sent.score}. Responder: ${score}.`;
    for (const reader of [stranger, friend, game]) {
      await follow(reader, reply);
      await expect.poll(async () => (await verdict(reader)).replace(/\s+/g, " ")).toBe(result);
      await expect(reader.part("result").locator(".main:visible")).toHaveText("Rematch");
    }
    await game.panel("My games");
    await expect(game.dialog.locator(".games > li")).toHaveCount(1);
    await game.button("Close").click();

    await game.button("Rematch").click();
    const again = await end(game);
    await game.button("Challenge a friend").click();
    await follow(friend, await game.sharedLink());
    await expect(friend.element.locator(".rival")).toContainText(`${again.score}`);
    await Promise.all([friend, stranger].map(({ page }) => page.context().close()));
  });
}

test("a challenge from an iframe, and a pasted reply, give the same result", async ({ game, page, site }) => {
  await game.host(`<iframe src="frame.html?game=2048" width="540" height="630"></iframe>`, "");
  const framed = new Game(page, site, page.frameLocator("iframe").locator("game-2048"));
  await framed.ready();
  const sent = await framed.play(30);
  await follow(game, await challenge(framed));
  await game.play(2);
  await game.button("Finish").click();
  await expect(game.text(`Finish here? You: `)).toContainText(`Friend: ${sent.score}.`);
  await game.element.locator(".notice").getByRole("button", { name: "Finish" }).click();
  const { score, over } = await game.state();
  expect(over).toBe(true);
  await game.button("Send result").click();
  const message = `${await game.dialog.locator(".boast").textContent()}\n${await game.sharedLink()}!`;

  await game.restart({});
  await game.call("openLink", "");
  await game.panel("Import and backup");
  await game.dialog.getByLabel("Or paste it here").fill(message);
  await game.button("Import").click();
  await game.button("See the result").click();
  expect(await verdict(game)).toContain(`Challenger: ${sent.score}. Responder: ${score}.`);
});

test("a reply of b944d36 shows its one game, and names no winner", async ({ game }) => {
  const links = String(data("v2/b944d36/links.txt"));
  for (const [name, path] of [
    ["2048", ""],
    ["snake", "snake.html"],
  ]) {
    const [, score, link] = links.match(new RegExp(`${name} reply (\\d+) (\\S+)`));
    await game.open(path + link);
    await expect(game.part("result")).toContainText(`Responder: ${score}`);
    await expect(game.text("names no winner")).toBeVisible();
    await expect(game.button("Rematch")).toBeVisible();
  }
});

test("a challenge and a reply go to the share sheet with no picture, and can always be copied", async ({
  game,
  page,
}) => {
  await addShareSheet(page);
  await game.open();
  await game.play();
  const send = async () => {
    const link = await game.sharedLink();
    await game.dialog.getByRole("button", { name: "Share", exact: true }).click();
    await page.waitForFunction(() => window.shared);
    expect(await page.evaluate(() => window.shared)).toEqual({ text: expect.stringContaining(link) });
    await page.evaluate(() => delete window.shared);
    await game.button("Copy link").click();
    await expect(game.text("Copied")).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
    return link;
  };
  await game.panel("Share");
  await game.button("Challenge a friend").click();
  await game.call("openLink", await send());
  await game.play();
  await game.button("Send result").click();
  await send();
});
