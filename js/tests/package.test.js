// The npm package, installed from its tarball into an empty project.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { HISTORY, cli, json, launch } from "../../crates/serve/tests/browser/harness.js";
import { BUILT, KINKOU, host } from "../../crates/serve/tests/browser/hosts.js";

const project = mkdtempSync(join(tmpdir(), "kinkou-user-"));
after(() => rmSync(project, { recursive: true }));
const inProject = (command, ...words) => execFileSync(command, words, { cwd: project, encoding: "utf8" });
const write = (name, text) => writeFileSync(join(project, name), text);

const tarball = resolve(BUILT, `kinkou-${cli(["--version"]).trim().split(" ")[1]}.tgz`);
write("package.json", '{"type": "module"}');
write("user.js", 'export * from "kinkou";');
inProject("npm", "install", "--offline", "--no-audit", "--no-fund", tarball);
const { KinkouError, janken, market, poker } = await import(pathToFileURL(join(project, "user.js")));

/** WebAssembly's own logarithms and powers may differ from the system's in their last bit. */
const rounded = (result) =>
  JSON.parse(JSON.stringify(result), (_, value) =>
    typeof value === "number" ? Number(value.toPrecision(7)) + 0 : value,
  );

test("each game gives the command line's JSON", async () => {
  for (const [answer, line, input] of [
    [poker.solve({ stacks: [10, 10, 10], bb_ante: 1 }), "poker solve --stacks 10,10,10 --bb-ante 1"],
    [
      poker.solve({ stacks: Float64Array.of(9, 4, 12, 7), payouts: [50, 30, 20] }),
      "poker solve --stacks 9,4,12,7 --payouts 50,30,20",
    ],
    [poker.icm({ stacks: [5, 3, 2], payouts: [7, 3] }), "poker icm --stacks 5,3,2 --payouts 7,3"],
    [janken.solve({ game: "gunjin" }), "janken solve gunjin"],
    [
      janken.solve({ game: "a,b,7-3-0\nb,c,9-5-1\nc,a,8-2-0" }),
      "janken solve -",
      "a,b,7-3-0\nb,c,9-5-1\nc,a,8-2-0",
    ],
    [janken.solve({ game: "0 3; 1 2", as: "symmetric" }), "janken solve - --as symmetric", "0 3; 1 2"],
    [janken.census({ signs: 7 }), "janken census 7"],
    [market.solve({ structure: "1>2,1>3" }), "market solve 1>2,1>3"],
    [market.census({ firms: 5 }), "market census 5"],
  ])
    assert.deepEqual(rounded(await answer), rounded(json(line.split(" "), input)), line);
  const sheets = "crates/serve/tests/browser/sheets.xlsx";
  assert.deepEqual(await janken.solve({ workbook: readFileSync(sheets) }), json(["janken", "solve", sheets]));
  assert.equal(await janken.solve({ game: "french" }, { form: "text" }), cli(["janken", "solve", "french"]));
  assert.equal(
    (await poker.review({ files: [{ name: "a.txt", text: HISTORY }] })).hands[0].verdict,
    "mistake",
  );
});

test("bad input rejects with the command line's message, and the next call works", async () => {
  const error = await poker.solve({ stacks: [10] }).catch((error) => error);
  assert.ok(error instanceof KinkouError);
  assert.equal(
    `error: --${error.message}\n`,
    spawnSync(KINKOU, ["poker", "solve", "--stacks", "10"]).stderr.toString(),
  );
  await assert.rejects(poker.solve({ stack: [10, 10] }), /unknown field `stack`/);
  await assert.rejects(poker.solve({ stacks: [10, NaN] }), /finite/);
  await assert.rejects(market.solve({ structure: "1>2 2>1" }), { field: "structure" });
  assert.ok((await poker.solve({ stacks: [10, 10] })).converged);
});

test("a job that cannot fit in memory is refused, and points to the command", async () => {
  const tree = { table: { stacks: Array(9).fill(20), bb_ante: 1 }, betting: { calls: "all" } };
  await assert.rejects(poker.solveTree(tree), /MB of memory.*`kinkou poker`/);
  await assert.rejects(market.structures({ firms: 8 }), /MB of memory.*`kinkou market`/);
});

test("a solve reports its progress, keeps to a time limit, and can be cancelled", async () => {
  const endless = { stacks: Array(9).fill(10), target: 1e-9, max_deals: 1e12 };
  assert.equal((await poker.solve({ ...endless, max_seconds: 0.2 })).converged, false);
  const stop = new AbortController();
  const onProgress = (doing) => stop.abort(new Error(doing));
  await assert.rejects(poker.solve(endless, { signal: stop.signal, onProgress }), /training/);
  await assert.rejects(
    poker.solve(endless, { onProgress: () => assert.fail("the caller's own") }),
    /caller's own/,
  );
});

test("a playbook, a tree's playbook and a pack give moves", async () => {
  const book = await poker.loadPlaybook(await poker.solve({ stacks: [10, 10] }, { form: "playbook" }));
  assert.deepEqual(
    [book.move({ hand: "Ks7d" }), book.move({ hand: "72o" }), book.move({ history: "A", hand: "AA" })],
    ["A", "F", "A"],
  );
  assert.throws(() => book.move({ hand: "Zz" }), { field: "hand" });
  const tree = await poker.loadPlaybook(
    await poker.solveTree({ table: { stacks: [20, 20] } }, { form: "playbook" }),
  );
  assert.match(tree.move({ hand: "AA" }), /^(C|R[\d.]+)$/);
  const pack = await poker.loadPlaybook(
    readFileSync(join(project, "node_modules/kinkou/packs/3.pack"), "utf8"),
  );
  const call = (stacks) => pack.move({ stacks, history: "FA", hand: "T6s" });
  assert.deepEqual([call([11, 2.5, 30]), call([2.5, 11, 30])], ["A", "F"]);
  assert.throws(() => call([10, 10]), { field: "stacks" });
  await assert.rejects(poker.loadPlaybook("nonsense"), { field: "playbook" });
});

test("the example game ends by itself, and loses no chips", () => {
  const last = inProject(process.execPath, "node_modules/kinkou/examples/game.js").trim().split("\n").at(-1);
  const chips = last.match(/(?<=: )[\d.]+/g).reduce((sum, stack) => sum + Number(stack), 0);
  assert.ok(Math.abs(chips - 40) < 0.03, last);
});

test("TypeScript knows the requests and the results", () => {
  write(
    "user.ts",
    `import { poker, type Schemas } from "kinkou";
     const result: Schemas["PokerSolveResult"] = await poker.solve({ stacks: [10, 10] });
     export const bound: number = result.seats[0].regret.upper;
     export const svg: string = await poker.solve({ stacks: [10, 10] }, { form: "svg" });
     // @ts-expect-error A stack is a number.
     await poker.solve({ stacks: ["ten"] });
     // @ts-expect-error There is no such key.
     result.nothing;`,
  );
  assert.equal(
    inProject(resolve("node_modules/.bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", "user.ts"),
    "",
  );
});

test("it works in a browser, with an import map", async (context) => {
  const map = { imports: { kinkou: "./node_modules/kinkou/index.js" } };
  write(
    "index.html",
    `<script type="importmap">${JSON.stringify(map)}</script><script type="module">
      import { poker } from "kinkou";
      const book = await poker.loadPlaybook(await poker.solve({ stacks: [10, 10] }, { form: "playbook" }));
      document.body.textContent = "moves " + book.move({ hand: "AA" }) + book.move({ hand: "72o" });
    </script><body>`,
  );
  const [site, browser] = await Promise.all([host(project), launch()]);
  context.after(() => Promise.all([site.stop(), browser.close()]));
  const page = await browser.newPage();
  await page.goto(site.url);
  assert.equal(await page.getByText("moves").innerText(), "moves AF");
});

test("the site's download is under 3 MB", () => {
  const files = readdirSync(join(BUILT, "site"), { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const bytes = files.reduce(
    (sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length,
    0,
  );
  assert.ok(bytes < 3e6, `${bytes}`);
});
