// The trainer's page.

import { useInputs } from "../lib/address.js";
import { Refusal, call } from "../lib/api.js";
import { Figures, Notes, Problem, Select, Table, Text, binder, capitalised } from "../lib/controls.js";
import { atMost, counted, fixed, freshSeed, percent, signed } from "../lib/numbers.js";
import { readNumbers } from "../lib/typed.js";
import { html, useState } from "../lib/ui.js";
import { Actions, Felt } from "./felt.js";
import { VERDICTS } from "./findings.js";
import { LookAhead } from "./future.js";
import { answerAndKeep, forgetHistory, loadHistory, useTotals } from "./history.js";
import { drilledReview } from "./leaks.js";
import { useSession } from "./session.js";
import { SEAT_COUNTS } from "./terms.js";
import { TREES } from "./tree/betting.js";

/** @import { Choice, Feedback, NumbersResult } from "../../schema" */

const INPUTS = {
  seats: "6",
  ante: "",
  bb_ante: "",
  payouts: "",
  future: "",
  hero: "",
  tree: "",
  seed: "",
  drill: "",
};

/** @param {{feedback: Feedback}} props */
function Verdict({ feedback }) {
  const { verdict, hand, gain, error, ev_lost, share, range, actions } = feedback;
  const lost = verdict === "mistake" && ` That lost ${fixed(ev_lost, 2)} bb.`;
  if (actions.length) {
    const rows = actions.map(({ offer, chance, gain }) => [
      capitalised(offer.name),
      percent(chance, 0),
      signed(gain, 2),
    ]);
    return html`<p>${VERDICTS[verdict]}${lost}</p>
      <${Table}
        label="Every action"
        header=${[hand, "Solver plays", `Gain, bb ± ${atMost(error, 2)}`]}
        rows=${rows}
      />`;
  }
  return html`
    <p>
      ${VERDICTS[verdict]} With <b>${hand}</b>, all-in is ${fixed(Math.abs(gain), 2)} ± ${atMost(error, 2)} bb
      ${gain < 0 ? "worse" : "better"} than folding.${lost}
    </p>
    <p class="range">${percent(share)}: ${range}</p>
  `;
}

/**
 * The part of a request that names a review's mistakes.
 * @param {string} drill `all`, or the number of a leak.
 */
function drillOf(drill) {
  const review = drilledReview();
  if (!review) throw new Refusal(null, "this tab has no review to drill; review some hands first");
  return { review, leak: drill === "all" ? null : Number(drill) };
}

export function Train() {
  const [inputs, change] = useInputs(INPUTS);
  const [read, setRead] = useState(/** @type {NumbersResult | undefined} */ (undefined));
  const { prompt, outcome, last, error, choose, next, restart } = useSession(inputs, {
    async start(signal) {
      const seed = inputs.seed ? Number(inputs.seed) : freshSeed();
      if (inputs.drill)
        return call(
          "/api/poker/train",
          { ...drillOf(inputs.drill), table: { seed }, history: loadHistory() },
          signal,
        );
      const { ante, bb_ante, payouts } = inputs;
      const numbers = await readNumbers({ ante, bb_ante, payouts }, signal);
      setRead(numbers);
      const table = {
        ante: numbers.ante ?? 0,
        bb_ante: numbers.bb_ante ?? 0,
        payouts: numbers.payouts,
        future: inputs.future || undefined,
        hero: inputs.hero.trim() || null,
        seed,
      };
      const betting = inputs.tree ? {} : null;
      return call(
        "/api/poker/train",
        { table, betting, seats: Number(inputs.seats), history: loadHistory() },
        signal,
      );
    },
    ask: (session, signal) => call("/api/poker/train/question", { session }, signal),
    answer: (session, /** @type {string} */ code) =>
      answerAndKeep(
        session,
        inputs.tree || inputs.drill ? { action: code } : { choice: /** @type {Choice} */ (code) },
      ),
  });
  const forget = () => {
    if (confirm("Forget your totals and your past mistakes?") && forgetHistory()) restart();
  };
  const bind = binder(inputs, change, error);
  const session = last?.feedback.session;
  const overall = useTotals(restart);
  return html`<div class="layout table-first">
    <section class="card stack" aria-label="What to practise">
      ${
        inputs.drill
          ? html`<p>
                These are the spots of your review's mistakes: the hand that you held, and then others.
              </p>
              <button onClick=${() => change({ drill: "" })}>Practise other spots</button>`
          : html`<div class="fields">
                <${Select} label="Seats" options=${SEAT_COUNTS} ...${bind("seats")} />
                <${Text} label="Only as" hint="Any seat" ...${bind("hero")} />
                <${Text} label="Ante, bb" hint="0" ...${bind("ante")} />
                <${Text} label="BB ante, bb" hint="0" ...${bind("bb_ante")} />
              </div>
              <${Select} label="Betting" options=${TREES} ...${bind("tree")} />
              <${Text} label="Prizes" takesLines hint="None: chips count" ...${bind("payouts")} />
              ${(inputs.payouts || inputs.future) && html`<${LookAhead} ...${bind("future")} />`}
              <${Notes} notes=${read?.notes ?? []} />`
      }
      <h2>Your score</h2>
      <${Figures}
        figures=${[
          ["Answers", session?.answered ?? 0],
          ["Mistakes", session?.mistakes ?? 0],
          ["Lost, bb", fixed(session?.ev_lost ?? 0, 2)],
        ]}
      />
      <p class="hint">
        ${overall && `${counted(overall.answered, "answer")} in all, with ${counted(overall.mistakes, "mistake")} and ${fixed(overall.ev_lost, 2)} bb lost. ${overall.toRevise} to revise. `}
        ${last?.isStored === false ? "This browser would not keep them." : "Mistakes are kept in this browser, and come back."}
      </p>
      <button onClick=${forget}>Forget my history</button>
    </section>
    <section class="card stack game" aria-label="The table">
      <${Problem} error=${error} except=${["seats", "ante", "bb_ante", "payouts", "future", "hero"]} />
      ${error && html`<button onClick=${restart}>Start again</button>`}
      ${
        prompt
          ? html`<h2>
                Question ${prompt.number}: ${prompt.scene.title}
                ${prompt.again && html`<span class="pill warn">Once missed</span>`}
              </h2>
              <${Felt} scene=${prompt.scene} bbAnte=${read?.bb_ante ?? 0} />
              <${Actions}
                offers=${prompt.offers.length ? prompt.offers : undefined}
                onChoice=${choose}
                next=${outcome && "Next question"}
                onNext=${next}
              />
              <div class="outcome" role="status">
                ${outcome ? html`<${Verdict} feedback=${outcome.feedback} />` : html`<p class="hint">${prompt.scene.terms}</p>`}
              </div>`
          : !error && html`<p class="empty" role="status">Solving a table…</p>`
      }
    </section>
  </div>`;
}
