// Who beats whom, as a table whose pairs can be clicked.

import { valueOf } from "../lib/numbers.js";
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

/** @param {{table: GameTable, onEdit: (table: GameTable) => void}} props */
export function Matrix({ table, onEdit }) {
  const columns = table.columns ?? table.rows;
  const { onKeyDown, propsOf } = useArrows(columns.length, table.rows.length * columns.length, 1);
  const cell = (/** @type {number} */ lead, /** @type {number} */ row, /** @type {number} */ column) => {
    const isFixed = Boolean(table.columns) || row === column;
    const figure = String(Number(valueOf(table.entries[row][column]).toPrecision(3)));
    const [mark, word] = table.outcomes
      ? [
          ["L", "loses to"],
          ["·", "ties"],
          ["W", "beats"],
        ][lead + 1]
      : [figure, `gets ${figure} against`];
    return html`<td>
      <button
        class="pair ${lead < 0 ? "loses" : ""} ${isFixed && !table.columns ? "mirror" : ""}"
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
