// A real `c4 serve` of the test's own: a free port and an empty data folder.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const C4 = process.env.C4 ?? fileURLToPath(new URL("../../../target/debug/c4", import.meta.url));

/**
 * @param {import("node:test").TestContext} context the test at whose end it is cleared away
 * @param {string[]} flags more flags for `c4 serve`
 * @param {string[]} through a command that runs it
 * @returns {Promise<{ url: string }>} the site's address, ending in `/`
 */
export async function startRelay(context, flags = [], through = []) {
  const data = await mkdtemp(join(tmpdir(), "connect-four-"));
  const [program, ...rest] = [...through, C4, "serve", "--port", "0", "--data", data, ...flags];
  const server = spawn(program, rest, {
    stdio: ["ignore", "pipe", "pipe"],
  });
  context.after(async () => {
    // A program that never started has no pid, and sends no "exit".
    if (server.pid && server.kill()) await once(server, "exit");
    await rm(data, { recursive: true, force: true, maxRetries: 5 });
  });

  const line = await firstLineOf(server);
  const address = line.match(/http:\/\/\S+/);
  if (!address) throw new Error(`c4 serve printed no address: ${line}`);
  return { url: new URL(address[0]).href };
}

function firstLineOf(server) {
  let errors = "";
  server.stderr.setEncoding("utf8").on("data", (text) => (errors += text));
  return new Promise((resolve, reject) => {
    createInterface(server.stdout).once("line", resolve);
    server.once("error", reject);
    server.once("close", () => reject(new Error(`c4 serve did not start: ${errors}`)));
  });
}
