// The drawn table, and the two buttons that play at it.

import { short, signed } from "../lib/numbers.js";
import { html, useKeys, useLayoutEffect, useRef } from "../lib/ui.js";

/** @import { Choice, PlayedHand, Scene, SceneSeat } from "../../schema" */

/** @type {Record<string, string[]>} */
const SUITS = { s: ["♠", "spades"], h: ["♥", "hearts"], d: ["♦", "diamonds"], c: ["♣", "clubs"] };

/** @param {{cards: string}} props */
function Cards({ cards }) {
  const card = (/** @type {string} */ [rank, suit]) =>
    html`<span class="playing ${SUITS[suit][1]}" role="img" aria-label="${rank} of ${SUITS[suit][1]}"
      >${rank}<i>${SUITS[suit][0]}</i></span
    >`;
  return html`<span class="cards">${cards.match(/../g)?.map(card)}</span>`;
}

/** @param {{scene: Scene, end?: PlayedHand}} props */
export function Felt({ scene, end }) {
  const count = scene.seats.length;
  const seat = (/** @type {SceneSeat} */ seat, /** @type {number} */ place) => {
    const turn = (2 * Math.PI * (place - scene.hero)) / count;
    const played = end?.seats[place];
    const choice = played?.choice ?? seat.choice;
    const cards = place === scene.hero ? scene.cards : played?.cards;
    const player = place === scene.hero ? "You" : seat.bot;
    const state =
      played?.made ??
      (choice === "allin" ? "All-in" : choice ? "Fold" : seat.posted ? `Posts ${short(seat.posted)}` : "");
    return html`<li
      class="seat ${choice ?? ""} ${place === scene.hero ? "hero" : ""} ${(played?.change ?? 0) > 0 ? "wins" : ""}"
      style=${{ "--x": -Math.sin(turn), "--y": Math.cos(turn) }}
    >
      ${cards ? html`<${Cards} cards=${cards} />` : html`<span class="cards"><span class="playing back"></span><span class="playing back"></span></span>`}
      <div class="plate">
        <span><b>${seat.name}</b> ${short(seat.stack)} bb</span>
        ${player && html`<small>${player}</small>`}
        ${place === Math.max(count - 3, 0) && html`<span class="button" title="The button">D</span>`}
      </div>
      <span class="state ${state ? "" : "none"}"
        >${state}${played && played.change !== 0 && html` <b>${signed(played.change, 2).replace(/\.?0+$/, "")}</b>`}</span
      >
    </li>`;
  };
  const own = scene.seats[scene.hero].stack;
  const pot = scene.seats.reduce(
    (sum, seat) => sum + (seat.choice === "allin" ? Math.min(seat.stack, own) : seat.posted),
    0,
  );
  return html`<div class="felt ${count > 6 ? "full" : ""}">
    <div class="cloth">
      ${end?.board && html`<${Cards} cards=${end.board} />`}
      <p>Pot <b>${short(end ? end.pots.reduce((sum, pot) => sum + pot.amount, 0) : pot)} bb</b></p>
    </div>
    <ol aria-label="Seats, in acting order">
      ${scene.seats.map(seat)}
    </ol>
  </div>`;
}

/** @param {{onChoice?: (choice: Choice) => void, next?: string, onNext?: () => void}} props With `next`, only that button shows. */
export function Actions({ onChoice, next, onNext }) {
  const fold = () => onChoice?.("fold");
  const allin = () => onChoice?.("allin");
  useKeys(next ? { n: onNext } : { f: fold, a: allin });
  // When the buttons are replaced while one of them has the focus, the first new one takes it.
  const row = useRef(/** @type {HTMLElement | null} */ (null));
  const hadFocus = useRef(false);
  hadFocus.current = Boolean(row.current?.contains(document.activeElement));
  useLayoutEffect(() => void (hadFocus.current && row.current?.querySelector("button")?.focus()), [next]);
  return html`<div class="actions" ref=${row}>
    ${
      next
        ? html`<button class="primary" aria-disabled=${!onNext} aria-keyshortcuts="N" onClick=${onNext}>
            ${next} <kbd>N</kbd>
          </button>`
        : html`<button aria-disabled=${!onChoice} aria-keyshortcuts="F" onClick=${fold}>
              Fold <kbd>F</kbd>
            </button>
            <button class="primary" aria-disabled=${!onChoice} aria-keyshortcuts="A" onClick=${allin}>
              All-in <kbd>A</kbd>
            </button>`
    }
  </div>`;
}
