// The pieces that every page is made of.

import { droppedFiles } from "./folders.js";
import { decimalBeside, readable } from "./numbers.js";
import { html, useEffect, useId, useRef, useState } from "./ui.js";

/** @import { Refusal } from "./api.js" */
/** @typedef {Event & {currentTarget: HTMLInputElement}} Edit */

const PASTED_ROWS = 5;
/** A field grows with its text up to a height that this many characters are sure to fill. */
const MEASURED_CHARACTERS = 2000;

/**
 * Gives a text a capital letter and a full stop, where it lacks them.
 * @param {string} text
 */
export function sentence(text) {
  return capitalised(text).replace(/(?<![.!?])$/, ".");
}

/** @param {string} text */
export function capitalised(text) {
  return text.replace(/^[a-z]/, (letter) => letter.toUpperCase());
}

/**
 * Shows an error, unless it is about one of the fields in `except`, which show their own. A new one is brought
 * into sight.
 * @param {{error?: Refusal, except?: string[], id?: string}} props
 */
export function Problem({ error, except = [], id }) {
  const message = error && !except.includes(error.field ?? "") && sentence(error.message);
  const shown = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    shown.current?.closest("details")?.setAttribute("open", "");
    shown.current?.scrollIntoView({ block: "nearest" });
  }, [message]);
  return message ? html`<p class="problem" role="alert" id=${id} ref=${shown}>${message}</p>` : null;
}

/**
 * A text field that grows to show all of its text. Its value takes effect when it is left, or on Enter unless it
 * has `rows`. With `takesLines`, a one-line field takes a paste of several lines whole.
 * @param {{label: string, value: string, onCommit: (text: string) => void, error?: Refusal, isInvalid?: boolean, hint?: string, rows?: number, takesLines?: boolean}} props
 */
export function Text({ label, value, onCommit, error, isInvalid, hint, rows, takesLines }) {
  if (takesLines && value.includes("\n")) rows = PASTED_ROWS;
  const paste = (/** @type {ClipboardEvent} */ event) => {
    const pasted = event.clipboardData?.getData("text").trim() ?? "";
    if (!takesLines || rows || !pasted.includes("\n")) return;
    event.preventDefault();
    onCommit(pasted);
  };
  const commit = (/** @type {Edit} */ { currentTarget: { value: typed } }) => {
    if (typed !== value) onCommit(rows || takesLines ? typed : typed.replace(/\s*\n\s*/g, " "));
  };
  const press = (/** @type {KeyboardEvent & Edit} */ event) => {
    // While Japanese is being typed, Enter only chooses a word.
    if (rows || event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    commit(event);
  };
  const id = useId();
  const [draft, setDraft] = useState({ of: value, text: value });
  if (draft.of !== value) setDraft({ of: value, text: value });
  const text = draft.of === value ? draft.text : value;
  return html`<div class="field" data-text=${text.slice(0, MEASURED_CHARACTERS) || (hint ?? "")}>
    <label for=${id}>${label}</label>
    <textarea
      id=${id}
      rows=${rows ?? 1}
      value=${text}
      placeholder=${hint}
      autocomplete="off"
      autocapitalize="none"
      enterkeyhint=${rows ? "enter" : "done"}
      spellcheck=${false}
      data-pending=${text !== value}
      aria-invalid=${Boolean(error || isInvalid)}
      aria-describedby=${error && `${id}-problem`}
      onPaste=${paste}
      onKeyDown=${press}
      onInput=${(/** @type {Edit} */ event) => setDraft({ of: value, text: event.currentTarget.value })}
      onChange=${commit}
    />
    <${Problem} error=${error} id="${id}-problem" />
  </div>`;
}

/**
 * Gives props for a drawing or a table that edits what a field holds. Pressing on it while the field has text
 * that has not taken effect only makes that take effect, since the press was aimed at the old picture.
 */
export function useTypingFirst() {
  const isSpent = useRef(false);
  return {
    onPointerDownCapture(/** @type {PointerEvent} */ event) {
      const field = document.querySelector('[data-pending="true"]:focus');
      isSpent.current = field !== null;
      if (!(field instanceof HTMLElement)) return;
      field.blur();
      event.stopPropagation();
    },
    onClickCapture(/** @type {MouseEvent} */ event) {
      // A click that was made with a key has no `detail`.
      if (isSpent.current && event.detail) event.stopPropagation();
    },
  };
}

/** @param {{label: string, value: string, options: string[][], onCommit: (value: string) => void, error?: Refusal}} props */
export function Select({ label, value, options, onCommit, error }) {
  const id = useId();
  return html`<div class="field">
    <label for=${id}>${label}</label>
    <select
      id=${id}
      value=${value}
      onChange=${(/** @type {Edit} */ event) => onCommit(event.currentTarget.value)}
    >
      ${options.map(([option, text = option]) => html`<option value=${option}>${text}</option>`)}
    </select>
    <${Problem} error=${error} />
  </div>`;
}

/** @param {{label: string, value: string, onCommit: (value: string) => void, error?: Refusal}} props */
export function Check({ label, value, onCommit, error }) {
  const commit = (/** @type {Edit} */ event) => onCommit(event.currentTarget.checked ? "1" : "");
  return html`<div class="check">
    <label><input type="checkbox" checked=${Boolean(value)} onChange=${commit} />${label}</label>
    <${Problem} error=${error} />
  </div>`;
}

/**
 * Gives the props that tie a control to one of the page's inputs, and to any error in it.
 * @template {Record<string, string>} Inputs
 * @param {Inputs} inputs
 * @param {(changes: Partial<Inputs>) => void} change
 * @param {Refusal | undefined} error
 */
export function binder(inputs, change, error) {
  return (/** @type {keyof Inputs} */ name) => ({
    value: inputs[name],
    error: error?.field === name ? error : undefined,
    onCommit: (/** @type {string} */ text) => change(/** @type {Partial<Inputs>} */ ({ [name]: text })),
  });
}

/** @param {{label: string, hint: string, multiple?: boolean, error?: Refusal, onFiles: (files: File[]) => void}} props */
export function Drop({ label, hint, multiple, error, onFiles }) {
  const [isOver, setOver] = useState(false);
  const drag = (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop" && event.dataTransfer) droppedFiles(event.dataTransfer).then(onFiles);
  };
  const pick = (/** @type {Edit} */ event) => {
    onFiles([...(event.currentTarget.files ?? [])]);
    event.currentTarget.value = "";
  };
  return html`<div>
    <label class="drop ${isOver ? "over" : ""}" onDragOver=${drag} onDragLeave=${drag} onDrop=${drag}>
      <input class="unseen" type="file" multiple=${multiple} onChange=${pick} />
      <strong>${label}</strong><span>${hint}</span>
    </label>
    <${Problem} error=${error} />
  </div>`;
}

/** @param {{notes: string[]}} props */
export function Notes({ notes }) {
  return notes.map((note) => html`<p class="note">${note}</p>`);
}

/** @param {{figures: [name: string, value: unknown][]}} props */
export function Figures({ figures }) {
  return html`<dl class="figures">
    ${figures.map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}

/**
 * A table whose first column names the rows. The others are styled as figures, unless `words` has their index.
 * @param {{label: string, header: unknown[], rows: unknown[][], words?: number[], sorts?: (string | undefined)[]}} props
 */
export function Table({ label, header, rows, words = [], sorts = [] }) {
  const kind = (/** @type {number} */ column) => (column === 0 || words.includes(column) ? "words" : null);
  const row = (/** @type {unknown[]} */ [name, ...cells]) =>
    html`<tr>
      <th scope="row" class="words">${name}</th>
      ${cells.map((cell, column) => html`<td class=${kind(column + 1)}>${cell}</td>`)}
    </tr>`;
  return html`<div class="scroll" tabindex="0" role="group" aria-label=${label}>
    <table>
      <thead>
        <tr>
          ${header.map((cell, column) => html`<th scope="col" class=${kind(column)} aria-sort=${sorts[column]}>${cell}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(row)}
      </tbody>
    </table>
  </div>`;
}

/**
 * A fraction, with its decimal beside it if it is long. One that is too long to read shows in full on hovering.
 * @param {string} fraction
 * @param {string} [text] The fraction as it is to be written.
 */
export function exactly(fraction, text = readable(fraction)) {
  const decimal = decimalBeside(fraction);
  return html`<span class="exactly" title=${fraction}
    >${text}${decimal && html` <small>${decimal}</small>`}</span
  >`;
}

/** @param {{part: number, children: unknown}} props */
export function Bar({ part, children }) {
  return html`<span class="bar"><i style=${{ "--part": part }}></i><span>${children}</span></span>`;
}

/**
 * A part of the whole as a dot, on a band that shows its interval.
 * @param {{low: number, high: number, part: number, children: unknown}} props
 */
export function Band({ low, high, part, children }) {
  const style = { "--low": low, "--high": high, "--part": part };
  return html`<span class="bar band"><i style=${style}></i><span>${children}</span></span>`;
}
