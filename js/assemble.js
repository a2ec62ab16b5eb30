// The last step of scripts/site: puts the site and the package together in the folder that is named.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";

import { poker } from "./kinkou/index.js";

/** The packs that come with the package, as their seats and how many of those may be uneven. */
const PACKS = [
  [2, 0],
  [3, 1],
  [4, 0],
  [5, 0],
  [6, 0],
];
/** As the server's, so that the page can reach no other host. It also lets WebAssembly and workers run. */
const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; style-src 'self'; img-src 'self'; " +
  "connect-src 'self'; base-uri 'none'; form-action 'none'";
const LICENCES = ["LICENSE-APACHE", "LICENSE-MIT"];

/**
 * Writes a file again with one part replaced, which must be there.
 * @param {string} path
 * @param {string} part
 * @param {string} replacement
 */
function fillIn(path, part, replacement) {
  const text = readFileSync(path, "utf8");
  if (!text.includes(part)) throw new Error(`${path} lacks ${part}`);
  writeFileSync(
    path,
    text.replace(part, () => replacement),
  );
}

/** @param {string} site */
function writeSite(site) {
  if (existsSync(site) && readdirSync(site).length && !existsSync(join(site, "kinkou/workers.js")))
    throw new Error(`${site} holds something other than Kinkou's site; name another folder`);
  rmSync(site, { recursive: true, force: true });
  const filter = (/** @type {string} */ path) => !/(\.d\.ts|\.md|package\.json)$/.test(path);
  for (const [from, to] of [
    ["crates/serve/web", "."],
    ["js/site", "."],
    ["js/kinkou", "kinkou"],
  ])
    cpSync(from, join(site, to), { recursive: true, filter });
  for (const licence of LICENCES) cpSync(licence, join(site, licence));
  fillIn(
    join(site, "index.html"),
    "<title>",
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`,
  );

  const files = readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(join(site, file)).isFile())
    .sort();
  const version = files
    .reduce((hash, file) => hash.update(readFileSync(join(site, file))), createHash("sha256"))
    .digest("hex");
  const addresses = files
    .filter((file) => /\.(js|css|svg|wasm)$/.test(file) && file !== "offline.js")
    .map((file) => file.replaceAll(sep, "/"));
  fillIn(
    join(site, "offline.js"),
    '{ version: "", files: [""] }',
    JSON.stringify({ version, files: ["./", ...addresses] }),
  );
}

/** @param {string} out */
async function writePackage(out) {
  const folder = mkdtempSync(join(tmpdir(), "kinkou-"));
  try {
    cpSync("js/kinkou", folder, { recursive: true });
    cpSync("js/examples", join(folder, "examples"), { recursive: true });
    for (const licence of LICENCES) cpSync(licence, join(folder, licence));
    const version = readFileSync("Cargo.toml", "utf8").match(/^version = "(.*)"/m)?.[1];
    fillIn(join(folder, "package.json"), '"description"', `"version": "${version}",\n  "description"`);
    // npm takes a package from a workflow only if it names that workflow's repository.
    const { GITHUB_REPOSITORY: repository } = process.env;
    if (repository)
      execFileSync("npm", ["pkg", "set", `repository.url=git+https://github.com/${repository}.git`], {
        cwd: folder,
      });
    mkdirSync(join(folder, "packs"));
    const writePack = async (/** @type {number[]} */ [seats, uneven]) =>
      writeFileSync(
        join(folder, `packs/${seats}.pack`),
        (await poker.pack({ seats, uneven, tables: 0 })).pack,
      );
    await Promise.all(PACKS.map(writePack));
    const declare = [
      "--allowJs",
      "--declaration",
      "--emitDeclarationOnly",
      "--skipLibCheck",
      "--strict",
      "--module",
      "nodenext",
    ];
    execFileSync("npx", ["tsc", ...declare, "--outDir", folder, "js/kinkou/index.js"], { stdio: "inherit" });
    execFileSync("npm", ["pack", "--silent", "--pack-destination", out], { cwd: folder, stdio: "inherit" });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const out = process.argv[2];
writeSite(join(out, "site"));
await writePackage(out);
