import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { column, eventually, json, suite, type } from "./harness.js";

const test = suite();
const LOG = readFileSync(new URL("../../../cli/tests/tables/log-dated.csv", import.meta.url), "utf8");
const value = (fraction) => fraction.split("/").reduce((top, bottom) => top / bottom);
const percent = (fraction, places) => `${(100 * value(fraction)).toFixed(places)}%`;
const file = (text) => ({ name: "games.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
/** The same games many times over, which is too long for the address. */
const LONG = LOG + LOG.replace(/.*\n/, "").repeat(30);

test(
  "a long log gets the terminal's intervals and tiers, and its address opens alone",
  { at: "janken" },
  async (page) => {
    const solved = json(["janken", "solve", "-"], LONG);
    const intervals = solved.signs.map((sign) => sign.interval.map((end) => percent(end, 0)).join(" to "));
    await page.locator("[type=file]").setInputFiles(file(LONG));
    await page.getByText("This was read as a match log").waitFor();
    for (const _ of ["as uploaded", "from the address"]) {
      await eventually(column(page, "Signs", 4), intervals);
      await eventually(
        column(page, "Tiers", 4),
        solved.against.signs.map((sign) => percent(sign.score, 1)),
      );
      assert.equal(await page.locator(".band").count(), 4, _);
      await page.reload();
    }
    assert.ok(page.url().length < 1000);
    await page.getByText("The field, a clock").click();
    await type(page, "Rank against this field", "Control=100%");
    const against = json(["janken", "solve", "-", "--against", "Control=100%"], LONG).against;
    await eventually(
      column(page, "Tiers", 1),
      against.signs.map((sign) => sign.name),
    );
  },
);

test("a few games call for no change, and many do", { at: "janken" }, async (page) => {
  const box = "Or write rules, or paste a table";
  await type(page, box, ",a,b,c\na,,3-1-0,3-1-0\nb,,,2-2-0\nc,,,");
  await page.getByText("Change nothing yet").waitFor();
  await type(page, box, ",a,b,c\na,,300-100-0,300-100-0\nb,,,200-200-0\nc,,,");
  await eventually(column(page, "Handicaps", 2), ["▼ Weaken", "Leave", "Leave"]);
});

test("a patch is told from noise", { at: "janken/compare?old=Aggro>Combo&new=Aggro>Combo" }, async (page) => {
  await page.locator("[type=file]").first().setInputFiles(file(LONG));
  await page.locator("[type=file]").last().setInputFiles(file(LOG));
  await eventually(column(page, "Signs", 2), Array(4).fill("Within noise"));
  await page
    .locator("[type=file]")
    .last()
    .setInputFiles(file(LOG + "2025-02-01,Aggro,Combo,W\n".repeat(900)));
  await eventually(column(page, "Matchups", 1), ["Aggro against Combo"]);
});

test(
  "hawk-dove has three equilibria",
  { at: "janken?game=,Hawk,Dove%0AHawk,-1,2%0ADove,0,1&as=symmetric" },
  async (page) => {
    await eventually(column(page, "Equilibria", 2), ["Hawk", "Dove", "Hawk: 1/2, Dove: 1/2"]);
    await eventually(column(page, "Equilibria", 3), ["Dove", "Hawk", "Hawk: 1/2, Dove: 1/2"]);
    await page.getByRole("button", { name: "Hawk gets 2, 0 against Dove" }).waitFor();
  },
);

test(
  "the clock stands at the marks that were given",
  { at: "janken?game=french&marks=0,4,8,2 on a clock of 13" },
  async (page) => {
    const marks = () => page.getByRole("slider").evaluateAll((all) => all.map((sign) => sign.ariaValueNow));
    await eventually(marks, ["0", "4", "8", "2"]);
    assert.equal(await page.getByRole("slider").first().getAttribute("aria-valuemax"), "12");
  },
);

test("a crowd's throws remove all but one", { at: "janken/crowd?players=3" }, async (page) => {
  // Three players tie one time in three, and otherwise lose one or two of them equally often.
  await eventually(column(page, "First throw", 2), ["33.3%", "33.3%", "33.3%"]);
  await eventually(column(page, "Throws", 4), ["1.50", "0.50"]);
});
