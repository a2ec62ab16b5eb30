// Saves each page, or those that are named, at desktop and phone width: `npm run screenshots FOLDER [PAGE...]`.

import { DESKTOP, PHONE, launch } from "./harness.js";
import { serve } from "./hosts.js";
import { PAGES } from "./pages.js";

const [folder, ...names] = process.argv.slice(2);
const [server, browser] = await Promise.all([serve(), launch()]);
try {
  for (const name of names.length ? names : Object.keys(PAGES)) {
    const page = await browser.newPage({ viewport: DESKTOP, reducedMotion: "reduce" });
    page.on("pageerror", (error) => console.error(name, error));
    await page.goto(`${server.url}#/${PAGES[name][0]}`);
    await PAGES[name][1](page);
    await page.screenshot({ path: `${folder}/${name}.png` });
    await page.setViewportSize(PHONE);
    await page.emulateMedia({ colorScheme: "dark" });
    await page.screenshot({ path: `${folder}/${name}-phone.png`, fullPage: true });
    await page.close();
  }
} finally {
  await Promise.all([server.stop(), browser.close()]);
}
