// The page of the All-in or Fold game.

import { useInputs } from "../lib/address.js";
import { Refusal, call } from "../lib/api.js";
import { Check, Problem, Select, Table, Text, binder } from "../lib/controls.js";
import { counted, fixed, freshSeed, short, signed } from "../lib/numbers.js";
import { readNumbers } from "../lib/typed.js";
import { html } from "../lib/ui.js";
import { Actions, Felt } from "./felt.js";
import { LookAhead } from "./future.js";
import { useSession } from "./session.js";
import { SEAT_COUNTS } from "./terms.js";
import { Standing, TournamentResult } from "./tournament.js";

/** @import { DealtHand, PlayedHand } from "../../schema" */

const INPUTS = { seats: "4", stack: "8", bots: "equilibrium", sit_and_go: "", future: "", seed: "" };
/** A choice that loses at least this much EV, in the hand's unit, is pointed out to the player. */
const LEAST_MISTAKE = 0.02;
const BOTS = [
  ["equilibrium", "Equilibrium"],
  ["order", "Preference order"],
  ["tight", "Tight"],
  ["loose", "Loose"],
  ["maniac", "Maniac"],
  ["tight,loose,maniac", "One of each character"],
];

/** @param {{dealt: DealtHand, hand: PlayedHand}} props */
function Showdown({ dealt: { scene, level }, hand }) {
  const names = (/** @type {number[]} */ seats) =>
    new Intl.ListFormat("en-GB").format(seats.map((seat) => scene.seats[seat].name));
  const { won, ev_lost } = hand.account;
  const amount = (/** @type {number} */ bb) =>
    level ? counted(Math.round(bb * level.big_blind), "chip") : `${short(bb)} bb`;
  const cash = won ? `You ${won < 0 ? "lose" : "win"} ${amount(Math.abs(won))}.` : "You lose nothing.";
  return html`
    <p>
      ${level ? html`<${TournamentResult} scene=${scene} level=${level} hand=${hand} />` : html`<b>${cash}</b>`}
      ${ev_lost >= LEAST_MISTAKE && html` <span class="pill warn">The other choice was better by ${fixed(ev_lost, 2)}${!level && " bb"}</span>`}
    </p>
    ${hand.pots.map(
      (pot, place) =>
        html`<p class="hint">
          ${place ? `Side pot ${place}` : "Main pot"},
          ${amount(pot.amount)}${hand.board && ` among ${names(pot.contenders)}`}: to ${names(pot.winners)}.
        </p>`,
    )}
  `;
}

/** @param {{hand: PlayedHand}} props */
function Luck({ hand }) {
  const parts = /** @type {const} */ ([
    ["Skill", "skill"],
    ["Luck of the cards", "card_luck"],
    ["Luck of the board", "board_luck"],
    [hand.unit === "bb" ? "Won" : "Change", "won"],
  ]);
  const rows = parts.map(([name, key]) => [name, signed(hand.account[key], 2), signed(hand.total[key], 2)]);
  return html`
    <${Table}
      label="Luck and skill"
      header=${[hand.unit === "bb" ? "In bb" : "Prize equity", "Last", counted(hand.hands, "hand")]}
      rows=${rows}
    />
    <p class="hint">
      ${hand.unit !== "bb" && "Prize equity is what your chips are worth in prizes, by ICM."} Skill is what
      your choices win on average against these bots. The best ones would have won
      ${fixed(hand.total.ev_lost, 2)} more.
    </p>
  `;
}

export function Play() {
  const [inputs, change] = useInputs(INPUTS);
  const { prompt, outcome, last, error, choose, next, restart } = useSession(inputs, {
    name: "play",
    async start(signal) {
      const seats = Number(inputs.seats);
      const { stack } = await readNumbers({ stack: inputs.stack }, signal);
      const request = {
        seats,
        stack: stack ?? undefined,
        bots: inputs.bots.split(",").slice(0, seats - 1),
        sit_and_go: Boolean(inputs.sit_and_go),
        future: (inputs.sit_and_go && inputs.future) || null,
        seed: inputs.seed ? Number(inputs.seed) : freshSeed(),
      };
      return call("/api/poker/play", request, signal);
    },
    async ask(session, signal) {
      const dealt = await call("/api/poker/play/deal", { session }, signal);
      if (!dealt) throw new Refusal("session", "this game has ended");
      return dealt;
    },
    answer: (session, choice, signal) => call("/api/poker/play/act", { session, choice }, signal),
  });
  const bind = binder(inputs, change, error);
  /** @type {[string?, (() => void)?]} */
  const [step, onStep] =
    outcome?.place || error?.field === "session"
      ? ["New game", restart]
      : outcome
        ? ["Next hand", next]
        : prompt?.scene.title
          ? []
          : ["Play it out", choose && (() => choose("allin"))];
  return html`<div class="layout table-first">
    <section class="card stack" aria-label="The game">
      <div class="fields">
        <${Select} label="Seats" options=${SEAT_COUNTS} ...${bind("seats")} />
        <${Text} label="Stack, bb" ...${bind("stack")} />
      </div>
      <${Select} label="Bots" options=${BOTS} ...${bind("bots")} />
      <${Check} label="Sit-and-go, with rising blinds" ...${bind("sit_and_go")} />
      ${inputs.sit_and_go && html`<${LookAhead} ...${bind("future")} />`}
      <button onClick=${restart}>Start again</button>
      <h2>Luck and skill</h2>
      ${last ? html`<${Luck} hand=${last} />` : html`<p class="hint">After each hand, what you won is split into skill and luck.</p>`}
    </section>
    <section class="card stack game" aria-label="The table">
      <${Problem} error=${error} except=${["seats", "stack", "bots", "future"]} />
      ${
        prompt
          ? html`<h2>Hand ${prompt.number}: ${prompt.scene.title ?? "staying in costs you nothing"}</h2>
              ${prompt.level && html`<${Standing} level=${prompt.level} players=${prompt.scene.seats.length} />`}
              <${Felt} scene=${prompt.scene} end=${outcome} bigBlind=${prompt.level?.big_blind} />
              <${Actions} onChoice=${choose} next=${step} onNext=${onStep} />
              <div class="outcome" role="status">
                ${outcome ? html`<${Showdown} dealt=${prompt} hand=${outcome} />` : !prompt.level && html`<p class="hint">${prompt.scene.terms}</p>`}
              </div>`
          : !error && html`<p class="empty" role="status">Seating the bots…</p>`
      }
    </section>
  </div>`;
}
