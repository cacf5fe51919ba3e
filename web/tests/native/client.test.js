// The example client, written from docs/manual/protocol.md alone, against the real server.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { startRelay } from "../screen/relay.js";

const CLIENT = fileURLToPath(new URL("../../../examples/client.py", import.meta.url));
const OPTIONS = { timeout: 60_000 };

test("two clients report the same finished game", OPTIONS, async (context) => {
  const { url } = await startRelay(context);
  const host = startClient(context, url);
  const guest = startClient(context, url, await codeOf(host));

  await assertSameGame(host, guest);
});

test("a client whose connection drops returns to its seat", OPTIONS, async (context) => {
  const { url } = await startRelay(context);
  const link = await startLink(context, url);
  const host = startClient(context, link.url);
  const code = await codeOf(host);
  link.cut();
  const guest = startClient(context, url, code);

  await assertSameGame(host, guest);
  assert.match((await host.ended).errors, /rejoining/);
});

test("a wrong code is refused", OPTIONS, async (context) => {
  const { url } = await startRelay(context);
  const { status, lines, errors } = await startClient(context, url, "BCDF-GHJK").ended;

  assert.equal(status, 1);
  assert.deepEqual(lines, []);
  assert.match(errors, /^Refused \(no_such_room\): .+\n$/);
});

function startClient(context, ...parameters) {
  // Debian's websockets package is visible only to Debian's own Python.
  const program = spawn("/usr/bin/python3", [CLIENT, ...parameters]);
  context.after(() => program.kill());
  const lines = [];
  let errors = "";
  const reader = createInterface(program.stdout).on("line", (line) => lines.push(line));
  program.stderr.setEncoding("utf8").on("data", (text) => (errors += text));
  return {
    firstLine: once(reader, "line").then(([line]) => line),
    ended: once(program, "close").then(([status]) => ({ status, lines, errors })),
  };
}

async function codeOf(host) {
  // A client that dies first shows its complaint in the failed match.
  const code = await Promise.race([host.firstLine, host.ended.then(({ errors }) => errors)]);
  assert.match(code, /^[A-Z]{4}-[A-Z]{4}$/);
  return code;
}

async function assertSameGame(host, guest) {
  const [hosted, joined] = await Promise.all([host.ended, guest.ended]);
  assert.equal(hosted.status, 0, hosted.errors);
  assert.equal(joined.status, 0, joined.errors);
  assert.match(joined.lines.join("\n"), /^Moves: [1-7]{7,42}\nResult: (Red wins|Red loses|Draw)$/);
  assert.deepEqual(hosted.lines.slice(1), joined.lines);
}

/** A way to the server whose open connections can be cut with no goodbye. */
async function startLink(context, url) {
  const sockets = [];
  const cut = () => sockets.splice(0).forEach((socket) => socket.destroy());
  const link = createServer((near) => {
    const far = connect(Number(new URL(url).port), "127.0.0.1");
    near.on("error", () => far.destroy());
    far.on("error", () => near.destroy());
    near.pipe(far).pipe(near);
    sockets.push(near, far);
  });
  await once(link.listen(0, "127.0.0.1"), "listening");
  context.after(() => {
    cut();
    link.close();
  });
  return { url: `http://127.0.0.1:${link.address().port}/`, cut };
}
