// The two things that can stand behind the page: `kinkou serve`, or a static host with the site.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { createInterface } from "node:readline";

export const KINKOU = process.env.KINKOU ?? resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/kinkou");
/** The folder that `scripts/site` wrote. With it, the tests run against the site. */
export const BUILT = process.env.KINKOU_BUILT;

export async function serve() {
  const server = spawn(KINKOU, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  const [url] = await once(createInterface(server.stdout), "line");
  return { url, pid: server.pid, stop: () => server.kill() };
}

/** The plainest host there is: a folder under a sub-path, with no header but a few media types. */
export async function host(folder) {
  const types = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
  };
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push(`${request.method} ${request.url}`);
    const path = new URL(request.url, "http://host").pathname.replace(/\/$/, "/index.html");
    const isOwn = request.method === "GET" && path.startsWith("/some/where/");
    const body = isOwn && (await readFile(join(folder, path.replace("/some/where/", ""))).catch(() => null));
    response.writeHead(body ? 200 : 404, {
      "Content-Type": types[extname(path)] ?? "application/octet-stream",
    });
    response.end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}/some/where/`, requests, stop };
}
