// Copies the page's libraries into web/vendor, or with --check makes sure that they are as published.

import assert from "node:assert";
import { readFileSync, writeFileSync } from "node:fs";

const FILES = {
  "preact.js": "preact/dist/preact.mjs",
  "hooks.js": "preact/hooks/dist/hooks.mjs",
  "htm.js": "htm/dist/htm.mjs",
  "preact.LICENSE": "preact/LICENSE",
  "htm.LICENSE": "htm/LICENSE",
};

for (const [name, source] of Object.entries(FILES)) {
  // A bare name would need an import map, which is an inline script.
  const text = readFileSync(`node_modules/${source}`, "utf8")
    .replace('from"preact"', 'from"./preact.js"')
    .replace(/\/\/# sourceMappingURL.*\n?/, "");
  if (process.argv.includes("--check")) {
    assert.ok(
      readFileSync(`crates/serve/web/vendor/${name}`, "utf8") === text,
      `${name} differs; run npm run vendor`,
    );
  } else {
    writeFileSync(`crates/serve/web/vendor/${name}`, text);
  }
}
