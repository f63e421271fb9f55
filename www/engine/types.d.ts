/** Both games and the coach, with no page. A bad argument throws an `Error` that names the cause. */

import type { Direction, Game2048State, GameSnakeState, Hint, Review } from "../types.js";

export type { Direction, Hint, Review };

/** The attributes of `<game-2048>` that decide its game. */
export interface Game2048Options {
  seed?: string;
  rows?: number;
  cols?: number;
  fours?: 10 | 50;
  mode?: "classic" | "power-ups" | "sprint";
  board?: string;
  goal?: number;
  maxMoves?: number;
}

export class Game2048 {
  constructor(options?: Game2048Options);
  /** Reads any format that `importGame()` reads, except a backup. */
  static import(input: string | Uint8Array): Game2048;
  /** A new snapshot each time. */
  readonly state: Omit<Game2048State, "best" | "time" | "rival">;
  /** Returns whether anything moved. */
  move(direction: Direction): boolean;
  undo(): boolean;
  redo(): boolean;
  usePowerUp(kind: "undo"): boolean;
  usePowerUp(kind: "swap", a: number, b: number): boolean;
  usePowerUp(kind: "clear", value: number): boolean;
  /** What that slide would give before its new tile, or `null` if it cannot be played. */
  peek(direction: Direction): { cells: number[]; points: number } | null;
  legalMoves(): Direction[];
  /** The copy gets the same new tiles as this game would. It costs the same at any move. */
  clone(): Game2048;
  exportGame(format?: "tilecade" | "vrs" | "board"): string;
}

/** What that slide makes of any cells, given row by row, or `null` if nothing moves. It adds no new tile. */
export function slide(
  cells: readonly number[],
  cols: number,
  direction: Direction,
): { cells: number[]; points: number } | null;

export class Coach {
  private constructor();
  /** With options, it loads only what such games need. */
  static load(options?: Game2048Options): Promise<Coach>;
  /**
   * What `hint()` gives, in English. It does not mark the game assisted. With `goal` it plays for that tile: the safest
   * way, and of ways about as safe the shortest. Without it, it plays to last, or in an endgame for its goal.
   */
  advise(game: Game2048, options?: { goal?: number }): Hint;
  /** What `review()` gives, in English. */
  review(game: Game2048): Review;
}

/** The attributes of `<game-snake>` that decide its game. */
export interface SnakeOptions {
  seed?: string;
  rows?: number;
  cols?: number;
  walls?: "solid" | "wrap";
  speed?: number;
  pace?: "rising" | "steady";
  fruit?: 1 | 3 | 5;
  mode?: GameSnakeState["mode"];
}

export class Snake {
  constructor(options?: SnakeOptions);
  static import(text: string): Snake;
  /** A new snapshot each time. Between steps, `status` is `paused`. */
  readonly state: Omit<GameSnakeState, "best" | "rival">;
  /** Queues a turn. Returns whether it was taken. */
  turn(direction: Direction): boolean;
  /** Advances one tick, unless the game has ended. Returns whether it did. */
  step(): boolean;
  clone(): Snake;
  exportGame(): string;
}
