// The review in daily use: folders, long reviews, and the way to a hand and back.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { HISTORY, centre, column, eventually, figure, json, suite, type } from "./harness.js";
import { sent, solving, traffic } from "./traffic.js";

const test = suite();
const ONE_HAND = HISTORY.slice(0, HISTORY.indexOf("PokerStars Hand #8"));

const numbered = (hand, id) => hand.replace(/Hand #\d+/, `Hand #${id}`);

/** The button limps, the small blind raises, and the big blind folds aces. */
const LIMPED = `PokerStars Hand #5: Tournament #6, $1 USD Hold'em No Limit - Level V (50/100) - 2024/01/02 3:04:05 ET
Table '1 1' 6-max Seat #1 is the button
Seat 1: Al (1500 in chips)
Seat 2: Bo (1700 in chips)
Seat 3: Cy (1600 in chips)
Bo: posts small blind 50
Cy: posts big blind 100
*** HOLE CARDS ***
Dealt to Cy [Ah Ad]
Al: calls 100
Bo: raises 250 to 350
Cy: folds
`;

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
    traffic(page).on("sent", ({ name }) => (reviews += name.startsWith("poker/review")));
    await type(page, "Or paste them", KNOCKOUT);
    await page.getByText("This review is by ICM").waitFor();
    const [solve] = await Promise.all([
      sent(page, "poker/solve/stream"),
      page.getByRole("link", { name: /^BTN/ }).click(),
    ]);
    const { bounties, progressive, locks } = solve;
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
    const buffer = Buffer.from(
      Array.from({ length: 6000 }, (_, id) => numbered(KNOCKOUT.replace(" is sitting out", ""), id)).join(
        "\n",
      ),
    );
    await page
      .getByLabel("Drop hand histories here")
      .setInputFiles({ name: "year.txt", mimeType: "text/plain", buffer });
    await page.getByText(/Judging [\d,]+ of 6,000 hands/).waitFor();
    await page.getByRole("link", { name: /^BTN/ }).first().click();
    await page.getByRole("grid").waitFor();
    await page.goBack();
    await page.getByRole("button", { name: "Stop" }).click();
    const count = (await page.getByText(/Stopped after/).innerText()).match(/[\d,]+/)[0].replace(",", "");
    assert.equal(await figure(page, "Hands")(), count);
    assert.equal((await column(page, "Decisions", 2)()).length, Number(count));
    await eventually(solving(page), 0);
  },
);

test("a folder is dropped in", { at: "poker/review" }, async (page) => {
  const folder = mkdtempSync(join(tmpdir(), "hands-"));
  try {
    mkdirSync(join(folder, "May"));
    // A browser lists a folder 100 files at a time.
    for (let file = 0; file < 105; file++)
      writeFileSync(join(folder, "May", `${file}.txt`), numbered(ONE_HAND, file));
    writeFileSync(join(folder, ".hidden.txt"), ONE_HAND);
    writeFileSync(join(folder, "film.mp4"), Buffer.alloc(4e6));
    const [x, y] = await centre(page.locator(".drop").first());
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

test("a limped hand opens in its own tree, and its leak is drilled", { at: "poker/review" }, async (page) => {
  await type(page, "Or paste them", LIMPED);
  await page.getByText(/BTN's limp is taken to be/).waitFor();
  const [solve] = await Promise.all([
    sent(page, "poker/tree"),
    page.getByRole("link", { name: /^BB against BTN's limp and SB's raise to 3.5/ }).click(),
  ]);
  const { betting, table } = solve;
  assert.deepEqual([betting.line, table.locks[0].spots], ["CR3.5F", "first:C"]);
  await page.getByRole("grid", { name: /^BB against BTN's limp/ }).waitFor({ timeout: 90_000 });

  await page.goBack();
  await page.getByRole("link", { name: "Drill", exact: true }).click();
  await page.getByText(/Question 1: BB against BTN's limp and SB's raise to 3.5/).waitFor();
  await page.reload();
  await page.getByRole("button", { name: /^Fold/ }).click();
  await page.getByText("✗ Mistake").waitFor();
  await page.getByRole("columnheader", { name: "AA" }).waitFor();
});

test("a zip is dropped in, and each tournament has its own prizes", { at: "poker/review" }, async (page) => {
  const zip = `import io, sys, zipfile
out = io.BytesIO()
with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
    for nth, text in enumerate(sys.argv[1:]):
        archive.writestr(f"{nth}.txt", text)
sys.stdout.buffer.write(out.getvalue())`;
  const buffer = execFileSync("python3", ["-c", zip, LIMPED, ONE_HAND, ONE_HAND]);
  await page
    .getByLabel("Drop hand histories here")
    .setInputFiles({ name: "night.zip", mimeType: "application/zip", buffer });
  await eventually(column(page, "Tournaments", 4), ["0", "0"]);
  assert.equal(await figure(page, "Hands")(), "2");
  await page.getByText("Prizes for each tournament").click();
  const table = { name: "t.csv", mimeType: "text/csv", buffer: Buffer.from('Tournament,Prizes\n6,"65, 35"') };
  await page.getByLabel("Drop such a table here").setInputFiles(table);
  await eventually(column(page, "Tournaments", 4), ["1", "0"]);
});
