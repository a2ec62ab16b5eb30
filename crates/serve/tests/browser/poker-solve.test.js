// The solver's page in daily use: pinning, painting, and saying what a chart rests on.

import assert from "node:assert/strict";

import { PHONE, centre, eventually, json, suite } from "./harness.js";
import { intercept } from "./traffic.js";

const test = suite();
const range = (page) => () => page.locator(".range").innerText();
const certified = (page) => page.getByText("✓ Certified").waitFor({ timeout: 90_000 });
const cell = (page, hand) => page.getByRole("gridcell", { name: new RegExp(`^${hand} `) });
const answer = (page) => async () => (await page.locator(".answer").innerText()).split(".")[0];

/** Gives every solve of the page too few deals to converge. */
const starve = (page) =>
  intercept(page, "poker/solve/stream", (request) => ({ ...request, max_deals: 2000 }));

/** The lines of text on the chart that the page downloads. */
async function downloadedText(page) {
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.written.push(text);
      fillText.call(this, text, ...place);
    };
  });
  await Promise.all([page.waitForEvent("download"), page.getByText("Download chart").click()]);
  return page.evaluate(() => window.written.join("\n"));
}

test("a pinned hand is followed from spot to spot", { at: "poker?stacks=10,10" }, async (page) => {
  await certified(page);
  await cell(page, "76s").click();
  await cell(page, "AA").hover();
  await eventually(answer(page), "76s goes all-in");
  assert.deepEqual(await page.locator(".walk .pinned").allInnerTexts(), ["76s all-in", "76s –"]);
  await page.getByRole("button", { name: "SB All-in" }).click();
  await page.reload();
  await eventually(answer(page), "76s folds");
  assert.equal(await page.getByRole("gridcell", { selected: true }).locator("b").innerText(), "76s");
  await cell(page, "76s").press("Enter");
  await cell(page, "KK").hover();
  await eventually(answer(page), "KK goes all-in");
});

test("quick strokes are all kept", { at: "poker?stacks=10,10&locks=first%3DAA" }, async (page) => {
  await certified(page);
  await page.getByLabel("Paint a lock").check();
  // No solve answers until the painting is over, and the pointer jumps from end to end of each stroke.
  let finish;
  const isOver = new Promise((resolve) => (finish = resolve));
  await intercept(page, "poker/solve/stream", (request) => isOver.then(() => request));
  const stroke = async (from, to) => {
    await page.mouse.move(...(await centre(cell(page, from))));
    await page.mouse.down();
    await page.mouse.move(...(await centre(cell(page, to))));
    await page.mouse.up();
  };
  await stroke("AKs", "A2s");
  await stroke("AKo", "ATo");
  await page.getByRole("button", { name: "SB All-in" }).click();
  await page.getByRole("grid", { name: /^BB/ }).waitFor();
  await page.goBack();
  await page.getByRole("grid", { name: /^SB/ }).waitFor();
  await stroke("KK", "KK");
  finish();
  await eventually(range(page), "KK+ A2s+ ATo+");
});

test(
  "the chart stays still under a finger while it is solved again",
  { at: "poker?stacks=10,10", viewport: PHONE, hasTouch: true, isMobile: true },
  async (page) => {
    await certified(page);
    await page.getByLabel("Paint a lock").check();
    await cell(page, "22").scrollIntoViewIfNeeded();
    const hands = ["72o", "62o", "52o", "42o", "32o"];
    const places = await Promise.all(hands.map((hand) => centre(cell(page, hand))));
    for (const place of places) {
      await page.touchscreen.tap(...place);
      await page.waitForTimeout(120);
    }
    await certified(page);
    for (const hand of hands)
      assert.equal(await cell(page, hand).getAttribute("aria-label"), `${hand} all-in`);
  },
);

test("a solve that stops short says why, and so does its chart", { at: "poker/review" }, async (page) => {
  await starve(page);
  await page.goto(
    "./#/poker?stacks=9,8,7&payouts=50,30&bounties=10&progressive=1&locks=first%3DQQ%2B&spot=A",
  );
  await page.getByText("it had used the deals that the page allows").waitFor();
  const text = await downloadedText(page);
  for (const words of [/progressive bounties 10/, /^Locked: BTN.*all-in 1.4%/m, /^Not converged/m])
    assert.match(text, words);

  const command = await page.locator(".shortfall code").innerText();
  const result = json(command.replaceAll('"', "").split(" ").slice(1));
  assert.deepEqual(
    [result.converged, result.table.stacks, result.table.progressive, result.spots[0].range],
    [true, [9, 8, 7], true, "QQ+"],
  );
});
