// Serves dist/ as a stranger's host might: under a sub-path, and with no type for WebAssembly.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { pathToFileURL } from "node:url";

export const DIST = process.env.SITE
  ? pathToFileURL(`${process.env.SITE}/`)
  : new URL("../../dist/", import.meta.url);
const SUB_PATH = "/games/four in a row/";
const TYPES = { ".html": "text/html", ".js": "text/javascript" };

/**
 * @param {Record<string, (response: import("node:http").ServerResponse, file: Buffer) => void>} [overrides]
 *   how to answer for certain files instead; read at each request
 */
export async function serveSite(overrides = {}) {
  if (!existsSync(DIST))
    throw new Error("There is no site to test. Run `cargo xtask web --quick`.");
  const served = [];
  const missed = [];
  const server = createServer(async (request, response) => {
    const path = decodeURI(new URL(request.url, "http://localhost").pathname);
    const name = path.slice(SUB_PATH.length) || "index.html";
    const inSite = path.startsWith(SUB_PATH) && !name.includes("..");
    const file = inSite && (await readFile(new URL(`./${name}`, DIST)).catch(() => undefined));
    if (!file) {
      missed.push(path);
      return response.writeHead(404).end();
    }
    served.push(name);
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
    if (overrides[name]) overrides[name](response, file);
    else response.end(file);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    served,
    missed,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
