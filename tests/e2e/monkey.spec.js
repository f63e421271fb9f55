import { test } from "./support/fixtures.js";
import { runMonkey } from "./support/monkey.js";

for (const seed of [1, 2]) {
  test(`the DOM, the model and the save agree whatever monkey ${seed} does`, async ({ context, site }) => {
    test.setTimeout(180_000);
    await runMonkey(context, site.url, { seed, actions: 1500 });
  });
}
