import { test } from "./support/fixtures.js";
import { runMonkey } from "./support/monkey.js";

test("the DOM, the model and the save agree whatever the monkey does", async ({ context, site }) => {
  test.setTimeout(180_000);
  await runMonkey(context, site.url, { seed: 1, actions: 1500 });
});
