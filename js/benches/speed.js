// The benchmark table in WebAssembly beside the native command on one thread, and the site's download.
// Run it as `node js/benches/speed.js KINKOU OUT`, after `scripts/site OUT`. The results are in docs/benchmarks.md.

import assert from "node:assert";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";

const [kinkou, out] = process.argv.slice(2);
const site = resolve(out, "site");
const SEEDS = [1, 2, 3, 4, 5];

/** @type {(work: () => unknown) => number} */
function seconds(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

// Both are whole programs, so that WebAssembly pays for starting Node.js and for compiling.
const runs = SEEDS.map((seed) => {
  const flags = `poker solve --stacks 10x9 --bb-ante 1 --threads 1 --seed ${seed} --json`.split(" ");
  const program = `const { poker } = await import(${JSON.stringify(new URL("../kinkou/index.js", import.meta.url))});
    const { converged } = await poker.solve({ stacks: Array(9).fill(10), bb_ante: 1, seed: ${seed} });
    console.log(JSON.stringify({ converged }));`;
  const solve = (/** @type {string} */ command, /** @type {string[]} */ words) => {
    let output = "";
    const taken = seconds(
      () => (output = execFileSync(command, words, { maxBuffer: 1e9, encoding: "utf8" })),
    );
    assert.ok(JSON.parse(output).converged);
    return taken;
  };
  return [solve(kinkou, flags), solve(process.execPath, ["--input-type=module", "-e", program])];
}).sort(([a, b], [c, d]) => b / a - d / c);
console.log("| native seconds | WebAssembly seconds | ratio |\n|--:|--:|--:|");
for (const [native, wasm] of runs)
  console.log(`| ${native.toFixed(2)} | ${wasm.toFixed(2)} | ${(wasm / native).toFixed(2)} |`);

const paths = readdirSync(site, { recursive: true, encoding: "utf8" }).map((file) => join(site, file));
const files = paths.filter((path) => statSync(path).isFile()).map((path) => readFileSync(path));
const megabytes = (/** @type {(file: Buffer) => Buffer} */ pack) =>
  (files.reduce((sum, file) => sum + pack(file).length, 0) / 1e6).toFixed(2);
console.log(
  `\nThe site has ${megabytes((file) => file)} MB, ${megabytes(gzipSync)} MB with gzip, and ${megabytes(brotliCompressSync)} MB with Brotli.`,
);
