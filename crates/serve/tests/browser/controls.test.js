// The fields and the errors that all pages share.

import assert from "node:assert/strict";

import { PHONE, eventually, figure, suite } from "./harness.js";

const test = suite();

for (const at of [
  "market?structure=1>2+1>3+1>4+1>5+1>6+1>7+1>8+2>3+2>4+2>5+2>6+2>7&costs=0.001,0.002,0.003,0.004,0.005,0.006,0.007,0.008",
  "janken?game=sword>axe>lance>bow>staff>dagger>shield>hammer>sling>net>sword",
  "poker/review?payouts=1000,650,450,325,250,200,160,130,110,100,90,80,70,60",
]) {
  test(`long entries show whole in ${at.split("?")[0]}`, { at, viewport: PHONE }, async (page) => {
    await page.locator(".field").first().waitFor();
    const cutOff = (fields) =>
      fields
        .filter(
          (field) => field.scrollWidth > field.clientWidth || field.scrollHeight > field.clientHeight + 1,
        )
        .map((field) => field.value);
    assert.deepEqual(await page.locator(".field :is(input, textarea)").evaluateAll(cutOff), []);
  });
}

test("Enter makes a field take effect, and adds no line", { at: "market?structure=1>2" }, async (page) => {
  const field = page.getByLabel("Each firm's cost");
  await field.fill("0.5");
  await field.press("Enter");
  await eventually(figure(page, "Price"), "5/8");
  assert.equal(await field.inputValue(), "0.5");
});

test(
  "an error is brought into sight",
  { at: "market?costs=dear", viewport: { width: 375, height: 400 }, refusals: 1 },
  async (page) => {
    const isInSight = (alert) =>
      alert.getBoundingClientRect().top >= 0 && alert.getBoundingClientRect().bottom <= innerHeight;
    await eventually(() => page.getByRole("alert").evaluate(isInSight), true);
  },
);
