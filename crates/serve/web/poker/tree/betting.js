// The form for a betting tree, and the request that it stands for.

import { Check, Select, Text } from "../../lib/controls.js";
import { html } from "../../lib/ui.js";

/** @import { Betting } from "../../../schema" */

export const BETTING = {
  open: "2",
  isolate: "3",
  reraise: "",
  limp: "sb",
  calls: "closing",
  flop: "realised",
  line: "",
};

/** The command line's default for a tree, in big blinds per hand. */
export const TREE_TARGET = 0.002;

/** For a page that offers only the standard tree. */
export const TREES = [
  ["", "Push or fold"],
  ["standard", "Limps and small raises too"],
];

const LIMPS = [
  ["none", "Nobody"],
  ["sb", "SB only"],
  ["all", "Anyone"],
];
const CALLS = [
  ["none", "Nobody"],
  ["closing", "Last to act"],
  ["all", "Anyone"],
];
const FLOPS = [
  ["realised", "Played out"],
  ["checkdown", "Checked down"],
];

/**
 * @param {typeof BETTING} inputs
 * @returns {Betting}
 */
export function bettingOf({ open, isolate, reraise, limp, calls, flop, line }) {
  const sizes = (/** @type {string} */ text) => [text.trim() || "none"];
  return {
    open: sizes(open),
    isolate: sizes(isolate),
    reraise: sizes(reraise),
    limp,
    calls,
    flop,
    line: line.trim() || null,
  };
}

/** @param {{bind: (name: keyof typeof BETTING) => object, costs?: object}} props */
export function BettingForm({ bind, costs }) {
  return html`<div class="stack">
    <h2>The betting</h2>
    <${Text} label="Open to, bb" hint="2, 2.5; BTN=3" ...${bind("open")} />
    <div class="fields">
      <${Text} label="Raise a limp to" hint="None" ...${bind("isolate")} />
      <${Text} label="Re-raise, times" hint="All-in only" ...${bind("reraise")} />
    </div>
    <div class="fields">
      <${Select} label="Who may limp" options=${LIMPS} ...${bind("limp")} />
      <${Select} label="Who may call" options=${CALLS} ...${bind("calls")} />
    </div>
    <${Text} label="Add a line" hint="Such as CFR3.5" ...${bind("line")} />
    <${Select} label="A flop with chips behind is" options=${FLOPS} ...${bind("flop")} />
    ${costs && html`<${Check} label="Show what push-or-fold costs" ...${costs} />`}
  </div>`;
}
