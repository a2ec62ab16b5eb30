// What only the static site does. The page's own tests run against it too.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { HISTORY, launch, type } from "../../crates/serve/tests/browser/harness.js";
import { BUILT, host } from "../../crates/serve/tests/browser/hosts.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function visit(context, at) {
  const site = await host(join(BUILT, "site"));
  const page = await browser.newPage();
  context.after(() => Promise.all([page.close(), site.stop()]));
  await page.goto(`${site.url}#/${at}`);
  return { site, page };
}

test("after one visit, all three games work with the host gone", async (context) => {
  const { site, page } = await visit(context, "poker/review");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.stop();
  for (const [at, words] of [
    ["#/poker?stacks=9,8,7", "✓ Certified"],
    ["index.html#/janken", "Useless"],
    ["?from=mail#/market", "Formulas"],
  ]) {
    await page.goto("about:blank");
    await page.goto(site.url + at);
    await page.getByText(words).first().waitFor();
  }
});

test("a review sends nothing to any host, and could not", async (context) => {
  const { site, page } = await visit(context, "poker/review");
  await type(page, "Or paste them", HISTORY);
  await page.getByText("Mistakes").first().waitFor();
  assert.deepEqual(
    site.requests.filter((request) => !/^GET \/some\/where\/[\w/.-]*$/.test(request)),
    [],
  );
  const other = await host(BUILT);
  context.after(other.stop);
  await assert.rejects(page.evaluate((url) => fetch(url, { mode: "no-cors" }), other.url));
  assert.deepEqual(other.requests, []);
});

test("another page answers while a long solve goes on", async (context) => {
  const { page } = await visit(context, "poker?stacks=12,8,25,10,6,15,9,11,14,20&payouts=50,30,20&future=3");
  await page.getByRole("button", { name: "Cancel" }).waitFor();
  const answer = await page.evaluate(async () => {
    const { janken } = await import(new URL("kinkou/index.js", location.href));
    return (await janken.solve({ game: "classic" })).signs[0].probability;
  });
  assert.equal(answer, "1/3");
  const ended = Promise.race(
    page.workers().map((worker) => new Promise((resolve) => worker.once("close", resolve))),
  );
  await page.getByRole("button", { name: "Cancel" }).click();
  await Promise.all([page.getByText("Cancelled").waitFor(), ended]);
});

test("a tree that cannot fit in memory points to the command", async (context) => {
  const { page } = await visit(context, `poker/tree?stacks=${Array(9).fill(20)}&bb_ante=1&calls=all`);
  await page
    .getByRole("alert")
    .filter({ hasText: /MB of memory.*kinkou poker/ })
    .waitFor();
});
