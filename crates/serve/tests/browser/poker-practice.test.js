// The trainer and the game in daily use: tabs, reloads, quick hands and small screens.

import assert from "node:assert/strict";

import { PHONE, centre, column, eventually, suite } from "./harness.js";
import { answered, traffic } from "./traffic.js";

const test = suite();
const button = (page, name) => page.getByRole("button", { name });
const table = (page) => () => page.getByRole("region", { name: "The table" }).innerText();

async function fold(page) {
  await button(page, "Fold").click();
  await button(page, /^Next/).click();
}

test("two tabs train on one history", { at: "poker/train?seats=2&seed=1" }, async (page) => {
  const other = await page.context().newPage();
  await other.goto("./#/poker/train?seats=2&seed=2");
  await button(other, "Fold").waitFor();
  for (const tab of [page, other, page, other, other]) await fold(tab);
  for (const tab of [page, other]) await tab.getByText("5 answers in all").waitFor();
  await page.reload();
  await page.getByText("5 answers in all").waitFor();

  other.once("dialog", (dialog) => dialog.accept());
  await fold(page);
  await button(other, "Forget my history").click();
  await page.getByText("Question 1:").waitFor();
  await fold(page);
  await other.getByText("1 answer in all").waitFor();
});

test(
  "a game carries on after another page and a reload",
  { at: "poker/play?seats=3&bots=maniac" },
  async (page) => {
    const play = async () => {
      await button(page, /All-in|Play it out/).click();
      await button(page, "Next hand").waitFor();
    };
    await play();
    const shown = await table(page)();
    await page.getByRole("link", { name: "Review" }).click();
    await page.reload();
    await page.getByRole("link", { name: "Play" }).click();
    await eventually(table(page), shown);

    await button(page, "Next hand").click();
    await page.getByText("Hand 2:").waitFor();
    const dealt = await table(page)();
    await page.reload();
    await eventually(table(page), dealt);
    await play();
    await page.getByRole("columnheader", { name: "2 hands" }).waitFor();

    await button(page, "Start again").click();
    await page.getByText("Hand 1:").waitFor();
    assert.deepEqual(await column(page, "Luck and skill", 3)(), []);
  },
);

test(
  "a sit-and-go is told in a tournament's terms",
  { at: "poker/play?seats=4&stack=3&bots=maniac&sit_and_go=1&seed=1" },
  async (page) => {
    assert.equal(
      await page.locator(".standing").innerText(),
      "Level 1: blinds 50/100, rising in 8 hands. 4 of 4 players left. 1st pays 65, 2nd pays 35.",
    );
    let chips = 300;
    for (;;) {
      await button(page, /Fold|Play it out/).click();
      await button(page, /Next hand|New game/).waitFor();
      if (await button(page, "New game").count()) break;
      const outcome = await page.locator(".outcome").innerText();
      const [, way, change = 0, left] = outcome
        .replaceAll(",", "")
        .match(/You (?:(win|lose) (\d+) chips and|still) have (\d+)/);
      chips += way === "win" ? Number(change) : -change;
      assert.equal(Number(left), chips);
      await button(page, "Next hand").click();
    }
    assert.match(
      await page.locator(".outcome").innerText(),
      /You (finish (4th|3rd) of 4, out of the money|finish 2nd of 4, for a prize of 35|win the tournament, for a prize of 65)\./,
    );
  },
);

test(
  "nobody has to match a big-blind ante",
  { at: "poker/train?seats=2&bb_ante=1&hero=BB&seed=1" },
  async (page) => {
    for (let question = 1; question <= 31; question++) {
      await page.getByText(`Question ${question}:`).waitFor();
      const [small, big] = (await page.locator(".plate > span:first-child").allInnerTexts()).map((text) =>
        Number(text.match(/\d+/)),
      );
      assert.equal(await page.locator(".cloth b").innerText(), `${Math.min(small, big - 1) + 2} bb`);
      // Only a small blind who covers the big one could put too much in.
      if (small >= big) return;
      await fold(page);
    }
    assert.fail("the small blind never had the larger stack");
  },
);

for (const [name, options, press] of [
  [
    "click",
    {},
    (page, place, clickCount) =>
      page.mouse
        .move(...place)
        .then(() => page.mouse.down({ clickCount }))
        .then(() => page.mouse.up({ clickCount })),
  ],
  ["tap", { hasTouch: true }, (page, place) => page.touchscreen.tap(...place)],
]) {
  test(
    `a double ${name} on Next makes no choice`,
    { at: "poker/train?seats=2&seed=1", ...options },
    async (page) => {
      let answers = 0;
      traffic(page).on("sent", ({ name }) => (answers += name.endsWith("/answer")));
      await button(page, "Fold").click();
      await button(page, "Next question").waitFor();
      const [x, y] = await centre(button(page, "Next question"));
      // The page's clock stands still for the second press, however slowly the server deals.
      await page.evaluate(() => Object.defineProperty(Event.prototype, "timeStamp", { value: 1e9 }));
      await press(page, [x + 40, y], 1);
      await page.getByText("Question 2:").waitFor();
      await press(page, [x + 40, y], 2);
      await page.waitForTimeout(300);
      assert.equal(answers, 1);
    },
  );
}

test("the keys work after each kind of setting is changed", { at: "poker/play?seed=2" }, async (page) => {
  const stack = page.getByLabel("Stack, bb");
  for (const change of [
    () => page.getByLabel("Seats", { exact: true }).press("ArrowUp"),
    () => stack.fill("9").then(() => stack.press("Enter")),
    () => page.getByLabel("Sit-and-go").check(),
  ]) {
    await Promise.all([answered(page, "poker/play/deal"), change()]);
    await button(page, /Fold|Play it out/).waitFor();
    await page.keyboard.press((await button(page, "Fold").count()) ? "f" : "n");
    await button(page, "Next hand").waitFor();
  }
  assert.equal(await stack.inputValue(), "9");
});

for (const viewport of [{ width: 1366, height: 650 }, PHONE]) {
  test(
    `the cards and the buttons are in sight at ${viewport.width} x ${viewport.height}`,
    { at: "poker/review", viewport },
    async (page) => {
      for (const at of ["train?seats=2&seed=1", "play?seats=7&stack=3&sit_and_go=1&seed=2"]) {
        await page.goto(`./#/poker/${at}`);
        await page.getByText(at.startsWith("play") ? "Hand 1:" : "Question 1:").waitFor();
        const buttons = await page.locator(".actions").boundingBox();
        const hero = await page.locator(".hero .plate").boundingBox();
        assert.ok(buttons.y + buttons.height <= viewport.height && hero.y + hero.height <= buttons.y, at);
      }
    },
  );
}
