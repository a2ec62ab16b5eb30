// The page that solves two games side by side. The second is the first, with some changes.

import { useInputs } from "../lib/address.js";
import { Refusal, useAnswer } from "../lib/api.js";
import { Notes, Problem, Select, Text, binder } from "../lib/controls.js";
import { html } from "../lib/ui.js";
import { Compared, SIDES } from "./compared.js";
import { locksIn } from "./locks.js";
import { TERMS, TermsForm, useTable } from "./terms.js";
import { TREES, TREE_TARGET } from "./tree/betting.js";

const GAME = { ...TERMS, stacks: "15,4,9,12", tree: "", locks: "" };
/** @typedef {typeof GAME} Game */

/** In the address, a field of the second game has this before its name. */
const SECOND = "then_";
/** Its value for a field that is as in the first game. */
const SAME = "=";
const INPUTS = {
  ...GAME,
  ...Object.fromEntries(Object.keys(GAME).map((name) => [SECOND + name, SAME])),
  [`${SECOND}payouts`]: "50,30,20",
  hero: "",
  vs: "",
};

/**
 * One game's part of the request.
 * @param {Game} game
 * @param {{hero: string, vs: string}} spot
 */
function useSide(game, { hero, vs }) {
  const { table, notes } = useTable(game);
  if (!table || table instanceof Refusal) return { side: undefined, error: table ?? undefined, notes };
  const focus = { hero: hero.trim() || null, vs: vs.split(",").filter((seat) => seat.trim()) };
  const own = { ...table, ...focus, locks: locksIn(game.locks), ...(game.tree && { target: TREE_TARGET }) };
  return { side: { table: own, betting: game.tree ? {} : null }, error: undefined, notes };
}

/** @param {{side: number, game: Game, change: (changes: Partial<Game>) => void, error?: Refusal}} props */
function GameForm({ side, game, change, error }) {
  const bind = binder(game, change, error);
  return html`<section class="card stack" aria-label="The ${SIDES[side].toLowerCase()} game">
    <h2>${SIDES[side]} game</h2>
    <${TermsForm} terms=${game} change=${change} reseat=${change} error=${error} />
    <${Select} label="Betting" options=${TREES} ...${bind("tree")} />
    <${Text} label="Locked ranges" hint="BTN=random | SB=22+ Ax+" ...${bind("locks")} />
  </section>`;
}

export function Compare() {
  const [inputs, change] = useInputs(INPUTS);
  const changed = Object.keys(GAME).map((name) => [name, Reflect.get(inputs, SECOND + name)]);
  const games = [inputs, { ...inputs, ...Object.fromEntries(changed.filter(([, value]) => value !== SAME)) }];
  const changeSecond = (/** @type {Partial<Game>} */ changes) => {
    const entries = Object.entries(changes);
    change(
      Object.fromEntries(
        entries.map(([name, value]) => [SECOND + name, value === Reflect.get(inputs, name) ? SAME : value]),
      ),
    );
  };
  const first = useSide(games[0], inputs);
  const second = useSide(games[1], inputs);
  const request = first.side && second.side ? { first: first.side, second: second.side } : null;
  const { value, error, isStale } = useAnswer("/api/poker/compare", request);
  const bind = binder(inputs, change, error);
  return html`<div class="stack">
    <div class="side-by-side">
      <${GameForm} side=${0} game=${games[0]} change=${change} error=${first.error ?? error} />
      <${GameForm}
        side=${1}
        game=${games[1]}
        change=${changeSecond}
        error=${first.error ? undefined : second.error}
      />
    </div>
    <section class="card stack" aria-label="The spot">
      <div class="fields">
        <${Text} label="Seat" hint="Each, first in" ...${bind("hero")} />
        <${Text} label="Against all-ins by" hint="Nobody" ...${bind("vs")} />
      </div>
      <${Problem}
        error=${error?.field === "second" ? new Refusal(null, `in the second game, ${error.message}`) : error}
        except=${Object.keys(INPUTS)}
      />
      <${Notes} notes=${[...new Set([...first.notes, ...second.notes])]} />
      ${isStale && !error && request && html`<p role="status">Solving both games…</p>`}
    </section>
    ${value && html`<div class="stack ${isStale ? "stale" : ""}"><${Compared} result=${value} /></div>`}
  </div>`;
}
