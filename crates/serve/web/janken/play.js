// The page on which a person plays the predicting player.

import { useInputs } from "../lib/address.js";
import { useAnswer } from "../lib/api.js";
import { Figures, Problem, Table, capitalised } from "../lib/controls.js";
import { useKept } from "../lib/kept.js";
import { fixed, freshSeed, percent, signed, valueOf } from "../lib/numbers.js";
import { html, useKeys, useRef } from "../lib/ui.js";
import { Picker } from "./games.js";

/** @import { HabitTest, HabitsResult, Round } from "../../schema" */

const INPUTS = { game: "classic", as: "", seed: "" };
/** Habits are shown from this many throws on. */
const FEWEST_THROWS = 10;
/** The server's limit for a match. */
const MOST_THROWS = 1000;
/** The table shows this many of the strongest tests, and any others that found a habit. */
const HABITS_SHOWN = 6;
/** How many of the latest results are shown in a row. */
const RESULTS_SHOWN = 40;
/** The first signs can be thrown with the keys 1 to 9. */
const NUMBER_KEYS = 9;

/** @param {Round} round */
function verdict({ won }) {
  return [
    ["loss", "L", "It wins"],
    ["tie", "·", "A tie"],
    ["win", "W", "You win"],
  ][Math.sign(valueOf(won)) + 1];
}

/** @param {{habits?: HabitsResult | null}} props */
function Habits({ habits }) {
  if (!habits || habits.throws < FEWEST_THROWS)
    return html`<p class="hint">They show after ${FEWEST_THROWS} throws.</p>`;
  const row = (/** @type {HabitTest} */ { description, hits, occasions, chance, p, found }) => [
    capitalised(description),
    found &&
      html`<span class="pill warn"
        >${hits / occasions > valueOf(chance) ? "▲ Too often" : "▼ Too seldom"}</span
      >`,
    `${hits} of ${occasions}`,
    percent(valueOf(chance), 0),
    valueOf(p) < 0.001 ? "< 0.001" : fixed(valueOf(p), 3),
  ];
  const [shares, most] = [habits.entropy.shares, habits.entropy.most].map((bits) => fixed(valueOf(bits), 2));
  return html`
    <p>
      ${habits.predictable ? "You can be read." : "Nothing here is beyond chance yet."} Your signs carry
      ${shares} of a possible ${most} bits.
    </p>
    <${Table}
      label="Habits"
      header=${["Habit", "Finding", "Seen", "By chance", "p"]}
      words=${[1]}
      rows=${habits.habits.filter(({ found }, place) => found || place < HABITS_SHOWN).map(row)}
    />
    <p class="hint">
      Each p allows for the number of habits that were tried, but not for looking after every throw.
    </p>
  `;
}

const freshMatch = () => ({ seed: freshSeed(), throws: /** @type {string[]} */ ([]) });

export function Predictor() {
  const [inputs, change] = useInputs(INPUTS);
  const key = JSON.stringify(inputs);
  const [match, setMatch] = useKept(`janken.match.${key}`, freshMatch);
  const request = {
    game: { game: inputs.game, as: inputs.as || null },
    seed: inputs.seed ? Number(inputs.seed) : match.seed,
    throws: match.throws,
  };
  const { value, error, isStale } = useAnswer("/api/janken/play", request);
  const { signs = [], rounds = [], habits } = value ?? {};
  const isOver = match.throws.length >= MOST_THROWS;
  // Throws need not wait for answers, but the signs on show must be this game's.
  const answered = useRef("");
  if (!isStale) answered.current = key;
  const canThrow = !isOver && answered.current === key;
  const play = (/** @type {string} */ sign) =>
    void (canThrow && setMatch((match) => ({ ...match, throws: [...match.throws, sign] })));
  useKeys(
    Object.fromEntries(signs.slice(0, NUMBER_KEYS).map((sign, place) => [place + 1, () => play(sign)])),
  );
  const tally = (/** @type {string} */ kind) => rounds.filter((round) => verdict(round)[0] === kind).length;
  const total = rounds.reduce((sum, round) => sum + valueOf(round.won), 0);
  const last = rounds.at(-1);
  return html`<div class="layout table-first">
    <section class="card stack" aria-label="The match">
      <${Picker} game=${inputs.game} onPick=${(/** @type {string} */ game) => change({ game, as: "" })} />
      <${Problem} error=${error} />
      <p class="hint">
        It learns from this match alone, and chooses before it sees your throw. A match has up to 1,000
        throws.
      </p>
      <button onClick=${() => setMatch(freshMatch)}>Start again</button>
    </section>
    <div class="stack ${error || answered.current !== key ? "stale" : ""}">
      <section class="card stack" aria-label="Your throw">
        <div class="duel" role="status">
          <div><small>You</small><b>${last?.opponent ?? "?"}</b></div>
          <span class="pill ${last ? ({ win: "good", loss: "warn" }[verdict(last)[0]] ?? "") : ""}"
            >${last ? `${rounds.length}: ${verdict(last)[2]}` : "Throw a sign"}</span
          >
          <div><small>The predictor</small><b>${last?.player ?? "?"}</b></div>
        </div>
        <div class="actions">
          ${signs.map((sign, place) => html`<button class="primary" aria-disabled=${!canThrow} onClick=${() => play(sign)}>${sign} ${place < NUMBER_KEYS && html`<kbd>${place + 1}</kbd>`}</button>`)}
        </div>
        <${Figures}
          figures=${[
            ["Wins", tally("win")],
            ["Ties", tally("tie")],
            ["Losses", tally("loss")],
            ["Score", signed(total, Number.isInteger(total) ? 0 : 2)],
          ]}
        />
        <p class="streak" aria-hidden="true">
          ${rounds.slice(-RESULTS_SHOWN).map((round) => html`<span class=${verdict(round)[0]}>${verdict(round)[1]}</span>`)}
        </p>
      </section>
      <section class="card stack">
        <h2>Your habits</h2>
        <${Habits} habits=${habits} />
      </section>
    </div>
  </div>`;
}
