/** Importing this module defines `<game-2048>` and `<game-snake>`. It exports types only. */

import type { Hint, Review } from "./build/answers.js";
export * from "./build/answers.js";

export type Direction = "up" | "down" | "left" | "right";

export interface Game2048State {
  rows: number;
  cols: number;
  /** Tile values row by row, 0 for empty. */
  cells: number[];
  score: number;
  /** The best for this size and spawn rule. Assisted games have their own. */
  best: number;
  moves: number;
  /** The board holds 2048 or more, or the goal of a sprint or a puzzle. */
  won: boolean;
  over: boolean;
  assisted: boolean;
  mode: "classic" | "power-ups" | "sprint" | "puzzle";
  powerUps: { undo: number; swap: number; clear: number } | null;
  /** A sprint's milliseconds so far. */
  time: number | null;
  /** The rival, at this point in a race. */
  rival: { score: number; moves: number; cells: number[] } | null;
  daily: Daily<number> | null;
}

/** The day whose game is on the screen. */
export interface Daily<Figure extends number | null> {
  number: number;
  /** As `YYYY-MM-DD`. */
  date: string;
  par: Figure;
  /** Those of the day's result, or 0 until it has one. */
  stars: Figure;
}

export type Cell = readonly [row: number, col: number];

export interface GameSnakeState {
  rows: number;
  cols: number;
  /** Head first. */
  body: Cell[];
  /** The first of `foods`. */
  food: Cell | null;
  /** With portals, the two of a pair are together. */
  foods: Cell[];
  obstacles: Cell[];
  heading: Direction;
  score: number;
  best: number;
  level: number;
  /** Ticks a second. */
  speed: number;
  status: "ready" | "running" | "paused" | "over" | "won";
  mode: "classic" | "obstacles" | "portals" | "peaceful";
  /** The rival, at this point in a race. */
  rival: { score: number; body: Cell[] } | null;
  daily: Daily<null> | null;
}

/** All of these bubble and are composed. */
export interface TilecadeEventMap<State> {
  "game-change": CustomEvent<State>;
  "game-win": CustomEvent<State>;
  "game-over": CustomEvent<State>;
  /** The player has gone back to their own game from one that `openLink` opened. */
  "game-link-close": CustomEvent<State>;
  /** The theme or language in use has been decided, or has changed. */
  "game-look": CustomEvent<{ theme: "classic" | "dark" | "contrast"; lang: string }>;
  /** The menu or another panel has opened, or the last has closed. */
  "game-panel": CustomEvent<{ open: boolean }>;
  /** Another number of panels is open, each of which led to the next. */
  "game-panel-depth": CustomEvent<{ depth: number }>;
  "game-error": CustomEvent<{ message: string }>;
}

export interface TilecadeElement<State> extends HTMLElement {
  /** Resolves once the game is playable, and rejects if it cannot start. */
  readonly ready: Promise<void>;
  /** A plain snapshot. It is `null` before `ready`, and after a failure. */
  readonly state: State;
  newGame(options?: { seed?: string; beside?: boolean }): void;
  closePanel(options?: { depth?: number }): void;
  /** Shows a shared game beside the player's own. An empty link goes back to theirs. */
  openLink(link: string): Promise<void>;
  /** Starts that game's seed and rules beside the player's own game, with it as the rival. */
  race(link: string): Promise<void>;

  addEventListener<Name extends keyof TilecadeEventMap<State>>(
    name: Name,
    listener: (this: this, event: TilecadeEventMap<State>[Name]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (this: this, event: HTMLElementEventMap[Name]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    name: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;

  removeEventListener<Name extends keyof TilecadeEventMap<State>>(
    name: Name,
    listener: (this: this, event: TilecadeEventMap<State>[Name]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(name: string, listener: (event: any) => unknown, options?: boolean | EventListenerOptions): void;
  removeEventListener(
    name: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | EventListenerOptions,
  ): void;
}

export interface Game2048Element extends TilecadeElement<Game2048State> {
  /** Returns whether anything moved. */
  move(direction: Direction): boolean;
  undo(): boolean;
  redo(): boolean;
  /** What that slide would give before its new tile, or `null` if it is blocked. */
  peek(direction: Direction): { cells: number[]; points: number } | null;
  /** Returns whether it was used. `a` and `b` are indexes into `cells`. */
  usePowerUp(kind: "undo"): boolean;
  usePowerUp(kind: "swap", a: number, b: number): boolean;
  usePowerUp(kind: "clear", value: number): boolean;
  exportGame(format?: "tilecade" | "vrs" | "board"): string;
  /** Detects the format, and leaves the game at its last move. */
  importGame(input: string | Uint8Array): Promise<void>;
  /** Shows the best move on the board, and marks the game assisted. */
  hint(): Promise<Hint>;
  /** Grades the game up to its current move. It shows nothing, and marks nothing. */
  review(): Promise<Review>;
}

export interface GameSnakeElement extends TilecadeElement<GameSnakeState> {
  start(): void;
  pause(): void;
  /** Queues a turn without starting the clock. Returns whether it was taken. */
  turn(direction: Direction): boolean;
  /** Advances one tick while the clock is stopped. Returns whether it did. */
  step(): boolean;
  exportGame(): string;
}

/** A whole number, or its digits. */
type Whole = number | `${number}`;
type OneOf<Choice extends number> = Choice | `${Choice}`;

/** The attributes of both elements, as JSX takes them. */
export interface TilecadeAttributes {
  rows?: Whole;
  cols?: Whole;
  seed?: string;
  "storage-key"?: string;
  keys?: "focus" | "page";
  theme?: "classic" | "dark" | "contrast" | "auto" | "page";
  lang?: string;
  controls?: "full" | "minimal" | "none";
  /** Only 2048 has help. */
  help?: "auto" | "on" | "off";
  fullpage?: boolean | "";
  "link-base"?: string;
  "game-title"?: string;
}

export interface Game2048Attributes extends TilecadeAttributes {
  fours?: OneOf<10 | 50>;
  mode?: "classic" | "power-ups" | "sprint";
  board?: string;
  goal?: Whole;
  "max-moves"?: Whole;
  tiles?: string;
  pictures?: string;
}

export interface GameSnakeAttributes extends TilecadeAttributes {
  walls?: "solid" | "wrap";
  speed?: Whole;
  pace?: "rising" | "steady";
  fruit?: OneOf<1 | 3 | 5>;
  mode?: GameSnakeState["mode"];
  starter?: boolean | "";
}

/** React 19 listens for the event that is named after `on`, and passes it on as it is. */
type Listeners<State> = {
  [Name in keyof TilecadeEventMap<State> as `on${Name}`]?: (event: TilecadeEventMap<State>[Name]) => unknown;
};

/** Each may also be `undefined`, as React's own may under `exactOptionalPropertyTypes`. */
type Props<Given> = { [Name in keyof Given]?: Given[Name] | undefined };

// This adds to React's types where a project has them, and imports nothing, so that no project needs them.
// @ts-ignore React may be installed without its types.
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore The first two names are React's.
      "game-2048": DetailedHTMLProps<HTMLAttributes<Game2048Element>, Game2048Element> &
        Props<Game2048Attributes & Listeners<Game2048State>>;
      // @ts-ignore The same.
      "game-snake": DetailedHTMLProps<HTMLAttributes<GameSnakeElement>, GameSnakeElement> &
        Props<GameSnakeAttributes & Listeners<GameSnakeState>>;
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "game-2048": Game2048Element;
    "game-snake": GameSnakeElement;
  }
  interface GlobalEventHandlersEventMap extends TilecadeEventMap<any> {
    "game-change": CustomEvent<Game2048State | GameSnakeState>;
    "game-win": CustomEvent<Game2048State | GameSnakeState>;
    "game-over": CustomEvent<Game2048State | GameSnakeState>;
  }
}

// Without this, a declaration file exports all of its names.
export {};
