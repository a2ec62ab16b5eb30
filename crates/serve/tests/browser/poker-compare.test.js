// Two solves side by side, a final table's deal, and the fee and the jackpot.

import assert from "node:assert/strict";

import { column, eventually, json, suite, type } from "./harness.js";
import { sent } from "./traffic.js";

const test = suite();

test(
  "the second game follows the first, but for what was changed",
  { at: "poker/compare?stacks=10,10&then_payouts=%3D", refusals: 1 },
  async (page) => {
    await page.getByText("The two games are the same").waitFor();
    await type(page.getByRole("region", { name: "The second game" }), "Ante", "0.25");
    await type(page.getByRole("region", { name: "The first game" }), "SB", "8");
    const { spots } = json("poker compare --stacks 8,10 -- --ante 0.25".split(" "));
    const outlined = () =>
      page.getByRole("table", { name: "Second: SB first in" }).locator(".changed").allInnerTexts();
    assert.ok(spots[0].changes.length > 5);
    await eventually(
      outlined,
      spots[0].changes.map(({ hand }) => hand),
    );

    await type(page.getByRole("region", { name: "The second game" }), "Locked ranges", "CO=AA");
    await page
      .getByRole("alert")
      .getByText(/In the second game/)
      .waitFor();
  },
);

test(
  "a deal is the terminal's",
  { at: "poker/deal?stacks=60,30,10&payouts=500,300,200", refusals: 1 },
  async (page) => {
    await type(page, "Left for the winner", "100");
    await eventually(column(page, "The deals", 4), ["380.00", "290.00", "230.00"]);
    await type(page, "Left for the winner", "300");
    await page
      .getByRole("alert")
      .getByText(/from 0 to 200/)
      .waitFor();
  },
);

test(
  "the fee and the jackpot reach the solver",
  { at: "poker?stacks=8,8&showdown_fee=0.2" },
  async (page) => {
    await page.getByText("✓ Certified").waitFor();
    const [solve] = await Promise.all([sent(page, "poker/solve/stream"), type(page, "Jackpot", "1k")]);
    const { showdown_fee, jackpot } = solve;
    assert.deepEqual([showdown_fee, jackpot], [0.2, 1000]);
  },
);
