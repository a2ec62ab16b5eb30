// The page on which a game is edited and solved.

import { addressOf, useInputs } from "../lib/address.js";
import { Refusal, call, useAnswer } from "../lib/api.js";
import { Drop, Problem, Select, Text, binder, useTypingFirst } from "../lib/controls.js";
import { bytesOf, textOf } from "../lib/files.js";
import { html, useState } from "../lib/ui.js";
import { Clock, dialOf } from "./clock.js";
import { Advice, Equilibrium } from "./findings.js";
import { Picker, inputsOf, withResults } from "./games.js";
import { Matrix, leads } from "./matrix.js";

/** @import { GameTable, JankenSolveRequest } from "../../schema" */

/**
 * An uploaded workbook. It is the game for as long as the box has the `text` that stands for it.
 * @typedef {{request: JankenSolveRequest, sheets: string[], text: string}} Workbook
 */

const INPUTS = { game: "french", as: "", dial: "" };
const READINGS = [
  ["", "As it looks"],
  ["matchups", "Matchups, on any scale"],
  ["payoffs", "Payoffs to the row"],
  ["margins", "Margins of victory"],
];
const MOST_ON_THE_CLOCK = 20;

export function Design() {
  const [inputs, change] = useInputs(INPUTS);
  const [uploaded, setUploaded] = useState(/** @type {Workbook | null} */ (null));
  const workbook = uploaded?.text === inputs.game ? uploaded : null;
  const game = workbook?.request ?? { game: inputs.game, as: inputs.as || null };
  const read = useAnswer("/api/janken/table", game);
  const solved = useAnswer("/api/janken/solve", read.isStale ? null : game);
  const balance = useAnswer("/api/janken/balance", read.isStale ? null : { game });
  // An edit shows at once, so that a second one builds on it.
  const [edited, setEdited] = useState(/** @type {{game: string, table: GameTable} | null} */ (null));
  const isEdited = edited?.game === inputs.game && read.isStale && !read.error;
  const table = isEdited ? edited.table : read.value;
  // An edit writes the table into the box, so the table of some earlier text must take none.
  const isOutdated = read.isStale && !isEdited;
  const typingFirst = useTypingFirst();
  const [fileError, setFileError] = useState(/** @type {Refusal | undefined} */ (undefined));

  const load = (/** @type {Partial<typeof INPUTS>} */ changes) => {
    setFileError(undefined);
    setUploaded(null);
    change({ dial: "", ...changes });
  };
  const edit = (/** @type {GameTable} */ table, dial = "") => {
    if (isOutdated) return;
    setEdited({ game: inputsOf(table).game, table });
    load({ ...inputsOf(table), dial });
  };
  const open = async (/** @type {JankenSolveRequest} */ request, /** @type {string[]} */ sheets) => {
    // A sheet that cannot be read leaves the box as it is, and solving it then says what is wrong.
    const written = await call("/api/janken/table", request).then(inputsOf, () => inputs);
    load({ game: written.game, as: written.as });
    setUploaded({ request, sheets, text: written.game });
  };
  const reopen = (/** @type {JankenSolveRequest} */ changes) =>
    workbook && open({ ...workbook.request, ...changes }, workbook.sheets);
  const upload = async (/** @type {File[]} */ [file]) => {
    try {
      if (!/\.(xls[xm]|ods)$/i.test(file.name)) return load({ game: await textOf(file, "file") });
      const request = { workbook: [...(await bytesOf(file, "file"))] };
      await open(request, await call("/api/janken/sheets", request));
    } catch (error) {
      setFileError(Refusal.from(error));
    }
  };
  const swap = (/** @type {string[][]} */ pairs) => {
    if (!table || balance.isStale) return;
    const results = leads(table);
    for (const [a, b] of pairs.map((pair) => pair.map((name) => table.rows.indexOf(name)))) {
      [results[a][b], results[b][a]] = [-1, 1];
    }
    edit(withResults(table, results));
  };

  const error = read.error ?? solved.error;
  const bind = binder(inputs, change, workbook ? undefined : error);
  const reading = workbook
    ? { value: workbook.request.as ?? "", onCommit: (/** @type {string} */ as) => reopen({ as: as || null }) }
    : bind("as");
  const circle = solved.value?.circle;
  const hasClock =
    table?.outcomes &&
    circle?.positions.length === table.rows.length &&
    table.rows.length <= MOST_ON_THE_CLOCK;
  return html`<div class="layout">
    <section class="card stack" aria-label="The game">
      <${Picker} game=${inputs.game} onPick=${(/** @type {string} */ game) => load({ game, as: "" })} />
      <${Text}
        label="Or write rules, or paste a table"
        rows=${6}
        ...${bind("game")}
        onCommit=${(/** @type {string} */ game) => load({ game })}
      />
      <p class="hint">
        Rules look like <code>${"sword > axe > lance > sword"}</code>. They take effect when you leave the
        box.
      </p>
      <${Drop}
        label="Drop a spreadsheet here"
        hint="or choose a CSV, xlsx or ods file"
        onFiles=${upload}
        error=${fileError ?? (workbook && error?.field === "game" ? error : undefined)}
      />
      ${
        workbook &&
        workbook.sheets.length > 1 &&
        html`<${Select}
          label="Sheet"
          value=${workbook.request.sheet ?? ""}
          options=${[["", "The first with a table"], ...workbook.sheets.map((name) => [name])]}
          onCommit=${(/** @type {string} */ sheet) => reopen({ sheet: sheet || null })}
        />`
      }
      <${Select} label="Read a table" options=${READINGS} ...${reading} />
      <${Problem} error=${error} except=${["game", "as"]} />
      <a href=${addressOf("janken/play", { game: inputs.game, as: inputs.as })}
        >Play this game against the predictor</a
      >
    </section>
    <div class="stack" ...${typingFirst}>
      ${
        table &&
        html`<div
          class="pair-up ${table.rows.length > 9 ? "apart" : ""} ${isOutdated ? "stale" : ""}"
          inert=${isOutdated}
        >
          <section class="card stack">
            <h2>Who beats whom</h2>
            <${Matrix} table=${table} onEdit=${edit} />
            <p class="hint">
              ${
                table.columns
                  ? "Each entry is what the row wins. Edit the table in the box."
                  : table.outcomes
                    ? "W is a win for the row, and L a loss. Click a pair to change who wins."
                    : "Each entry is the row's result. Click a pair to swap its sides."
              }
            </p>
          </section>
          ${
            hasClock &&
            html`<section class="card stack">
              <h2>On the clock</h2>
              <${Clock} table=${table} dial=${dialOf(inputs.dial, circle)} onEdit=${edit} />
            </section>`
          }
        </div>`
      }
      ${
        solved.value &&
        html`<section class="card stack ${solved.isStale ? "stale" : ""}" aria-busy=${solved.isStale}>
            <${Equilibrium} result=${solved.value} />
          </section>
          <section class="card stack ${balance.isStale && !balance.error ? "stale" : ""}">
            <${Advice} balance=${balance.value} error=${balance.error} onSwap=${swap} />
          </section>`
      }
    </div>
  </div>`;
}
