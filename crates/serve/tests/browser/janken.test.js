import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";

import {
  BY_TOUCH,
  centre,
  cli,
  column,
  drag,
  eventually,
  figure,
  json,
  settled,
  suite,
  swipe,
  type,
} from "./harness.js";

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

const RULES = "Or write rules, or paste a table";

for (const [how, options, press] of [
  ["clicking", {}, (page, point) => page.mouse.click(...point, { delay: 300 })],
  ["touching", BY_TOUCH, (page, point) => page.touchscreen.tap(...point)],
]) {
  test(
    `${how} an outdated table keeps the typed rules`,
    { at: "janken", refusals: 1, ...options },
    async (page) => {
      const box = page.getByLabel(RULES);
      const pressPair = async () => {
        const pair = page.locator(".pair").nth(1);
        await pair.evaluate((pair) => pair.scrollIntoView({ block: "center" }));
        await press(page, await centre(pair));
        await page.waitForTimeout(600);
      };
      await page.locator(".pair").first().waitFor();
      for (const rules of ["a > b > c > a", "a > b; b > a"]) {
        await box.fill(rules);
        await pressPair();
        assert.equal(await box.inputValue(), rules);
      }
      await page.getByRole("alert").waitFor();
      await pressPair();
      assert.equal(await box.inputValue(), "a > b; b > a");
    },
  );
}

test(
  "a finger drags a sign, and scrolls the page from elsewhere on the clock",
  { at: "janken?game=classic&dial=12:0,4,8", ...BY_TOUCH },
  async (page) => {
    const rock = page.getByRole("slider", { name: "rock" });
    await settled(page);
    await page.locator(".clock").evaluate((clock) => clock.scrollIntoView({ block: "center" }));
    const [x, y] = await centre(page.locator("circle.rim"));
    await swipe(page, await centre(rock), [x - 100, y]);
    await eventually(async () => page.url().split("dial=")[1], "12%3A9,4,8");
    const scrolled = () => page.evaluate(() => scrollY);
    const before = await scrolled();
    await swipe(page, [x, y], [x, y + 120]);
    await eventually(async () => (await scrolled()) < before, true);
  },
);

test(
  "a click on the end of a sign's label moves nothing",
  { at: "janken?game=classic&dial=60:0,20,40" },
  async (page) => {
    const address = page.url();
    await page.getByRole("slider", { name: "rock" }).click({ position: { x: 6, y: 14 } });
    await settled(page);
    assert.equal(page.url(), address);
  },
);

test("Japanese names stand upright, and fit their labels", { at: "janken" }, async (page) => {
  await type(page, RULES, "大将軍様 > 中将 > 少将 > 大佐 > 中佐 > 少佐 > 大尉 > 間者 > 大将軍様");
  const heading = page.locator(".matrix.large thead span").first();
  const turn = (span) => [getComputedStyle(span).rotate, getComputedStyle(span).transform];
  assert.deepEqual(await heading.evaluate(turn), ["none", "none"]);
  const label = page.getByRole("slider", { name: "大将軍様" });
  assert.ok(
    (await label.locator("rect").boundingBox()).width >
      (await label.locator("text").boundingBox()).width + 10,
  );
});

test("a long fraction has its decimal beside it", { at: "janken/crowd?players=5" }, async (page) => {
  assert.equal(await page.getByTitle("157/35").first().innerText(), "157/35 ≈ 4.486");
});

test(
  "a match carries on after another page, another game and a reload",
  { at: "janken/play" },
  async (page) => {
    const throwRock = () => page.getByRole("button", { name: "rock" }).click();
    for (let round = 0; round < 12; round++) await throwRock();
    await page.getByText("12: ").waitFor();
    const streak = () => page.locator(".streak").innerText();
    const before = await streak();
    await page.getByRole("link", { name: "Crowd" }).click();
    await page.getByRole("link", { name: "Play", exact: true }).click();
    await eventually(streak, before);
    await page.getByLabel("Game", { exact: true }).selectOption("french");
    await page.getByText("Throw a sign").waitFor();
    await page.goBack();
    await page.reload();
    await eventually(streak, before);
    await throwRock();
    await page.getByText("13: ").waitFor();
    await page.getByRole("button", { name: "Start again" }).click();
    await page.reload();
    await page.getByRole("button", { name: "rock" }).waitFor();
    assert.equal(await streak(), "");
  },
);

test(
  "signs that share a mark do not cover each other on a phone",
  { at: "janken?game=a>b>c>d>e>f>g>h>i>j>a", ...BY_TOUCH },
  async (page) => {
    await page.getByRole("slider").first().waitFor();
    const places = await page
      .getByRole("slider")
      .evaluateAll((signs) => signs.map((sign) => sign.getAttribute("transform")));
    assert.equal(new Set(places).size, 10);
  },
);
