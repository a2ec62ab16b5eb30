import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { HISTORY, centre, cli, column, drag, eventually, figure, json, suite, type } from "./harness.js";
import { solving } from "./traffic.js";

const test = suite();
const solve = (...flags) => json(["poker", "solve", ...flags]);
const spot = (result, history) => result.spots.find((spot) => spot.history === history);
const range = (page) => () => page.locator(".range").innerText();
const certified = (page) => page.getByText("✓ Certified").waitFor({ timeout: 90_000 });
const cell = (page, hand) => page.getByRole("gridcell", { name: new RegExp(`^${hand} `) });

test("a table is solved and walked as on the command line", { at: "poker?stacks=9,9" }, async (page) => {
  await page.getByLabel("Preset").selectOption("Sit-and-go bubble");
  await type(page, "BTN", "6");
  const flags = ["--stacks", "15,6,9,12", "--ante", "0.1", "--payouts", "50,30,20"];
  const result = solve(...flags);
  const asked = (history) => spot(solve(...flags, "--spot", history), history);
  const call = asked("AFF");
  await eventually(
    column(page, "Every seat", 3),
    result.seats.map((seat) => seat.ev.toFixed(4)),
  );
  assert.equal(await range(page)(), spot(result, "").range);
  const bound = Math.ceil(1e5 * Math.max(...result.seats.map((seat) => seat.regret.upper))) / 1e5;
  assert.match(
    await page.locator(".certificate").innerText(),
    new RegExp(`Certified[^]*${bound.toFixed(5)} bb`),
  );

  await page.getByRole("button", { name: "CO All-in" }).click();
  await page.getByRole("button", { name: "SB Fold" }).click();
  await eventually(range(page), call.range);
  await page.getByLabel("EV as colour").check();
  const gain = call.hands.AA.gain / result.rate;
  await eventually(() => cell(page, "AA").locator("small").innerText(), `+${gain.toFixed(1)}`);

  await page.getByRole("button", { name: "Copy range" }).click();
  await eventually(() => page.evaluate(() => navigator.clipboard.readText()), call.range);
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByText("Download chart").click()]);
  assert.equal(readFileSync(await file.path()).toString("latin1", 1, 4), "PNG");

  await page.reload();
  await eventually(range(page), call.range);
  await page.goBack();
  await page.goBack();
  await eventually(range(page), asked("A").range);
});

test("a spot is the same whichever were opened before it", { at: "poker?stacks=9,6,12,7" }, async (page) => {
  const asked = (history) => spot(solve("--stacks", "9,6,12,7", "--spot", history || "first"), history);
  const shown = async () => [await range(page)(), await page.locator(".cell.close b").allInnerTexts()];
  const opens = async (history) => {
    const { range, close } = asked(history);
    await eventually(shown, [range, close]);
    await certified(page);
  };
  await opens("");
  await page.getByRole("button", { name: "CO All-in" }).click();
  await opens("A");
  await page.getByRole("button", { name: "BTN All-in" }).click();
  await opens("AA");
  await page.goBack();
  await opens("A");
  await page.goBack();
  await opens("");
  await cell(page, asked("").close[0]).click();
  assert.match(await page.locator(".answer").innerText(), /is close/);
});

test("a painted range is locked, and the others adapt", { at: "poker?stacks=10,10" }, async (page) => {
  await certified(page);
  await type(page, "Lock this spot to a range", "AA");
  await eventually(range(page), "AA");
  await page.getByLabel("Paint a lock").check();
  await drag(page, await centre(cell(page, "AKs")), await centre(cell(page, "ATs")));
  await cell(page, "KK").press("Space");
  await eventually(range(page), "KK+ ATs+");
  await page.getByRole("button", { name: "SB All-in" }).click();
  await eventually(range(page), spot(solve("--stacks", "10,10", "--lock", "first=KK+ ATs+"), "A").range);
  await page.getByRole("button", { name: "Unlock" }).click();
  await eventually(range(page), spot(solve("--stacks", "10,10"), "A").range);
});

test("the Power Number rule is overlaid", { at: "poker?stacks=12,12,12&power=1" }, async (page) => {
  const { hands } = json(["poker", "power-number", "--stacks", "12,12,12"]).seats[0];
  await eventually(() => page.locator(".cell.ruled b").allInnerTexts(), hands);
});

test("a rough spot refines itself", { at: "poker?stacks=20,20,20,20,20&spot=AAAA" }, async (page) => {
  const flags = ["--stacks", "20x5"];
  assert.ok(spot(solve(...flags), "AAAA").rough);
  const refined = spot(solve(...flags, "--spot", "AAAA"), "AAAA");
  await eventually(figure(page, "Error, bb"), (Math.ceil(1e3 * refined.error) / 1e3).toFixed(3));
  assert.deepEqual([await range(page)(), await page.getByText("Rough").count()], [refined.range, 0]);
});

test(
  "charts come before the end, and a solve can be cancelled",
  { at: `poker?stacks=${Array(10).fill(25)}` },
  async (page) => {
    await cell(page, "AA").waitFor();
    await page.getByRole("button", { name: "Cancel" }).click();
    assert.match(
      await page.locator(".certificate").innerText(),
      /Cancelled[^]*No seat can gain more than \d\.\d+/,
    );
    await eventually(solving(page), 0);
  },
);

test("errors stand beside their fields", { at: "poker?stacks=9,9", refusals: 2 }, async (page) => {
  const problem = (label) => () =>
    page
      .getByLabel(label, { exact: true })
      .evaluate((field) => field.nextElementSibling?.textContent.slice(0, 22));
  await type(page, "Prizes", "30,50");
  await eventually(problem("Prizes"), "Prize 2 (50) is more t");
  await type(page, "Ante", "lots");
  await eventually(problem("Ante"), "`lots` is not a number");
});

test("amounts are read as a player types them", { at: "poker?stacks=9,9" }, async (page) => {
  await type(page, "Blinds", "50k/100k");
  await type(page, "SB", "1.2M");
  await type(page, "BB", "725,000");
  await eventually(column(page, "Every seat", 2), ["12", "7.25"]);

  await page.evaluate(() => navigator.clipboard.writeText("Place\tPrize\n1st\t$1,200.50\n2nd - 3rd\t$250"));
  await page.getByLabel("Prizes").press("ControlOrMeta+V");
  const understood = "2 seats of 12, 7.25 bb, blinds 50000/100000, ICM for 2 prizes, 1450.5 in all.";
  await eventually(() => page.locator(".understood").innerText(), understood);
  await page.reload();
  await page.getByText("2 players and 3 prizes").waitFor();

  await type(page, "Prizes", "500,300 200");
  await page.getByText("`500,300` was read as one number").waitFor();
  await type(page, "Lock this spot to a range", "QQ+ 98s+");
  await page.getByText("write `AKs-98s`").waitFor();
  await page.getByRole("button", { name: "Copy with commas" }).click();
  await eventually(() => page.evaluate(() => navigator.clipboard.readText()), "QQ+,98s");
});

test("a history is dropped in and reviewed", { at: "poker/review" }, async (page) => {
  const bytes = Buffer.from(HISTORY, "latin1");
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "<b>night.txt"));
      return transfer;
    },
    [...bytes],
  );
  await page.locator(".drop").first().dispatchEvent("drop", { dataTransfer });
  const { hands } = json(["poker", "review", "-"], bytes);
  await eventually(column(page, "Decisions", 7), [hands[0].ev_lost.toFixed(2)]);
  assert.deepEqual(await column(page, "Not judged", 2)(), [`Broken: <b>night.txt, ${hands[1].reason}`]);
  await page.getByRole("link", { name: "BB against SB" }).click();
  await eventually(range(page), spot(solve("--stacks", "10,15"), "A").range);
});

test(
  "the trainer is played by keyboard, and remembers",
  { at: "poker/train?seats=3&seed=4" },
  async (page) => {
    for (let number = 1; number <= 6; number++) {
      await page.getByText(`Question ${number}:`).waitFor();
      await page.keyboard.press("f");
      await page.getByRole("button", { name: "Next question" }).waitFor();
      if (number < 6) await page.keyboard.press("n");
    }
    const [, ...score] = cli(["poker", "train", "--seats", "3", "--seed", "4"], "f\n".repeat(6)).match(
      /This time +(\d+) +(\d+) +([\d.]+)/,
    );
    assert.deepEqual(await page.locator(".figures dd").allInnerTexts(), score);
    await page.reload();
    await page.getByRole("button", { name: "Fold" }).click();
    await page.getByText("7 answers in all").waitFor();
  },
);

test("the game is played by mouse", { at: "poker/play?seed=2&bots=maniac" }, async (page) => {
  for (let number = 1; number <= 5; number++) {
    await page.getByText(`Hand ${number}:`).waitFor();
    await page.getByRole("button", { name: /All-in|Play it out/ }).click();
    await page.getByText(/Main pot/).waitFor();
    if (number < 5) await page.getByRole("button", { name: "Next hand" }).click();
  }
  const text = cli(["poker", "play", "--seed", "2", "--bots", "maniac", "--hands", "5"], "a\n".repeat(5));
  const totals = [...text.matchAll(/^(?:Skill|Luck|Won).* (\S+)$/gm)].map((found) => found[1]);
  assert.deepEqual(await column(page, "Luck and skill", 3)(), totals);
});
