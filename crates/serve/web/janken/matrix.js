// Who beats whom, as a table whose pairs can be clicked.

import { fixed, valueOf } from "../lib/numbers.js";
import { html, useArrows } from "../lib/ui.js";
import { withResults } from "./games.js";

/** @import { GameTable } from "../../schema" */

/**
 * By how much each row leads each column, from -1 to 1.
 * @param {GameTable} table
 */
export function leads({ entries, even }) {
  const all = entries.map((row) => row.map((entry) => valueOf(entry) - valueOf(even)));
  const most = Math.max(...all.map((row) => Math.max(...row.map(Math.abs))));
  return all.map((row) => row.map((lead) => lead / (most || 1)));
}

/**
 * The table after a click: a win becomes a loss, a loss a tie, and a tie a win. In a table of other numbers, the
 * pair's two entries are swapped.
 * @param {GameTable} table
 * @param {number} row
 * @param {number} column
 */
function clicked(table, row, column) {
  if (!table.outcomes) {
    const entries = table.entries.map((line) => [...line]);
    [entries[row][column], entries[column][row]] = [entries[column][row], entries[row][column]];
    return { ...table, entries };
  }
  const results = leads(table);
  results[row][column] = [0, 1, -1][results[row][column] + 1];
  results[column][row] = -results[row][column];
  return withResults(table, results);
}

/**
 * What a cell shows: an entry, both players' payoffs, or a win rate in per cent.
 * @type {(table: GameTable, row: number, column: number) => string}
 */
function figureOf({ entries, even, column_entries, records }, row, column) {
  if (records)
    return records[row][column] ? fixed((50 * valueOf(entries[row][column])) / valueOf(even), 0) : "?";
  const tables = column_entries ? [entries, column_entries] : [entries];
  return tables.map((table) => Number(valueOf(table[row][column]).toPrecision(3))).join(", ");
}

/**
 * How to read and edit a table.
 * @param {GameTable} table
 */
export function hintFor({ columns, column_entries, records, outcomes }) {
  if (column_entries)
    return "Each entry is what the row gets, and then the column. Edit the table in the box.";
  if (columns) return "Each entry is what the row wins. Edit the table in the box.";
  if (records) return "Each entry is the row's win rate in per cent, or ? if the pair never met.";
  if (outcomes) return "W is a win for the row, and L a loss. Click a pair to change who wins.";
  return "Each entry is the row's result. Click a pair to swap its sides.";
}

/** @param {{table: GameTable, onEdit: (table: GameTable) => void}} props */
export function Matrix({ table, onEdit }) {
  const columns = table.columns ?? table.rows;
  const { onKeyDown, propsOf } = useArrows(columns.length, table.rows.length * columns.length, 1);
  const cell = (/** @type {number} */ lead, /** @type {number} */ row, /** @type {number} */ column) => {
    const isFixed = Boolean(table.columns || table.records) || row === column;
    const figure = figureOf(table, row, column);
    const [mark, word] = table.outcomes
      ? [
          ["L", "loses to"],
          ["·", "ties"],
          ["W", "beats"],
        ][lead + 1]
      : [figure, `gets ${figure} against`];
    return html`<td>
      <button
        class="pair ${lead < 0 ? "loses" : ""} ${row === column && !table.columns ? "mirror" : ""}"
        title=${table.records?.[row][column]}
        style=${{ "--heat": Math.abs(lead) }}
        aria-label="${table.rows[row]} ${word} ${columns[column]}"
        aria-disabled=${isFixed}
        onClick=${() => isFixed || onEdit(clicked(table, row, column))}
        ...${propsOf(row * columns.length + column)}
      >
        ${row === column && !table.columns ? "" : mark}
      </button>
    </td>`;
  };
  return html`<div class="scroll">
    <table class="matrix ${columns.length > 7 ? "large" : ""}" onKeyDown=${onKeyDown}>
      <thead>
        <tr>
          <td></td>
          ${columns.map((name) => html`<th scope="col"><span>${name}</span></th>`)}
        </tr>
      </thead>
      <tbody>
        ${leads(table).map(
          (line, row) =>
            html`<tr>
              <th scope="row"><span>${table.rows[row]}</span></th>
              ${line.map((lead, column) => cell(lead, row, column))}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}
