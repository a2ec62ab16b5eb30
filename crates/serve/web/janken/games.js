// Picking a game, and writing an edited one back as text.

import { Select } from "../lib/controls.js";
import { bytesOf, textOf } from "../lib/files.js";
import { html } from "../lib/ui.js";

/** @import { GameTable, JankenSolveRequest } from "../../schema" */

const LONGEST_IN_THE_BOX = 20_000;
export const READINGS = [
  ["", "As it looks"],
  ["matchups", "Matchups, on any scale"],
  ["counts", "Counts of games won and lost"],
  ["payoffs", "Payoffs to the row"],
  ["margins", "Margins of victory"],
  ["pairs", "Pairs of both players' payoffs"],
  ["symmetric", "The row's payoffs, in a symmetric game"],
];
const BUILT_IN = [
  ["classic", "Rock, paper, scissors"],
  ["french", "French, with a well"],
  ["clock4", "With a pot"],
  ["king-flea", "King and flea"],
  ["rpsls", "With lizard and Spock"],
  ["malaysian", "Malaysian"],
  ["guangdong", "Guangdong"],
  ["guangdong-printed", "Guangdong, as printed"],
  ["wuxing", "The five elements"],
  ["circle9", "Nine on a circle"],
  ["two-hands", "Two hands"],
  ["gunjin", "Military shogi"],
  ["same-different", "Same or different"],
];

/** @param {{game: string, onPick: (game: string) => void}} props */
export function Picker({ game, onPick }) {
  const isBuiltIn = BUILT_IN.some(([name]) => name === game);
  const options = [...(isBuiltIn ? [] : [["", "Your own"]]), ...BUILT_IN];
  return html`<${Select}
    label="Game"
    value=${isBuiltIn ? game : ""}
    options=${options}
    onCommit=${onPick}
  />`;
}

/**
 * Writes a table as CSV, in the form of the page's `game` and `as` inputs.
 * @param {GameTable} table
 */
export function inputsOf({ rows, columns, entries, column_entries, records, usage }) {
  const cell = (/** @type {string} */ name) =>
    /[^\p{L}\d -]/u.test(name) ? `"${name.replaceAll('"', '""')}"` : name;
  const pairs = column_entries?.map((line, row) =>
    line.map((theirs, column) => `"(${entries[row][column]}, ${theirs})"`),
  );
  const cells = pairs ?? records ?? entries;
  const lines = [
    ["", ...(columns ?? rows).map(cell), ...(usage ? ["Usage"] : [])],
    ...rows.map((name, row) => [cell(name), ...cells[row], ...(usage ? [usage[row]] : [])]),
  ];
  return { game: lines.map((line) => line.join(",")).join("\n"), as: columns && !pairs ? "payoffs" : "" };
}

/**
 * The game in a file, and whether its text is short enough for the box and the address.
 * @param {File} file
 * @returns {Promise<{request: JankenSolveRequest, isShort: boolean}>}
 */
export async function gameIn(file) {
  if (/\.(xls[xm]|ods)$/i.test(file.name))
    return { request: { workbook: [...(await bytesOf(file, "file"))] }, isShort: false };
  const game = await textOf(file, "file");
  return { request: { game }, isShort: game.length <= LONGEST_IN_THE_BOX };
}

/**
 * A copy of the table with its entries replaced by `results`: 1 where the row wins, 0 for a tie, -1 for a loss.
 * @param {GameTable} table
 * @param {number[][]} results
 * @returns {GameTable}
 */
export function withResults(table, results) {
  return { ...table, even: "0", entries: results.map((row) => row.map(String)) };
}
