// The review in daily use: folders, long reviews, and the way to a hand and back.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { HISTORY, centre, column, eventually, figure, json, suite, type } from "./harness.js";

const test = suite();
const ONE_HAND = HISTORY.slice(0, HISTORY.indexOf("PokerStars Hand #8"));

/** The small blind is sitting out, and the button folds a king. */
const KNOCKOUT = `PokerStars Hand #9: Tournament #1, $1 USD Hold'em No Limit - Level V (50/100) - 2024/01/02 3:04:05 ET
Table '1 1' 6-max Seat #1 is the button
Seat 1: Al (900 in chips, $25 bounty)
Seat 2: Bo (700 in chips, $100 bounty) is sitting out
Seat 3: Cy (600 in chips, $250 bounty)
Bo: posts small blind 50
Cy: posts big blind 100
*** HOLE CARDS ***
Dealt to Al [Kh 9d]
Al: folds
Bo: folds
`;

test(
  "a hand opens as it was judged, and Back finds the review as it was",
  { at: "poker/review?payouts=500,300&progressive=1" },
  async (page) => {
    let reviews = 0;
    page.on("request", (request) => (reviews += request.url().includes("/api/poker/review")));
    await type(page, "Or paste them", KNOCKOUT);
    await page.getByText("This review is in ICM").waitFor();
    const [solve] = await Promise.all([
      page.waitForRequest("**/solve/stream"),
      page.getByRole("link", { name: /^BTN/ }).click(),
    ]);
    const { bounties, progressive, locks } = solve.postDataJSON();
    assert.deepEqual(
      [bounties, progressive, locks],
      [[25, 100, 250], true, [{ spots: "SB", range: "none" }]],
    );
    await page.getByText("✓ Certified").waitFor({ timeout: 90_000 });
    const [hand] = json(["poker", "review", "-", "--payouts", "500,300", "--progressive"], KNOCKOUT).hands;
    const [, gain, error] = (await page.locator(".answer").innerText()).match(
      /^K9o goes all-in\D+([\d.]+) ± ([\d.]+)/,
    );
    // They are two samples of one figure.
    assert.ok(Math.abs(gain - hand.gain) < 2 * (Number(error) + hand.error), `${gain} ${hand.gain}`);

    await page.goBack();
    await eventually(column(page, "Decisions", 2), ["K9o"]);
    assert.equal(reviews, 1);
  },
);

test(
  "hands come as they are judged, and stay when the review is stopped",
  { at: "poker/review" },
  async (page) => {
    const buffer = Buffer.from(KNOCKOUT.replace(" is sitting out", "").concat("\n").repeat(6000));
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "year.txt", mimeType: "text/plain", buffer });
    await page.getByText(/Judging [\d,]+ of 6,000 hands/).waitFor();
    await page.getByRole("link", { name: /^BTN/ }).first().click();
    await page.getByRole("grid").waitFor();
    await page.goBack();
    await page.getByRole("button", { name: "Stop" }).click();
    const count = (await page.getByText(/Stopped after/).innerText()).match(/[\d,]+/)[0].replace(",", "");
    assert.equal(await figure(page, "Hands")(), count);
    assert.equal((await column(page, "Decisions", 2)()).length, Number(count));
    await eventually(async () => (await (await page.request.get("/api/status")).json()).solving, 0);
  },
);

test("a folder is dropped in", { at: "poker/review" }, async (page) => {
  const folder = mkdtempSync(join(tmpdir(), "hands-"));
  try {
    mkdirSync(join(folder, "May"));
    // A browser lists a folder 100 files at a time.
    for (let file = 0; file < 105; file++) writeFileSync(join(folder, "May", `${file}.txt`), ONE_HAND);
    writeFileSync(join(folder, ".hidden.txt"), ONE_HAND);
    writeFileSync(join(folder, "film.mp4"), Buffer.alloc(4e6));
    const [x, y] = await centre(page.locator(".drop"));
    const browser = await page.context().newCDPSession(page);
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await browser.send("Input.dispatchDragEvent", { type, x, y, data });
    await page.getByText("This review is in chip EV").waitFor();
    assert.equal(await figure(page, "Decisions")(), "105");
    assert.match(await page.getByRole("alert").innerText(), /film.mp4 is over 3.5 MB/);
  } finally {
    rmSync(folder, { recursive: true });
  }
});
