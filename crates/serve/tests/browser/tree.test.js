import assert from "node:assert/strict";

import { column, eventually, json, suite, type } from "./harness.js";

const test = suite();
const solve = (...flags) => json(["poker", "solve", "--tree", "standard", ...flags]);
const title = (page) => () => page.locator(".chart h2").innerText();
const cell = (page, hand) => page.getByRole("gridcell", { name: new RegExp(`^${hand} `) });
const percents = (chances) => chances.map((chance) => `${(100 * chance).toFixed(0)}%`);

test(
  "a tree is walked by its actions, as on the command line",
  { at: "poker/tree?stacks=20,20,20" },
  async (page) => {
    const result = solve("--stacks", "20,20,20");
    await eventually(
      column(page, "Every seat", 3),
      result.seats.map((seat) => seat.ev.toFixed(4)),
    );
    await page.getByText(/flop with chips behind is valued by a model/).waitFor();
    await page.getByRole("button", { name: "BTN raise to 2" }).click();
    await page.getByRole("button", { name: "SB fold" }).click();
    await eventually(title(page), "BB against BTN's raise to 2");
    const colours = await page
      .locator(".legend .swatch:not(.close)")
      .evaluateAll((all) => all.map((swatch) => getComputedStyle(swatch).backgroundColor));
    assert.equal(new Set(colours).size, 3);

    await cell(page, "K7s").click();
    await page.getByRole("button", { name: "BB all-in" }).click();
    await page.reload();
    await eventually(title(page), "BTN, after its raise to 2, against BB's all-in");
    const refined = solve("--stacks", "20,20,20", "--spot", "R2FA");
    const spot = refined.spots.find(({ history }) => history === "R2FA");
    await eventually(column(page, "With K7s", 2), percents(spot.hands.K7s.chances));
    assert.equal(await cell(page, "72o").getAttribute("aria-label"), "72o never gets here");
    assert.deepEqual(
      await page
        .locator(".walk [aria-pressed=true]")
        .evaluateAll((all) => all.map((button) => button.ariaLabel)),
      ["BTN raise to 2", "SB fold", "BB all-in"],
    );
  },
);

test(
  "sizes, locks and the cost of push-or-fold are the command line's",
  { at: "poker/tree?stacks=15,15" },
  async (page) => {
    await type(page, "Open to, bb", "2, 2.5");
    await type(page, "Lock raise to 2.5 to", "72o");
    await eventually(() => cell(page, "72o").getAttribute("aria-label"), "72o raise to 2.5 100%");
    await page.getByRole("button", { name: "Unlock" }).click();
    await page.getByLabel("Show what push-or-fold costs").check();
    const { push_fold } = solve("--stacks", "15,15", "--open", "2,2.5", "--push-fold-cost");
    await eventually(
      column(page, "What push-or-fold costs", 2),
      push_fold.map(({ cost }) => cost.toFixed(3)),
    );
  },
);

test(
  "a tree that is too large is refused before any work",
  { at: "poker/tree?stacks=20,20,20,20,20,20,20,20&calls=all", refusals: 1 },
  async (page) => {
    await page.getByRole("alert").filter({ hasText: /spots/ }).waitFor();
  },
);

test(
  "the trainer offers a tree's actions, by button and by key",
  { at: "poker/train?seats=2&tree=standard&seed=3" },
  async (page) => {
    await page.locator(".actions button").first().waitFor({ timeout: 90_000 });
    const offers = await page.locator(".actions button").count();
    await page.keyboard.press("a");
    await eventually(async () => (await column(page, "Every action", 2)()).length, offers);
    await page.getByText(/1 answer in all/).waitFor();
  },
);
