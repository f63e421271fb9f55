// embed.html: an owner makes a game of their own, and takes it to their site.

import { Builder } from "./builder.js";
import { translateBuilder } from "./words.js";

void translateBuilder().then(() => new Builder().start());
