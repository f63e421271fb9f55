// A long run of the monkey that the tests run briefly. Usage: monkey [ACTIONS [FIRST_SEED]]
import { runMonkey } from "../tests/e2e/support/monkey/driver.js";
import { PLAN_2048 } from "../tests/e2e/support/monkey/plan-2048.js";
import { PLAN_SNAKE } from "../tests/e2e/support/monkey/plan-snake.js";
import { withBrowser } from "./support.js";

/** Each seed starts with empty storage, so that a fault can be repeated in a few minutes. */
const ACTIONS_A_SEED = 5000;

export default (total = 100_000, firstSeed = 100) =>
  withBrowser(async ({ locate, newContext }) => {
    const url = await locate();
    for (let done = 0, seed = Number(firstSeed); done < total; done += ACTIONS_A_SEED, seed++) {
      const [context, actions] = [await newContext(), Math.min(ACTIONS_A_SEED, total - done)];
      // Every third seed plays Snake.
      await runMonkey(context, url, { plan: seed % 3 === 0 ? PLAN_SNAKE : PLAN_2048, seed, actions });
      await context.close();
      console.log(`${done + actions} of ${total} actions, with no fault.`);
    }
  });
