// Four bots play All-in or Fold with uneven stacks, until one of them is down to a big blind: `node game.js`.

import { readFile } from "node:fs/promises";

import { poker } from "kinkou";

const pack = await poker.loadPlaybook(
  await readFile(new URL(import.meta.resolve("kinkou/packs/4.pack")), "utf8"),
);
/** In acting order, with their stacks in big blinds. */
const players = [14, 5, 9, 12].map((stack, seat) => ({ name: `Bot ${seat + 1}`, stack }));

for (let number = 1; number <= 100 && players.every(({ stack }) => stack > 1); number++) {
  const deck = [..."23456789TJQKA"].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));
  const draw = () => deck.splice(Math.floor(Math.random() * deck.length), 1)[0];
  const hands = players.map(() => draw() + draw());
  const board = Array.from({ length: 5 }, draw).join("");

  const stacks = players.map(({ stack }) => stack);
  let history = "";
  for (const hand of hands) history += pack.move({ stacks, history, hand });

  // Each level of the bets is a pot, which goes to the best hand that reached it.
  const bets = stacks.map((stack, seat) => (history[seat] === "A" ? stack : [0, 0, 0.5, 1][seat]));
  players.forEach((player, seat) => (player.stack -= bets[seat]));
  let below = 0;
  for (const level of [...new Set(bets)].sort((a, b) => a - b)) {
    const paid = [...bets.keys()].filter((seat) => bets[seat] >= level);
    const live = paid.filter((seat) => history[seat] === "A");
    const shares =
      live.length > 1
        ? (await poker.equity({ ranges: live.map((seat) => hands[seat]), board })).equities
        : [1];
    live.forEach((seat, place) => (players[seat].stack += shares[place] * (level - below) * paid.length));
    below = level;
  }
  console.log(`${history}  ${players.map(({ name, stack }) => `${name}: ${stack.toFixed(2)}`).join("  ")}`);
  players.push(...players.splice(0, 1));
}
