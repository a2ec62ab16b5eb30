// The server as other programs meet it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { after, before, test } from "node:test";

import { eventually, json } from "../browser/harness.js";
import { serve } from "../browser/hosts.js";

let server;
before(async () => (server = await serve()));
after(() => server.stop());

function send(path, body, headers = {}) {
  const method = body === undefined ? "GET" : "POST";
  const sent = request(server.url, {
    path,
    method,
    agent: false,
    headers: { "Content-Type": "application/json", ...headers },
  });
  return sent.on("error", () => {}).end(typeof body === "string" ? body : JSON.stringify(body));
}

async function ask(...how) {
  const [response] = await once(send(...how), "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

const solving = async () => JSON.parse((await ask("/api/status")).body).solving;
const ENDLESS = { stacks: Array(10).fill(20), target: 1e-6 };

test("it listens on this machine alone", () => assert.match(server.url, /^http:\/\/127\.0\.0\.1:\d+\/$/));

test("the manual has the OpenAPI description that is served", async () => {
  const [path, { body }] = ["docs/openapi.json", await ask("/api/openapi.json")];
  if (process.env.INSTA_UPDATE === "always") writeFileSync(path, body);
  assert.ok(body === readFileSync(path, "utf8"), "run the tests with INSTA_UPDATE=always");
});

test("results are those of the command line", async () => {
  for (const [path, body, words] of [
    ["poker/solve", { stacks: [5, 9, 7], payouts: [2, 1] }, "poker solve --stacks 5,9,7 --payouts 2,1"],
    ["poker/audit", { table: { stacks: [9, 9] } }, "poker audit --stacks 9,9"],
    ["poker/equity", { ranges: ["QhQs", "TT+"] }, "poker equity QhQs TT+"],
    ["poker/icm", { stacks: [3, 9, 5], payouts: [2, 1] }, "poker icm --stacks 3,9,5 --payouts 2,1"],
    ["janken/solve", { game: "gunjin" }, "janken solve gunjin"],
    [
      "janken/compare",
      { old: { game: "classic" }, new: { game: "french" } },
      "janken compare classic french",
    ],
    ["market/solve", { structure: "1>2>3", steps: true }, "market solve 1>2>3 --steps"],
  ]) {
    assert.deepEqual(JSON.parse((await ask(`/api/${path}`, body)).body), json(words.split(" ")));
  }
});

test("a stream's bounds sharpen to the result", async () => {
  const events = (await ask("/api/poker/solve/stream", { stacks: Array(8).fill(10) })).body
    .trim()
    .split("\n")
    .map(JSON.parse);
  const bound = ({ seats }) => Math.max(...seats.map((seat) => seat.regret.upper));
  assert.ok(bound(events.find((event) => event.snapshot).snapshot) > bound(events.at(-1).result));
  assert.deepEqual(events.at(-1).result, json(["poker", "solve", "--stacks", "10x8"]));
});

test("other sites are refused, and the page may run only its own code", async () => {
  const { port } = new URL(server.url);
  for (const [headers, status] of [
    [{ Host: `localhost:${port}`, Origin: `http://localhost:${port}` }, 200],
    [{ Host: `other.example:${port}` }, 403],
    [{ Host: `localhost.other.example:${port}` }, 403],
    [{ Host: `192.0.2.1:${port}` }, 403],
    [{ Origin: "http://other.example" }, 403],
    [{ Origin: "http://127.0.0.1:1" }, 403],
    [{ Origin: "null" }, 403],
  ]) {
    const answers = [
      await ask("/", undefined, headers),
      await ask("/api/janken/solve", { game: "classic" }, headers),
    ];
    assert.deepEqual(
      answers.map((answer) => answer.status),
      [status, status],
      JSON.stringify(headers),
    );
    assert.match(answers[0].headers["content-security-policy"], /^default-src 'none'; script-src 'self';/);
  }
});

test("bad requests and those beyond a limit are refused, with their field", async () => {
  for (const [path, body, status, field, headers] of [
    ["/../Cargo.toml", undefined, 404, null],
    ["/api/poker/solve", undefined, 405, null],
    ["/api/poker/solve", "{}", 415, null, { "Content-Type": "text/plain" }],
    ["/api/poker/solve", " ".repeat(4_000_001), 413, null],
    ["/api/poker/solve", "{", 400, null],
    ["/api/poker/solve", { stacks: [9, "nine"] }, 400, "stacks"],
    ["/api/poker/solve", { stacks: [9, 9], out: "x.json" }, 400, "out"],
    ["/api/poker/solve", { stacks: [9] }, 422, "stacks"],
    ["/api/poker/solve/stream", { stacks: [9, 9], max_seconds: 61 }, 422, "max_seconds"],
    ["/api/poker/solve", { stacks: [9, 9], max_deals: 1e9 }, 422, "max_deals"],
    ["/api/poker/play/deal", { session: "gone" }, 404, "session"],
    ["/api/janken/solve", { game: "package.json" }, 422, "game"],
    ["/api/janken/solve", { game: "circle101" }, 422, "game"],
    ["/api/janken/solve", { game: "circle99999999999999999999999" }, 422, "game"],
    ["/api/janken/crowd", { players: 101 }, 422, "players"],
    ["/api/market/solve", { structure: "1>17" }, 422, "structure"],
    ["/api/market/structures", { firms: 7 }, 422, "firms"],
  ]) {
    const answer = await ask(path, body, headers);
    assert.deepEqual(
      [answer.status, JSON.parse(answer.body).field],
      [status, field],
      `${path}: ${answer.body}`,
    );
  }
});

/** Left alone the solves would run for far longer than this waits. */
async function abandon(clients) {
  clients.forEach((client) => client.destroy());
  for (let tries = 0; await solving(); tries++) {
    assert.ok(tries < 100);
    await new Promise((resume) => setTimeout(resume, 100));
  }
}

async function assertQuickRequestsAreAnswered() {
  for (const [path, body] of [
    ["/", undefined],
    ["/api/poker/icm", { stacks: [3, 9, 5], payouts: [2, 1] }],
    ["/api/poker/equity", { ranges: ["AA", "KK"] }],
    ["/api/numbers", { firms: "3" }],
  ]) {
    assert.equal((await ask(path, body)).status, 200, path);
  }
}

test("solves are limited, block nothing else, and stop when their clients go", async () => {
  const clients = ["solve", "solve", "solve/stream", "solve/stream"].map((path) =>
    send(`/api/poker/${path}`, ENDLESS),
  );
  await eventually(solving, 4);
  const fifth = await ask("/api/poker/solve", { stacks: [9, 9] });
  assert.deepEqual([fifth.status, fifth.headers["retry-after"]], [503, "1"]);
  await assertQuickRequestsAreAnswered();
  assert.equal((await ask("/api/market/solve", { structure: "1>2" })).status, 200);
  await abandon(clients);
});

test("janken's slow requests block no quick one, and stop when their clients go", async () => {
  // Long payoffs without a pattern make the exact arithmetic slow.
  let seed = 1;
  const digits = () => (seed = (seed * 48271) % 2147483647);
  const row = () => Array.from({ length: 100 }, () => `${digits()}${digits()}`).join(" ");
  const game = { game: Array.from({ length: 100 }, row).join("\n"), as: "payoffs" };
  const clients = [
    ["solve", game],
    ["balance", { game }],
    ["compare", { old: game, new: game }],
    ["crowd", { players: 100, bias: "0.4321" }],
  ].flatMap(([path, body]) => [send(`/api/janken/${path}`, body), send(`/api/janken/${path}`, body)]);
  await eventually(solving, 8);
  await assertQuickRequestsAreAnswered();
  await abandon(clients);
});

test("idle connections are closed", { timeout: 60_000 }, async () => {
  const { hostname, port } = new URL(server.url);
  const heard = ["", "GET / HT", "GET /api/status HTTP/1.1\r\nHost: localhost\r\n\r\n"].map((said) => {
    const socket = connect(port, hostname);
    socket.write(said);
    return text(socket);
  });
  assert.match((await Promise.all(heard))[2], /200 OK/);
});

test("fifty clients at once get answers or are told to wait", async () => {
  const jobs = [
    ["/api/poker/solve", { stacks: Array(10).fill(8), max_deals: 200_000 }],
    ["/api/poker/play", { seats: 10 }],
    ["/api/market/structures", { firms: 6 }],
    ["/api/janken/balance", { game: { game: "gunjin" } }],
    ["/api/poker/review", " ".repeat(5e6)],
  ];
  const client = async (_, nth) => [
    (await ask(...jobs[nth % 5])).status,
    (await ask(...jobs[(nth + 1) % 5])).status,
  ];
  const statuses = (await Promise.all(Array.from({ length: 50 }, client))).flat();
  assert.deepEqual([...new Set(statuses)].sort(), [200, 413, 503]);
  assert.equal((await ask("/api/poker/solve", { stacks: [9, 9] })).status, 200);
  const status = `/proc/${server.pid}/status`;
  if (existsSync(status)) console.log(readFileSync(status, "utf8").match(/VmHWM.*/)[0]);
});
