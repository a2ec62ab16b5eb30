import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";

import { centre, cli, column, drag, eventually, figure, json, suite, type } from "./harness.js";

const test = suite();
const shares = (game) => json(["janken", "solve", game]).signs.map((sign) => sign.probability);

test("clicking a pair changes the equilibrium and the advice", { at: "janken" }, async (page) => {
  await page.getByLabel("Game", { exact: true }).selectOption("king-flea");
  await eventually(column(page, "Signs", 2), ["1/9", "1/9", "1/9", "1/3", "1/3"]);
  await page.getByRole("button", { name: "king beats rock" }).click();
  await page.getByRole("button", { name: "king loses to rock" }).waitFor();
  const game =
    "rock > scissors; paper > rock; scissors > paper; king > paper, scissors; rock > king; flea > king; rock, paper, scissors > flea";
  const byName = (list, key) =>
    ["rock", "paper", "scissors", "king", "flea"].map((name) => list.find((sign) => sign.name === name)[key]);
  const balance = json(["janken", "balance", game]);
  await eventually(column(page, "Signs", 2), byName(balance.before.signs, "probability"));
  await eventually(
    column(page, "Handicaps", 3),
    byName(balance.handicaps, "handicap").filter((handicap) => handicap !== "0"),
  );
  assert.deepEqual(
    (await column(page, "Signs", 4)()).map((remark) => remark.includes("Useless")),
    byName(balance.before.signs, "useless"),
  );
  await page.getByRole("button", { name: "Make that change" }).click();
  await eventually(figure(page, "Useless"), "0");
});

test(
  "a sign is dragged round the clock, or moved by key",
  { at: "janken?game=classic&dial=12:0,4,8" },
  async (page) => {
    const [rock, [x, y]] = [
      page.getByRole("slider", { name: "rock" }),
      await centre(page.locator("circle.rim")),
    ];
    await drag(page, await centre(rock), [x + 130, y]);
    await eventually(column(page, "Signs", 2), shares("clock 12: rock 3, paper 4, scissors 8"));
    await rock.press("ArrowLeft");
    await eventually(column(page, "Signs", 2), shares("clock 12: rock 2, paper 4, scissors 8"));
    await page.reload();
    assert.equal(await rock.getAttribute("aria-valuenow"), "2");
  },
);

test(
  "a spreadsheet is pasted or uploaded, and its names stay text",
  { at: "janken", refusals: 1 },
  async (page) => {
    const table = "\t<img src=x>\tKen\tRyu\n<img src=x>\t5\t6\t3\nKen\t4\t5\t6.5\nRyu\t7\t3.5\t5\n";
    await type(page, "Or write rules, or paste a table", table);
    await eventually(column(page, "Signs", 2), shares(table));
    assert.equal((await column(page, "Signs", 1)())[0], "<img src=x>");
    const other = table.replace("6.5", "7").replace("3.5", "3");
    await page
      .locator("[type=file]")
      .setInputFiles({ name: "t.tsv", mimeType: "text/plain", buffer: Buffer.from(other, "utf16le") });
    await eventually(column(page, "Signs", 2), shares(other));
    await type(page, "Or write rules, or paste a table", "a > b; b > a");
    await page.locator("textarea + .problem").waitFor();
  },
);

test(
  "a workbook shows the terminal's notes, and offers its other sheets",
  { at: "janken", refusals: 2 },
  async (page) => {
    const file = fileURLToPath(new URL("sheets.xlsx", import.meta.url));
    const notes = () => page.locator(".note").allInnerTexts();
    const solved = (...flags) => json(["janken", "solve", file, ...flags]);
    await page.locator("[type=file]").setInputFiles(file);
    await eventually(column(page, "Signs", 2), ["1/2", "1/6", "1/3"]);
    assert.match(solved().notes.join(), /`Chart` was read.*hidden rows/);
    await eventually(notes, solved().notes);

    const sheet = page.getByLabel("Sheet", { exact: true });
    await sheet.selectOption("Spoilt");
    await page.getByText("`six` is not a number").first().waitFor();
    await sheet.selectOption("Kicks");
    await eventually(notes, solved("--sheet", "Kicks").notes);
    await page.getByLabel("Read a table").selectOption("payoffs");
    await eventually(column(page, "Signs", 2), ["23/60", "37/60"]);
    await page.getByLabel("Game", { exact: true }).selectOption("classic");
    await sheet.waitFor({ state: "detached" });
  },
);

test("the predictor punishes a cycle, and names it", { at: "janken/play?seed=5" }, async (page) => {
  await page.getByRole("button", { name: "rock" }).waitFor();
  for (const key of "123".repeat(10)) await page.keyboard.press(key);
  const throws = "rock\npaper\nscissors\n".repeat(10);
  const theirs = cli(["janken", "bot", "--side", "column", "--seed", "5"], throws).split("\n");
  const losses = theirs
    .slice(0, 30)
    .filter((sign, nth) => sign === ["paper", "scissors", "rock"][nth % 3]).length;
  await page.getByText("30: ").waitFor();
  assert.ok(losses > 15);
  assert.equal(await figure(page, "Losses")(), String(losses));
  assert.match(
    await page.getByRole("row", { name: /Cycles to what beats/ }).innerText(),
    /Too often\s+29 of 29/,
  );
});

test("the crowd rules are compared", { at: "janken/crowd" }, async (page) => {
  await type(page, "Players", "5");
  await eventually(
    column(page, "Rules", 3),
    json(["janken", "crowd", "5"]).rules.map((rule) => rule.expected_throws),
  );
  assert.deepEqual(
    await page.locator("polyline").evaluateAll((lines) => lines.map((line) => line.points.length)),
    [4, 4, 4, 4],
  );
});
