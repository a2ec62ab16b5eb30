// The drawn table, and the buttons that play at it.

import { capitalised } from "../lib/controls.js";
import { grouped, short, signed } from "../lib/numbers.js";
import { html, useKeys, useLayoutEffect, useRef } from "../lib/ui.js";

/** @import { Offer, PlayedHand, Scene, SceneSeat } from "../../schema" */

/** Two taps this close in time and place are one double tap. Not every browser counts them as it does clicks. */
const DOUBLE_TAP_MILLISECONDS = 400;
const FINGER_PIXELS = 30;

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

/**
 * @param {object} props
 * @param {Scene} props.scene
 * @param {PlayedHand} [props.end]
 * @param {number} [props.bbAnte] What the big blind posts for the table, which nobody has to match.
 * @param {number} [props.bigBlind] In a tournament's chips, which are then shown beside the big blinds.
 */
export function Felt({ scene, end, bbAnte = 0, bigBlind }) {
  const count = scene.seats.length;
  const seat = (/** @type {SceneSeat} */ seat, /** @type {number} */ place) => {
    const turn = (2 * Math.PI * (place - scene.hero)) / count;
    const played = end?.seats[place];
    const choice = played?.choice ?? seat.choice;
    const cards = place === scene.hero ? scene.cards : played?.cards;
    const player = place === scene.hero ? "You" : seat.bot;
    const state =
      played?.made ??
      (seat.actions && capitalised(seat.actions)) ??
      (choice === "allin" ? "All-in" : choice ? "Fold" : seat.posted ? `Posts ${short(seat.posted)}` : "");
    return html`<li
      class="seat ${choice ?? ""} ${place === scene.hero ? "hero" : ""} ${(played?.change ?? 0) > 0 ? "wins" : ""}"
      style=${{ "--x": -Math.sin(turn), "--y": Math.cos(turn) }}
    >
      ${cards ? html`<${Cards} cards=${cards} />` : html`<span class="cards"><span class="playing back"></span><span class="playing back"></span></span>`}
      <div class="plate">
        <span><b>${seat.name}</b> ${short(seat.stack)} bb</span>
        ${player && html`<small>${player}${bigBlind && `, ${grouped(seat.stack * bigBlind)}`}</small>`}
        ${place === Math.max(count - 3, 0) && html`<span class="button" title="The button">D</span>`}
      </div>
      <span class="state ${state ? "" : "none"}"
        >${state}${played && played.change !== 0 && html` <b>${signed(played.change, 2).replace(/\.?0+$/, "")}</b>`}</span
      >
    </li>`;
  };
  const own = scene.seats[scene.hero].stack - (scene.hero === count - 1 ? bbAnte : 0);
  const pot = scene.seats.reduce(
    (sum, seat) => sum + (seat.choice === "allin" ? Math.min(seat.stack, own) : seat.posted),
    0,
  );
  return html`<div class="felt ${count > 6 ? "full" : ""}">
    <div class="cloth">
      ${end?.board && html`<${Cards} cards=${end.board} />`}
      <p>
        Pot <b>${short(end ? end.pots.reduce((sum, pot) => sum + pot.amount, 0) : (scene.pot ?? pot))} bb</b>
      </p>
    </div>
    <ol aria-label="Seats, in acting order">
      ${scene.seats.map(seat)}
    </ol>
  </div>`;
}

/** @type {Offer[]} */
const PUSH_OR_FOLD = [
  { code: "fold", name: "fold" },
  { code: "allin", name: "all-in" },
];

/**
 * A button for each offer, whose key is its code's first letter. Further raises have the keys 2, 3 and so on.
 * @param {object} props
 * @param {Offer[]} [props.offers] By default, fold and all-in, with the codes of a `Choice`.
 * @param {(code: string) => void} [props.onChoice]
 * @param {string} [props.next] If given, only this button shows.
 * @param {() => void} [props.onNext]
 */
export function Actions({ offers = PUSH_OR_FOLD, onChoice, next, onNext }) {
  const buttons = offers.map(({ code, name }, place) => {
    const nth = offers.slice(0, place + 1).filter((other) => other.code[0] === code[0]).length;
    return { name, key: nth > 1 ? String(nth) : code[0].toLowerCase(), press: () => onChoice?.(code) };
  });
  useKeys(next ? { n: onNext } : Object.fromEntries(buttons.map(({ key, press }) => [key, press])));
  // When the buttons are replaced while one of them has the focus, the first new one takes it.
  const row = useRef(/** @type {HTMLElement | null} */ (null));
  const hadFocus = useRef(false);
  hadFocus.current = Boolean(row.current?.contains(document.activeElement));
  useLayoutEffect(() => void (hadFocus.current && row.current?.querySelector("button")?.focus()), [next]);
  // A press replaces the buttons, so the second half of a double click or tap, or a key that is held down,
  // would land on one that the player has not seen.
  const lastClick = useRef({ timeStamp: -Infinity, clientX: 0 });
  const ignoreRepeat = (/** @type {PointerEvent} */ click) => {
    const { timeStamp, clientX } = lastClick.current;
    const isDoubleTap =
      click.pointerType === "touch" &&
      click.timeStamp - timeStamp < DOUBLE_TAP_MILLISECONDS &&
      Math.abs(click.clientX - clientX) < FINGER_PIXELS;
    if (click.detail > 1 || isDoubleTap) click.stopPropagation();
    else lastClick.current = click;
  };
  const ignoreHeld = (/** @type {KeyboardEvent} */ key) =>
    key.repeat && key.key === "Enter" && key.preventDefault();
  return html`<div class="actions" ref=${row} onClickCapture=${ignoreRepeat} onKeyDown=${ignoreHeld}>
    ${
      next
        ? html`<button class="primary" aria-disabled=${!onNext} aria-keyshortcuts="N" onClick=${onNext}>
            ${next} <kbd>N</kbd>
          </button>`
        : buttons.map(
            ({ name, key, press }) =>
              html`<button
                class=${key === "a" ? "primary" : null}
                aria-disabled=${!onChoice}
                aria-keyshortcuts=${key.toUpperCase()}
                onClick=${press}
              >
                ${capitalised(name)} <kbd>${key.toUpperCase()}</kbd>
              </button>`,
          )
    }
  </div>`;
}
