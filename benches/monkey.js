// A long run of the monkey that the tests run briefly. Usage: monkey [ACTIONS [FIRST_SEED]]
import { runMonkey } from "../tests/e2e/support/monkey.js";
import { withBrowser } from "./support.js";

/** Each seed starts with empty storage, so that a fault can be repeated in a few minutes. */
const ACTIONS_A_SEED = 5000;

export default (total = 100_000, firstSeed = 100) =>
  withBrowser(async ({ locate, newContext }) => {
    const url = await locate();
    for (let done = 0, seed = Number(firstSeed); done < total; done += ACTIONS_A_SEED, seed++) {
      const [context, actions] = [await newContext(), Math.min(ACTIONS_A_SEED, total - done)];
      await runMonkey(context, url, { seed, actions });
      await context.close();
      console.log(`${done + actions} of ${total} actions, with no fault.`);
    }
  });
