// A server or the site, and a browser, for one file of tests, and the command line to compare with.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before, test } from "node:test";

import axe from "axe-core";
import { chromium } from "playwright-core";

import { BUILT, KINKOU, host, serve } from "./hosts.js";
import { watch } from "./traffic.js";

export const [DESKTOP, PHONE] = [
  { width: 1360, height: 1000 },
  { width: 375, height: 760 },
];

export const BY_TOUCH = { viewport: PHONE, hasTouch: true, isMobile: true };

export const cli = (words, input) => execFileSync(KINKOU, words, { input, maxBuffer: 1e8, encoding: "utf8" });
export const json = (words, input) => JSON.parse(cli([...words, "--json"], input));

export function launch() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(executablePath, "install Chromium, or name it in CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Gives a `test` whose body gets a page. It fails on an error in the console, or a request to another host. */
export function suite() {
  let server, browser;
  before(
    async () =>
      ([server, browser] = await Promise.all([BUILT ? host(join(BUILT, "site")) : serve(), launch()])),
  );
  after(() => Promise.all([server.stop(), browser.close()]));
  return (name, { at, refusals = 0, ...options }, body) =>
    test(name, async () => {
      const permissions = ["clipboard-read", "clipboard-write"];
      const context = await browser.newContext({
        viewport: DESKTOP,
        permissions,
        baseURL: server.url,
        // The site's own tests try it offline. Here each test would only fetch it all once more.
        serviceWorkers: "block",
        ...options,
      });
      const [page, errors] = [await context.newPage(), []];
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      page.on("pageerror", (error) => errors.push(error.stack));
      page.on(
        "request",
        (request) => request.url().includes(server.url.slice(0, -1)) || errors.push(request.url()),
      );
      try {
        await watch(page);
        await page.goto(`./#/${at}`);
        await body(page);
      } finally {
        await context.close();
      }
      // The browser itself logs each answer by which the server refuses bad input.
      assert.deepEqual(
        errors.map((error) => error.match(/status of 422/)?.[0] ?? error),
        Array(BUILT ? 0 : refusals).fill("status of 422"),
      );
    });
}

export async function type(page, label, text) {
  const field = page.getByLabel(label, { exact: true });
  await field.fill(text);
  await field.blur();
}

/** Waits until `read` gives what is expected. */
export async function eventually(read, expected) {
  for (const end = Date.now() + 60_000; ; await new Promise((resume) => setTimeout(resume, 50))) {
    try {
      return assert.deepEqual(await read(), expected);
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** Leaves out the decimal that stands beside a long fraction. */
const exact = (text) => text.replace(/(?<=\d)\s+≈ \S+$/, "");

/** Reads one column of a table, counted from 1. */
export const column = (page, table, place) => async () =>
  (await page.locator(`[aria-label="${table}"] tbody tr > :nth-child(${place})`).allInnerTexts()).map(
    (text) => exact(text.trim()).replaceAll("−", "-"),
  );

export const figure = (page, name) => () =>
  page.locator(`dt:text-is("${name}") + dd`).innerText().then(exact);

export async function centre(locator) {
  const box = await locator.boundingBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 24 });
  await page.mouse.up();
}

export async function swipe(page, [x, y], [u, v]) {
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  for (let part = 0.125; part <= 1; part += 0.125)
    await touch("touchMove", { x: x + part * (u - x), y: y + part * (v - y) });
  await touch("touchEnd");
}

/** Waits until the page has had time to act on what was done, and has its answers. */
export async function settled(page) {
  await page.waitForTimeout(400);
  await page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'));
}

export async function accessibilityFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21aa"] }),
  );
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

/** The big blind folds aces to a push, and a second hand is broken. */
export const HISTORY = `PokerStars Hand #7: Tournament #1, $1 USD Hold'em No Limit - Level V (50/100) - 2024/01/02 3:04:05 ET
Table '1 1' 6-max Seat #1 is the button
Seat 1: <img src=x> (1,000 in chips)
Seat 6: Cé (1,500 in chips)
<img src=x>: posts small blind 50
Cé: posts big blind 100
*** HOLE CARDS ***
Dealt to Cé [Ah Ad]
<img src=x>: raises 900 to 1,000 and is all-in
Cé: folds

PokerStars Hand #8: Tournament #1, $1 USD Hold'em No Limit - Level V (50/100) - 2024/01/02 3:05:05 ET
Seat 1: <img src=x>
`;
