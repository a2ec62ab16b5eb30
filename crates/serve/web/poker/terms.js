// The form for a table's stacks, stakes and prizes, and the request that it stands for.

import { Check, Problem, Select, Text, binder } from "../lib/controls.js";
import { useNumbers } from "../lib/typed.js";
import { html, useRef } from "../lib/ui.js";
import { LookAhead } from "./future.js";

/** @import { PokerSolveRequest } from "../../schema" */
/** @import { Refusal } from "../lib/api.js" */

export const TERMS = {
  stacks: "10,10,10,10,10,10",
  blinds: "0.5/1",
  ante: "",
  bb_ante: "",
  payouts: "",
  future: "",
  bounties: "",
  progressive: "",
  field: "",
  rake: "",
  rake_cap: "",
  fee: "",
  showdown_fee: "",
  jackpot: "",
  field_bounty: "",
};
/** @typedef {typeof TERMS} Terms */

/** @type {(keyof Terms)[]} The fields that are folded away until one is used. */
const EXTRAS = [
  "bounties",
  "progressive",
  "field",
  "field_bounty",
  "rake",
  "rake_cap",
  "fee",
  "showdown_fee",
  "jackpot",
];

/** @type {Record<string, Partial<Terms>>} */
const PRESETS = {
  "Six seats, 10 bb": {},
  "Heads-up, 10 bb": { stacks: "10,10" },
  "Spin, three seats": { stacks: "8,8,8" },
  "All-in or Fold, raked": { stacks: "8,8,8,8", rake: "2" },
  "All-in or Fold, with a jackpot": { stacks: "8,8,8,8", showdown_fee: "0.2", jackpot: "100" },
  "Nine seats, big-blind ante": { stacks: "10,10,10,10,10,10,10,10,10", bb_ante: "1" },
  "Sit-and-go bubble": { stacks: "15,4,9,12", ante: "0.1", payouts: "50,30,20" },
  "Final table": { stacks: "12,8,25,10,6,15,9,11,14", bb_ante: "1", payouts: "30,20,14,10,8,6,5,4,3" },
  Satellite: { stacks: "20,14,3,9,12,6", bb_ante: "1", payouts: "100x4" },
  "Progressive knockout": {
    stacks: "22,7,14,5,11,18",
    bb_ante: "1",
    payouts: "900,600,400,250,150x4,80x12",
    bounties: "25",
    progressive: "1",
    field: "18x54",
  },
};

export const SEAT_COUNTS = ["2", "3", "4", "5", "6", "7", "8", "9", "10"].map((count) => [count]);

/** @param {number} seats */
function seatNames(seats) {
  const front = ["UTG", "UTG+1", "UTG+2", "UTG+3"].slice(0, Math.max(seats - 6, 0));
  return [...front, "LJ", "HJ", "CO", "BTN", "SB", "BB"].slice(-seats);
}

/**
 * The request that the form stands for, with notes on how it was read. The request is `null` while the form is
 * being read, and a refusal if it cannot be.
 * @param {Terms} terms
 * @returns {{table: PokerSolveRequest | Refusal | null, notes: string[]}}
 */
export function useTable(terms) {
  const { stacks, progressive } = terms;
  const names = /** @type {(keyof Terms)[]} */ (Object.keys(TERMS));
  const typed = names
    .filter((name) => !["stacks", "progressive", "future"].includes(name))
    .map((name) => [name, terms[name]]);
  const { numbers, error } = useNumbers({ seat_stacks: stacks.split(","), ...Object.fromEntries(typed) });
  if (!numbers) return { table: error ?? null, notes: [] };
  const table = {
    stacks: numbers.stacks ?? [],
    blinds: numbers.blinds ?? undefined,
    ante: numbers.ante ?? 0,
    bb_ante: numbers.bb_ante ?? 0,
    payouts: numbers.payouts,
    future: terms.future || undefined,
    bounties: numbers.bounties ?? [],
    progressive: Boolean(progressive),
    field: numbers.field ?? [],
    rake: numbers.rake ?? 0,
    rake_cap: numbers.rake_cap,
    fee: numbers.fee ?? 0,
    showdown_fee: numbers.showdown_fee ?? 0,
    jackpot: numbers.jackpot ?? 0,
    field_bounty: numbers.field_bounty,
  };
  return { table, notes: numbers.notes };
}

/**
 * `reseat` is for a change after which spots and locks no longer mean the same.
 * @param {{terms: Terms, change: (changes: Partial<Terms>) => void, reseat: (changes: Partial<Terms>) => void, error?: Refusal}} props
 */
export function TermsForm({ terms, change, reseat, error }) {
  const bind = binder(terms, change, error);
  const stacks = terms.stacks.split(",");
  // The section of extra fields opens when one of them has a value, and stays open if the user clears it.
  const areExtrasOpen = useRef(false);
  areExtrasOpen.current ||= EXTRAS.some((name) => terms[name]);
  const isInUse = (/** @type {string} */ name) =>
    Object.entries({ ...TERMS, ...PRESETS[name] }).every(([key, value]) => Reflect.get(terms, key) === value);
  const preset = Object.keys(PRESETS).find(isInUse) ?? "";
  const resize = (/** @type {string} */ seats) =>
    reseat({ stacks: [...Array(10).fill(stacks[0]), ...stacks].slice(-Number(seats)).join(",") });
  const stack = (/** @type {string} */ name, /** @type {number} */ seat) => {
    // Commas separate the stacks in the address, so a typed one would add a seat. It is stored as a full-width
    // comma instead, which is read as an ordinary one.
    const commit = (/** @type {string} */ text) =>
      change({ stacks: stacks.with(seat, text.replaceAll(",", "，")).join(",") });

    return html`<${Text}
      key=${name}
      label=${name}
      value=${stacks[seat].replaceAll("，", ",")}
      isInvalid=${error?.field === "stacks"}
      onCommit=${commit}
    />`;
  };
  return html`
    <div class="fields wide-first">
      <${Select}
        label="Preset"
        value=${preset}
        options=${[...(preset ? [] : [["", "Your own"]]), ...Object.keys(PRESETS).map((name) => [name])]}
        onCommit=${(/** @type {string} */ name) => reseat({ ...TERMS, ...PRESETS[name] })}
      />
      <${Select} label="Seats" value=${String(stacks.length)} options=${SEAT_COUNTS} onCommit=${resize} />
    </div>
    <fieldset>
      <legend>Stacks, in acting order</legend>
      <div class="fields three">${seatNames(stacks.length).map(stack)}</div>
      <${Problem} error=${bind("stacks").error} />
    </fieldset>
    <div class="fields three">
      <${Text} label="Blinds" ...${bind("blinds")} />
      <${Text} label="Ante" hint="0" ...${bind("ante")} />
      <${Text} label="BB ante" hint="0" ...${bind("bb_ante")} />
    </div>
    <${Text}
      label="Prizes"
      takesLines
      hint="A list, or a lobby's table. None: chips count"
      ...${bind("payouts")}
    />
    ${(terms.payouts || terms.future) && html`<${LookAhead} toTheEnd ...${bind("future")} />`}
    <details open=${areExtrasOpen.current}>
      <summary>Bounties, other tables and rake</summary>
      <${Text} label="Bounties" hint="One for all, or one a seat" ...${bind("bounties")} />
      <${Check} label="Progressive: half is paid at once" ...${bind("progressive")} />
      <${Text} label="Stacks at other tables" hint="20x96 is 96 stacks of 20" ...${bind("field")} />
      <${Text} label="Mean bounty there" hint="As at this table" ...${bind("field_bounty")} />
      <div class="fields">
        <${Text} label="Rake, %" hint="0" ...${bind("rake")} />
        <${Text} label="Rake cap" hint="None" ...${bind("rake_cap")} />
        <${Text} label="Fee each hand" hint="0" ...${bind("fee")} />
        <${Text} label="Fee at showdown" hint="0" ...${bind("showdown_fee")} />
      </div>
      <${Text} label="Jackpot" hint="For a straight flush with both cards" ...${bind("jackpot")} />
    </details>
  `;
}
