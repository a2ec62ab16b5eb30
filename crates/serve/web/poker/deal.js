// The page that shares a final table's prizes, by ICM and by chips.

import { useInputs } from "../lib/address.js";
import { useAnswer } from "../lib/api.js";
import { Notes, Problem, Table, Text, binder } from "../lib/controls.js";
import { counted, fixed, grouped, percent, short, signed } from "../lib/numbers.js";
import { useNumbers } from "../lib/typed.js";
import { html } from "../lib/ui.js";

/** @import { DealResult } from "../../schema" */

const INPUTS = { stacks: "520k, 310k, 170k", payouts: "5000, 3000, 2000", set_aside: "" };

/** @param {{deal: DealResult}} props */
function Shares({ deal: { stacks, icm, chips, shared, set_aside, notes } }) {
  const total = stacks.reduce((sum, stack) => sum + stack, 0);
  const rows = stacks.map((stack, player) => [
    player + 1,
    `${Number.isInteger(stack) ? grouped(stack) : stack} (${percent(stack / total, 0)})`,
    fixed(icm[player], 2),
    fixed(chips[player], 2),
    signed(chips[player] - icm[player], 2),
  ]);
  return html`<h2>
      ${counted(stacks.length, "player")} share
      ${short(shared)}${set_aside > 0 && `, and play on for ${short(set_aside)}`}
    </h2>
    <${Table}
      label="The deals"
      header=${["Player", "Stack", "By ICM", "By chips", "Difference"]}
      rows=${rows}
    />
    <p class="hint">
      By chips, each gets the prize for last place, and of the rest a share in proportion to their stack. That
      favours the large stacks. Neither deal counts skill or the blinds.
    </p>
    <${Notes} notes=${notes} />`;
}

export function Deal() {
  const [inputs, change] = useInputs(INPUTS);
  const { stacks, payouts, set_aside } = inputs;
  const { numbers, error: unread } = useNumbers({ stacks, payouts, set_aside });
  const request = numbers && {
    stacks: numbers.stacks ?? [],
    payouts: numbers.payouts ?? [],
    set_aside: numbers.set_aside ?? 0,
  };
  const { value, error, isStale } = useAnswer("/api/poker/deal", request ?? unread ?? null);
  const bind = binder(inputs, change, error);
  return html`<div class="layout">
    <section class="card stack" aria-label="The final table">
      <${Text} label="Stacks" takesLines ...${bind("stacks")} />
      <${Text} label="Prizes" takesLines hint="A list, or a lobby's table" ...${bind("payouts")} />
      <${Text} label="Left for the winner" hint="0" ...${bind("set_aside")} />
      <${Notes} notes=${numbers?.notes ?? []} />
    </section>
    <section class="card stack ${isStale ? "stale" : ""}" aria-label="The deal">
      <${Problem} error=${error} except=${Object.keys(INPUTS)} />
      ${value && html`<${Shares} deal=${value} />`}
    </section>
  </div>`;
}
