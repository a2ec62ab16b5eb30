import assert from "node:assert/strict";

import {
  BY_TOUCH,
  centre,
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
const firm = (page, number) => page.getByRole("button", { name: `Firm ${number}` });

test(
  "links are drawn, and a cycle is refused",
  { at: "market?structure=none&firms=3", refusals: 1 },
  async (page) => {
    await eventually(column(page, "Firms", 3), ["1/4", "1/4", "1/4"]);
    await drag(page, await centre(firm(page, 1)), await centre(firm(page, 2)));
    await eventually(column(page, "Firms", 2), ["–", "1", "–"]);
    await firm(page, 2).press("Enter");
    await firm(page, 3).press("Enter");
    await eventually(column(page, "Firms", 2), ["–", "1", "2"]);

    assert.equal(await page.getByRole("textbox", { name: "Links" }).inputValue(), "1>2 2>3");
    await type(page, "a, b of the price a − bQ", "100, 2");
    await type(page, "Each firm's cost", "10,14,12");
    const result = json(["market", "solve", "1>2 2>3", "--demand", "100,2", "--costs", "10,14,12"]);
    await eventually(
      column(page, "Firms", 4),
      result.firms.map((firm) => firm.profit),
    );
    assert.deepEqual(await column(page, "Firms", 3)(), ["50/3", "38/3", "22/3"]);
    assert.equal(
      (await column(page, "Formulas", 2)())[2],
      `x3 = ${result.firms[2].strategy.constant} - 1/2 x2`,
    );

    await firm(page, 3).click();
    await firm(page, 1).click();
    assert.match(await page.getByRole("alert").innerText(), /3 → 1 was not added: .*cycle/);
    await page.reload();
    await eventually(figure(page, "Price"), result.price);
  },
);

test("every structure is browsed, filtered and sorted", { at: "market/browse" }, async (page) => {
  const census = json(["market", "census", "6"]);
  await page.getByLabel("Firms").selectOption("6");
  await page.getByLabel("Show").selectOption("irregular");
  await page.getByText(`${census.irregular} of 5,984 structures`).waitFor();
  await page.getByLabel("Show").selectOption("");
  await page.getByRole("button", { name: "Output" }).click();
  await eventually(
    async () => (await column(page, "Every structure", 3)())[0],
    census.worst_for_consumers.value,
  );
  await page.getByRole("button", { name: "Output" }).click();
  await eventually(
    async () => (await column(page, "Every structure", 3)())[0],
    census.best_for_consumers.value,
  );
  await page.locator("a.listed").first().click();
  await eventually(figure(page, "Output"), "63/64");
});

test(
  "sets and one cost are read, and a corner is solved",
  { at: "market?structure=none&firms=3", refusals: 1 },
  async (page) => {
    await firm(page, 3).waitFor();
    await type(page, "Links", "{(1,2), (1,3), (2,3)}");
    await type(page, "a, b of the price a − bQ", "100, 1");
    await type(page, "Each firm's cost", "20");
    await eventually(column(page, "Firms", 3), ["40", "20", "10"]);
    await page.getByText("3 firms, links 1>2 1>3 2>3, price 100 − Q, costs 20, 20, 20.").waitFor();
    await type(page, "Each firm's cost", "10, 10, 22");
    await eventually(column(page, "Firms", 3), ["66", "12", "0"]);
    await page.getByText("keeping firm 3 out").waitFor();
    await type(page, "Each firm's cost", "20");
    await type(page, "Links", "∅");
    await eventually(column(page, "Firms", 3), ["20", "20", "20"]);
  },
);

test("the links to look for may be in any notation", { at: "market/browse?firms=3" }, async (page) => {
  await type(page, "With the links", "{1→2→3}");
  await page.getByText("2 of 6 structures").waitFor();
});

const linksBox = (page) => page.getByRole("textbox", { name: "Links" });

test(
  "editing the links keeps the firms, their names and their costs",
  { at: "market?structure=Ann>Bo+Ann>Cy&demand=100,1&costs=1,2,3", refusals: 2 },
  async (page) => {
    await firm(page, "Cy").waitFor();
    for (const [typed, understood, names] of [
      ["Cy>Ann", /3 firms, .* costs 1, 2, 3/, "Ann, Bo, Cy"],
      ["1>2", /3 firms, .*Ann>Bo.* costs 1, 2, 3/, "Ann, Bo, Cy"],
      ["1>2>1", /cycle/, "Ann, Bo, Cy"],
      ["Bo>Di", /4 firms, .*Bo>Di.* costs 1, 2, 3, 0/, "Ann, Bo, Cy, Di"],
      ["X>Y", /2 firms, links X>Y.* costs 1, 2\./, "X, Y"],
    ]) {
      await type(page, "Links", typed);
      await page.waitForTimeout(400);
      await page.getByText(understood).waitFor();
      assert.equal(await page.getByLabel("Names").inputValue(), names);
      if (typed === "Cy>Ann") await eventually(column(page, "Firms", 2), ["3", "–", "–"]);
    }
    await type(page, "Names", "トヨタ、Honda");
    await eventually(column(page, "Firms", 1), ["1 トヨタ", "2 Honda"]);
  },
);

test("a double click drops one link", { at: "market?structure=1>2+1>3+1>4" }, async (page) => {
  await page.getByRole("button", { name: "Drop 1 → 2" }).hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await settled(page);
  }
  assert.equal(await linksBox(page).inputValue(), "1>3 1>4");
});

test("a click on an outdated link keeps the typed ones", { at: "market" }, async (page) => {
  await page.getByText("Formulas").waitFor();
  await linksBox(page).fill("1>2 3>4");
  await page.getByRole("button", { name: "Drop 1 → 2" }).click({ delay: 300 });
  await settled(page);
  assert.equal(await linksBox(page).inputValue(), "1>2 3>4");
});

test("links are drawn by touch", { at: "market?structure=none&firms=3", ...BY_TOUCH }, async (page) => {
  await swipe(page, await centre(firm(page, 2)), await centre(firm(page, 3)));
  await eventually(column(page, "Firms", 2), ["–", "–", "2"]);
  await firm(page, 1).tap();
  await firm(page, 2).tap();
  await eventually(column(page, "Firms", 2), ["–", "1", "2"]);
});

test(
  "the wider models reach the solver, and the other pages",
  { at: "market?structure=1>2" },
  async (page) => {
    await type(page, "Fixed costs", "0, 0.02");
    await page.getByText("(5 − √2)/5").first().waitFor();
    await type(page, "Fixed costs", "");
    await type(page, "Substitution G", "0,5");
    await page.getByLabel("Firms set").selectOption("prices");
    await eventually(column(page, "Firms", 4), ["5/14", "19/56"]);
    await page.getByRole("link", { name: "compare it" }).click();
    await eventually(column(page, "Both structures", 3), [
      "4/9",
      "4/9",
      "4/27",
      "4/27",
      "1/3",
      "8/27",
      "16/27",
    ]);
  },
);

test("a local answer says so", { at: "market?structure=1>2>3&demand=100,1&fixed=0,0,150" }, async (page) => {
  await page.getByText("So this is no equilibrium").waitFor();
  await page.getByRole("heading", { name: "Local answer" }).waitFor();
});

test("a cost is varied", { at: "market/sweep?demand=100,1&costs=10&from=45&to=60&step=5" }, async (page) => {
  await eventually(column(page, "Every value", 3), ["55", "50", "45", "45"]);
});

test("a file's structures find their rows in the paper", { at: "market/sheet" }, async (page) => {
  const buffer = Buffer.from("\ufeff4>1 1>3\r\n", "utf16le");
  await page.locator("input[type=file]").setInputFiles({ name: "some.txt", mimeType: "text/plain", buffer });
  await eventually(column(page, "The sheet", 4), ["Row 11: 0.2857, 0.1429, 0.1429, 0.2857"]);
});

test(
  "in prices the follower is ahead",
  { at: "market/census?firms=2&substitution=1/2&compete=prices" },
  async (page) => {
    await eventually(column(page, "The ends of each link", 2), ["0", "1", "0"]);
  },
);
