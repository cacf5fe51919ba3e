// Serves dist/ as a stranger's host might: under a sub-path, and with no type for WebAssembly.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { pathToFileURL } from "node:url";

export const DIST = process.env.SITE
  ? pathToFileURL(`${process.env.SITE}/`)
  : new URL("../../../dist/", import.meta.url);
/** For benchmarks, which measure an earlier site in the same run if `$BASELINE` names one. */
export const SITES = {
  ...(process.env.BASELINE && { baseline: pathToFileURL(`${process.env.BASELINE}/`) }),
  site: DIST,
};
const SUB_PATH = "/games/four in a row/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

/**
 * @param {Record<string, (response: import("node:http").ServerResponse, file: Buffer) => void>} [overrides]
 *   how to answer for certain files instead, also ones that dist/ lacks; read at each request
 */
export async function serveSite(overrides = {}, folder = DIST) {
  if (!existsSync(folder))
    throw new Error("There is no site to test. Run `cargo xtask web --quick`.");
  const served = [];
  const missed = [];
  let published = {};
  const server = createServer(async (request, response) => {
    const path = decodeURI(new URL(request.url, "http://localhost").pathname);
    const name = path.slice(SUB_PATH.length) || "index.html";
    const inSite = path.startsWith(SUB_PATH) && !name.includes("..");
    const built = () => readFile(new URL(`./${name}`, folder)).catch(() => undefined);
    const file = inSite && (published[name] ?? (await built()));
    if (!file && !(inSite && overrides[name])) {
      missed.push(path);
      return response.writeHead(404).end();
    }
    served.push(name);
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
    if (overrides[name]) overrides[name](response, file);
    else response.end(file);
  });
  const listen = (port) => once(server.listen(port, "127.0.0.1"), "listening");
  await listen(0);
  const { port } = server.address();
  return {
    url: `http://127.0.0.1:${port}${SUB_PATH}`,
    served,
    missed,
    /**
     * Serves another version of the site, as the build would make it with these files changed.
     * @param {Record<string, (built: Buffer) => Buffer | string>} changes
     */
    publish(changes) {
      const built = (name) => readFileSync(new URL(name, folder));
      const hash = (file) => createHash("sha256").update(file).digest("hex");
      published = { "sw.js": String(built("sw.js")) };
      for (const [name, change] of Object.entries(changes)) {
        published[name] = Buffer.from(change(built(name)));
        published["sw.js"] = published["sw.js"].replace(hash(built(name)), hash(published[name]));
      }
    },
    /** Keeps the game's module back, until the returned function sends it or a `status` instead. */
    holdModule() {
      let release, noteRequest;
      const released = new Promise((resolve) => (release = resolve));
      const requested = new Promise((resolve) => (noteRequest = resolve));
      overrides["game_bg.wasm"] = async (response, file) => {
        noteRequest();
        const status = await released;
        response.writeHead(status).end(status === 200 ? file : undefined);
      };
      const answer = (status = 200) => {
        delete overrides["game_bg.wasm"];
        release(status);
      };
      // A status reaches only a request that has been made, which a test can wait for.
      return Object.assign(answer, { requested });
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
    reopen: () => (server.listening ? undefined : listen(port)),
  };
}
