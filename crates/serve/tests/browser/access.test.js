import assert from "node:assert/strict";

import { DESKTOP, PHONE, accessibilityFaults, suite } from "./harness.js";
import { BUILT } from "./hosts.js";
import { PAGES } from "./pages.js";

const test = suite();

// The site has the very same markup and styles, so one page is enough there.
for (const [name, [at, prepare]] of Object.entries(BUILT ? { counted: PAGES.counted } : PAGES)) {
  test(
    `${name} is accessible, and fits a phone, in light and dark`,
    { at, reducedMotion: "reduce" },
    async (page) => {
      await prepare(page);
      await page.waitForFunction(() => !document.querySelector(".stale"));
      for (const [viewport, colorScheme] of [
        [DESKTOP, "light"],
        [PHONE, "dark"],
      ]) {
        await page.setViewportSize(viewport);
        await page.emulateMedia({ colorScheme });
        assert.deepEqual(await accessibilityFaults(page), []);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
      }
    },
  );
}
