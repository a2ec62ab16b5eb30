// Looking past this hand, on the pages that can.

import assert from "node:assert/strict";

import { HISTORY, json, suite, type } from "./harness.js";

const test = suite();
const seen = (page, text) => page.getByText(text).first().waitFor({ timeout: 90_000 });
const lookAhead = (page, hands) => page.getByLabel("Look ahead").selectOption(hands);

test(
  "each seat's value is beside its ICM value",
  { at: "poker?stacks=2.5,12,9&payouts=50,30,20" },
  async (page) => {
    await lookAhead(page, "2");
    await seen(page, "played 2 hands ahead");
    await seen(page, "✓ Certified");
    const { future } = json("poker solve --stacks 2.5,12,9 --payouts 50,30,20 --future 2".split(" "));
    const figures = await page
      .getByRole("group", { name: "Each seat's value" })
      .locator(".bar")
      .allInnerTexts();
    assert.deepEqual(
      figures,
      future.seats.flatMap(({ value, icm }) => [value.toFixed(2), icm.toFixed(2)]),
    );
    await seen(page, future.changes[0].added);
  },
);

test(
  "looking ahead without prizes says so at the field",
  { at: "poker?stacks=5,5&future=1", refusals: 1 },
  async (page) => {
    await seen(page, "give the payouts too");
    await lookAhead(page, "");
    await seen(page, "✓ Certified");
  },
);

test("the trainer looks ahead", { at: "poker/train?seats=3&payouts=65,35&seed=1" }, async (page) => {
  await lookAhead(page, "1");
  await seen(page, "played 1 hand ahead for 65/35");
});

test(
  "a review looks ahead, and so does its link to the solver",
  { at: "poker/review?payouts=50,30,20&future=1" },
  async (page) => {
    await type(page, "Or paste them", HISTORY);
    await seen(page, "played 1 hand ahead");
    assert.ok(await page.locator('a[href*="future=1"][href*="stacks="]').count());
  },
);
