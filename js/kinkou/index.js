// Kinkou for JavaScript. Each function takes the JSON API's request, and gives the command line's JSON.

import { operation } from "./call.js";
import { loadPlaybook } from "./playbook.js";

export { KinkouError } from "./error.js";

/** @typedef {import("./built/schema.js").components["schemas"]} Schemas Every request and result, by name. */
/** @typedef {import("./call.js").Options} Options */
/** @typedef {import("./playbook.js").Playbook} Playbook */

/** Short-stack hold'em before the flop. */
export const poker = {
  /** Solves a push-or-fold table, with a certificate. */
  solve: operation("/api/poker/solve"),
  /** Solves a table with limps, small raises and calls. */
  solveTree: operation("/api/poker/tree"),
  /** Solves a small tournament to its end. */
  endgame: operation("/api/poker/endgame"),
  /** Solves two games, and finds the hands that change. */
  compare: operation("/api/poker/compare"),
  /** Finds what a strategy loses. */
  audit: operation("/api/poker/audit"),
  /** Looks up the Power Number rule. */
  powerNumber: operation("/api/poker/power-number"),
  /** Charts a table over a range of equal stacks. */
  book: operation("/api/poker/book"),
  /** Makes playbooks over a grid of stacks, and measures their loss. */
  pack: operation("/api/poker/pack"),
  /** Judges hand histories. */
  review: operation("/api/poker/review"),
  /** Shares a pot among ranges. */
  equity: operation("/api/poker/equity"),
  /** Values two ranges that see the flop. */
  flop: operation("/api/poker/flop"),
  /** Values stacks in prizes. */
  icm: operation("/api/poker/icm"),
  /** Shares the prizes at a final table. */
  deal: operation("/api/poker/deal"),
  loadPlaybook,
};

/** Rock-paper-scissors with any signs, and other games of two players. */
export const janken = {
  /** Solves a game, a table or a match log. */
  solve: operation("/api/janken/solve"),
  /** Finds what would balance a game. */
  balance: operation("/api/janken/balance"),
  /** Shows what a patch changed. */
  compare: operation("/api/janken/compare"),
  /** Counts the throws that choose one from a crowd. */
  crowd: operation("/api/janken/crowd"),
  /** Tests a record of throws against chance. */
  habits: operation("/api/janken/habits"),
  /** Plays a match so far against the predicting player. */
  play: operation("/api/janken/play"),
  /** Counts the games of one size, by kind. */
  census: operation("/api/janken/census"),
};

/** Oligopoly under any structure of who sees whose decision. */
export const market = {
  /** Solves a structure. */
  solve: operation("/api/market/solve"),
  /** Values each link that could be added or cut. */
  links: operation("/api/market/links"),
  /** Sets two structures side by side. */
  compare: operation("/api/market/compare"),
  /** Varies one figure over a range. */
  sweep: operation("/api/market/sweep"),
  /** Solves the structures of a file. */
  sheet: operation("/api/market/sheet"),
  /** Solves every structure of one size. */
  structures: operation("/api/market/structures"),
  /** Sums up every structure of one size. */
  census: operation("/api/market/census"),
  /** The same under a wider model. */
  survey: operation("/api/market/survey"),
};
