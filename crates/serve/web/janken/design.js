// The page on which a game is edited and solved.

import { addressOf, useInputs } from "../lib/address.js";
import { Refusal, call, useAnswer } from "../lib/api.js";
import { Drop, Problem, Select, Text, binder, useTypingFirst } from "../lib/controls.js";
import { html, useRef, useState } from "../lib/ui.js";
import { Clock, dialOf } from "./clock.js";
import { CountedAdvice, CountedShares } from "./counted.js";
import { Advice, Equilibrium } from "./findings.js";
import { Picker, READINGS, gameIn, inputsOf, withResults } from "./games.js";
import { Matrix, hintFor, leads } from "./matrix.js";
import { Equilibria } from "./pairs.js";
import { Tiers } from "./tiers.js";

/** @import { GameTable, JankenSolveRequest } from "../../schema" */

/**
 * An uploaded workbook or long log. It is the game for as long as the box has the `text` that stands for it.
 * @typedef {{request: JankenSolveRequest, sheets: string[], text: string}} Upload
 */

const INPUTS = { game: "french", as: "", columns: "", against: "", marks: "", dial: "" };
/** What belongs to one game, and goes when another is picked. */
const CLEARED = { columns: "", against: "", marks: "" };
const MOST_ON_THE_CLOCK = 20;

export function Design() {
  const [inputs, change] = useInputs(INPUTS);
  const [uploaded, setUploaded] = useState(/** @type {Upload | null} */ (null));
  const brought = uploaded?.text === inputs.game ? uploaded : null;
  const game = brought?.request ?? {
    game: inputs.game,
    as: inputs.as || null,
    columns: inputs.columns || null,
  };
  const read = useAnswer("/api/janken/table", game);
  const solved = useAnswer(
    "/api/janken/solve",
    read.isStale ? null : { ...game, against: inputs.against || null, marks: inputs.marks || null },
  );
  const balance = useAnswer(
    "/api/janken/balance",
    read.isStale || read.value?.column_entries ? null : { game },
  );
  // An edit shows at once, so that a second one builds on it.
  const [edited, setEdited] = useState(/** @type {{game: string, table: GameTable} | null} */ (null));
  const isEdited = edited?.game === inputs.game && read.isStale && !read.error;
  const table = isEdited ? edited.table : read.value;
  // An edit writes the table into the box, so the table of some earlier text must take none.
  const isOutdated = read.isStale && !isEdited;
  const typingFirst = useTypingFirst();
  const [fileError, setFileError] = useState(/** @type {Refusal | undefined} */ (undefined));

  // An upload that is still being read gives way to whatever comes after it.
  const loads = useRef(0);
  const load = (/** @type {Partial<typeof INPUTS>} */ changes) => {
    loads.current++;
    setFileError(undefined);
    setUploaded(null);
    change({ dial: "", ...changes });
  };
  const edit = (/** @type {GameTable} */ table, dial = "") => {
    if (isOutdated) return;
    setEdited({ game: inputsOf(table).game, table });
    load({ ...inputsOf(table), dial, ...(dial && { marks: "" }) });
  };
  const open = async (
    /** @type {JankenSolveRequest} */ request,
    /** @type {string[]} */ sheets,
    cleared = {},
  ) => {
    const turn = ++loads.current;
    // A sheet that cannot be read leaves the box as it is, and solving it then says what is wrong.
    const written = await call("/api/janken/table", request).then(inputsOf, () => inputs);
    if (turn !== loads.current) return;
    load({ ...cleared, game: written.game, as: written.as });
    setUploaded({ request, sheets, text: written.game });
  };
  const reopen = (/** @type {JankenSolveRequest} */ changes) =>
    brought && open({ ...brought.request, ...changes }, brought.sheets);
  const upload = async (/** @type {File[]} */ [file]) => {
    try {
      const { request, isShort } = await gameIn(file);
      if (isShort) return load({ ...CLEARED, game: request.game });
      await open(request, request.workbook ? await call("/api/janken/sheets", request) : [], CLEARED);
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
  const bind = binder(inputs, change, error);
  // An upload has a way of reading of its own, which does not hold for the table in the box.
  const reading = (/** @type {"as" | "columns"} */ name) => ({
    ...bind(name),
    ...(brought && {
      value: brought.request[name] ?? "",
      onCommit: (/** @type {string} */ text) => reopen({ [name]: text || null }),
    }),
  });
  // The other pages know nothing of a log's columns.
  const linked = inputs.columns && table ? inputsOf(table) : inputs;
  const result = solved.value;
  const card = `card stack ${solved.isStale ? "stale" : ""}`;
  const circle = result?.circle;
  const hasClock =
    table?.outcomes &&
    circle?.positions.length === table.rows.length &&
    table.rows.length <= MOST_ON_THE_CLOCK;
  return html`<div class="layout">
    <section class="card stack" aria-label="The game">
      <${Picker}
        game=${inputs.game}
        onPick=${(/** @type {string} */ game) => load({ ...CLEARED, game, as: "" })}
      />
      <${Text}
        label="Or write rules, or paste a table"
        rows=${6}
        ...${bind("game")}
        error=${brought ? undefined : bind("game").error}
        onCommit=${(/** @type {string} */ game) => load({ game })}
      />
      <p class="hint">
        Rules look like <code>${"sword > axe > lance > sword"}</code>. They take effect when you leave the
        box.
      </p>
      <${Drop}
        label="Drop a table or a match log here"
        hint="or choose a CSV, xlsx or ods file"
        onFiles=${upload}
        error=${fileError ?? (brought && error?.field === "game" ? error : undefined)}
      />
      ${
        brought &&
        brought.sheets.length > 1 &&
        html`<${Select}
          label="Sheet"
          value=${brought.request.sheet ?? ""}
          options=${[["", "The first with a table"], ...brought.sheets.map((name) => [name])]}
          onCommit=${(/** @type {string} */ sheet) => reopen({ sheet: sheet || null })}
        />`
      }
      <${Select} label="Read a table" options=${READINGS} ...${reading("as")} />
      <details open=${Boolean(inputs.against || inputs.marks || inputs.columns) || undefined}>
        <summary>The field, a clock and a log's columns</summary>
        <div class="stack">
          <${Text}
            label="Rank against this field"
            hint="rock=50%, paper=20%"
            takesLines
            ...${bind("against")}
          />
          <${Text}
            label="Marks on the clock"
            hint="0,4,8 on a clock of 12"
            ...${bind("marks")}
            onCommit=${(/** @type {string} */ marks) => change({ marks, dial: "" })}
          />
          <${Text}
            label="The log's columns"
            hint="sign=deck, opponent=foe, result=outcome"
            ...${reading("columns")}
          />
        </div>
      </details>
      <${Problem} error=${error} except=${Object.keys(INPUTS)} />
      <a href=${addressOf("janken/compare", { old: linked.game, new: linked.game, as: linked.as })}
        >Compare it with a patch</a
      >
      <a href=${addressOf("janken/play", { game: linked.game, as: linked.as })}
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
            <h2>${table.column_entries ? "Payoffs" : "Who beats whom"}</h2>
            <${Matrix} table=${table} onEdit=${edit} />
            <p class="hint">${hintFor(table)}</p>
          </section>
          ${
            hasClock &&
            html`<section class="card stack">
              <h2>On the clock</h2>
              <${Clock}
                table=${table}
                dial=${dialOf(inputs.dial, circle, result?.given_circle)}
                onEdit=${edit}
              />
            </section>`
          }
        </div>`
      }
      ${
        result &&
        html`<section class=${card} aria-busy=${solved.isStale}>
          <${result.counted?.tables ? CountedShares : result.zero_sum ? Equilibrium : Equilibria}
            result=${result}
          />
        </section>`
      }
      ${result?.against && html`<section class=${card}><${Tiers} result=${result} list=${result.against} /></section>`}
      ${
        result?.zero_sum &&
        html`<section class="card stack ${balance.isStale && !balance.error ? "stale" : ""}">
          <${balance.value?.before.counted && !balance.error ? CountedAdvice : Advice}
            balance=${balance.value}
            error=${balance.error}
            onSwap=${swap}
          />
        </section>`
      }
    </div>
  </div>`;
}
