// A sit-and-go in its own terms: levels, chips, knockouts and places.

import { counted, grouped, short, signed } from "../lib/numbers.js";
import { html } from "../lib/ui.js";

/** @import { Level, PlayedHand, Scene } from "../../schema" */

/** @param {number} place At most 10. */
const ordinal = (place) => `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;

/** @param {{level: Level, players: number}} props */
export function Standing({ level: { number, big_blind, hands_left, entrants, payouts }, players }) {
  const rise =
    hands_left === null ? "" : hands_left === 1 ? ", rising next hand" : `, rising in ${hands_left} hands`;
  const isBubble = players === payouts.length + 1 && payouts.length > 1;
  return html`<p class="hint standing">
    Level ${number}: blinds ${grouped(big_blind / 2)}/${grouped(big_blind)}${rise}. ${players} of ${entrants}
    players left${isBubble && ", on the bubble"}.
    ${payouts.map((prize, place) => `${ordinal(place + 1)} pays ${short(prize)}`).join(", ")}.
  </p>`;
}

/** @param {{scene: Scene, level: Level, hand: PlayedHand}} props */
export function TournamentResult({ scene, level, hand }) {
  const chips = (/** @type {number} */ bb) => Math.round(bb * level.big_blind);
  const left = (/** @type {number} */ seat) => chips(scene.seats[seat].stack + hand.seats[seat].change);
  const won = chips(hand.seats[scene.hero].change);
  const knockedOut = scene.seats.filter((_, seat) => seat !== scene.hero && left(seat) === 0);
  const knockouts = knockedOut.map((seat) => `${seat.name} is knocked out. `);
  if (hand.place !== null) {
    const place =
      hand.place === 1 ? "You win the tournament" : `You finish ${ordinal(hand.place)} of ${level.entrants}`;
    return html`<b>${place}, ${hand.prize ? `for a prize of ${short(hand.prize)}` : "out of the money"}.</b>
      ${knockouts}`;
  }
  const change = won
    ? `${won < 0 ? "lose" : "win"} ${counted(Math.abs(won), "chip")}, and have`
    : "still have";
  return html`<b>You ${change} ${grouped(left(scene.hero))}.</b> ${knockouts}Prize equity
    ${signed(hand.account.won, 2)}.`;
}
