// Addresses that were shared, and what the browser kept, under a release. Add to these, and change none.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";

import { HISTORY, eventually, suite } from "./harness.js";
import { answered } from "./traffic.js";

const test = suite();
const RELEASES = new URL("../../../../compat/releases/", import.meta.url);

const all = (page, selector, read) => () => page.locator(selector).evaluateAll(read);
const marks = (page) => all(page, "[role=slider]", (signs) => signs.map((sign) => sign.ariaValueNow));
const listed = (page) => all(page, "a.listed", (links) => links.map((link) => link.textContent.trim()));

// Between them these have every input of every page of 0.1.0. `sends` is a part of a request that the page must then
// make, to any route, and `check` looks for the inputs that never leave the page.
const ADDRESSES = [
  {
    at:
      "poker?stacks=16,12,14&blinds=1/2&ante=0.2&bb_ante=1&payouts=50,30,20&bounties=5&progressive=1" +
      "&field=10x2&spot=F&locks=F%3DQQ%2B%7CA%3DAA&ev=1&power=1",
    sends: {
      stacks: [16, 12, 14],
      blinds: [1, 2],
      ante: 0.2,
      bb_ante: 1,
      payouts: [50, 30, 20],
      bounties: [5],
      progressive: true,
      field: [10, 10],
      locks: [
        { spots: "F", range: "QQ+" },
        { spots: "A", range: "AA" },
      ],
    },
    async check(page) {
      await eventually(() => page.locator(".range").allInnerTexts(), ["QQ+"]);
      await page.locator(".swatch.loses").waitFor();
      await page.locator(".cell.ruled").first().waitFor();
    },
  },
  // A table has either prizes or a rake.
  { at: "poker?stacks=8,8&rake=5&rake_cap=0.5", sends: { stacks: [8, 8], rake: 5, rake_cap: 0.5 } },
  {
    at: "poker/review?hero=C%C3%A9&payouts=6,4&max_stack=20&progressive=1",
    prepare: (page) =>
      page
        .getByLabel("Drop hand histories here")
        .setInputFiles({ name: "hands.txt", mimeType: "text/plain", buffer: Buffer.from(HISTORY) }),
    sends: { hero: "Cé", payouts: [6, 4], max_stack: 20, progressive: true },
  },
  {
    at: "poker/train?seats=3&ante=0.1&bb_ante=1&payouts=2,1&hero=BB&seed=7",
    sends: { seats: 3, table: { ante: 0.1, bb_ante: 1, payouts: [2, 1], hero: "BB", seed: 7 } },
  },
  {
    at: "poker/play?seats=3&stack=6&bots=tight,maniac&sit_and_go=1&seed=7",
    sends: { seats: 3, stack: 6, bots: ["tight", "maniac"], sit_and_go: true, seed: 7 },
  },
  {
    at: "janken?game=,a,b,c%0Aa,0,1,-1%0Ab,-1,0,1%0Ac,1,-1,0&as=matchups&dial=12:9,5,1",
    sends: { game: ",a,b,c\na,0,1,-1\nb,-1,0,1\nc,1,-1,0", as: "matchups" },
    check: (page) => eventually(marks(page), ["9", "5", "1"]),
  },
  {
    at: "janken/play?game=1+0%3B+0+2&as=payoffs&seed=7",
    sends: { game: { game: "1 0; 0 2", as: "payoffs" }, seed: 7 },
  },
  { at: "janken/crowd?players=9&group=3", sends: { players: 9, group: 3 } },
  {
    at: "market?structure=1%3E2&firms=3&names=Ann%22Bo+Co%22Cy&demand=100,2&costs=10,12,1/3",
    sends: {
      structure: "1>2",
      firms: 3,
      names: ["Ann", "Bo Co", "Cy"],
      demand: ["100", "2"],
      costs: ["10", "12", "1/3"],
    },
  },
  {
    at: "market/browse?firms=5&show=regular&has=1%3E2&sort=-output&page=2",
    sends: { firms: 5 },
    check: (page) => eventually(async () => (await listed(page)())[0], "1>2 1>3 1>4 1>5 2>3 2>5 3>5"),
  },
  {
    at: "market/browse?firms=4&show=stable&sort=most",
    sends: { firms: 4 },
    check: (page) => eventually(listed(page), ["1>2 1>4 2>3 3>4", "none"]),
  },
];

function has(whole, part) {
  if (typeof part !== "object") return whole === part;
  if (Array.isArray(part) && whole?.length !== part.length) return false;
  return Object.entries(part).every(([key, value]) => has(whole?.[key], value));
}

/** Loads an address afresh, as a link from elsewhere does. */
async function open(page, at) {
  await page.goto("about:blank");
  await page.goto(`./#/${at}`);
}

// The page that a test starts at sends nothing of its own.
const QUIET = { at: "poker/review" };

async function checkAddress(page, { at, prepare, sends, check }) {
  const [response] = await Promise.all([
    answered(page, (request) => has(request, sends)),
    open(page, at).then(() => prepare?.(page)),
  ]);
  assert.ok(response.isResult);
  await check?.(page);
  assert.equal(await page.getByRole("alert").count(), 0);
}

// They share one test, since a new browser context costs more than an address does.
test("every released address opens with its inputs in effect", QUIET, async (page) => {
  for (const address of ADDRESSES) {
    await checkAddress(page, address).catch((cause) => {
      throw new Error(`${address.at} does not open as it did`, { cause });
    });
  }
});

for (const release of readdirSync(RELEASES)) {
  test(`the training history of ${release} opens`, QUIET, async (page) => {
    const kept = JSON.parse(readFileSync(new URL(`${release}/saved/local-storage.json`, RELEASES)));
    const { score, mistakes } = JSON.parse(kept["kinkou.training"]);
    await page.evaluate((kept) => Object.assign(localStorage, kept), kept);
    const after = async (route, act) =>
      (await Promise.all([answered(page, `poker/train/${route}`), act()]))[0].json();
    const isOld = ({ again, scene }) =>
      again && mistakes.some(({ card }) => card.scene.cards === scene.cards);

    let question = await after("question", () => open(page, "poker/train?seats=2&seed=2"));
    for (let number = 1; ; number++) {
      const { feedback } = await after("answer", () => page.getByRole("button", { name: "Fold" }).click());
      assert.equal(feedback.overall.answered, score.answered + number);
      assert.equal(feedback.overall.mistakes, score.mistakes + feedback.session.mistakes);
      if (isOld(question)) break;
      assert.ok(number < 60, "no old mistake came back");
      question = await after("question", () => page.keyboard.press("n"));
    }
  });
}
