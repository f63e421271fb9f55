import { test } from "./support/fixtures.js";
import { runMonkey } from "./support/monkey/driver.js";
import { PLAN_2048 } from "./support/monkey/plan-2048.js";
import { PLAN_SNAKE } from "./support/monkey/plan-snake.js";

for (const [name, plan, actions] of [
  ["2048", PLAN_2048, 1500],
  ["Snake", PLAN_SNAKE, 500],
]) {
  test(`the screen, the model and the save of ${name} agree whatever the monkey does`, async ({ context, site }) => {
    test.setTimeout(180_000);
    await runMonkey(context, site.url, { plan, seed: 1, actions });
  });
}
