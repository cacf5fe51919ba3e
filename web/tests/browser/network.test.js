// A phone reaches the shop's server over plain HTTP, at an address that is not localhost. The two
// are in network namespaces of this test's own, joined by a virtual cable and to nothing else.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { GameWindow } from "../native/window.js";
import { eventually, PATIENCE_MS } from "../screen/eventually.js";
import { startRelay } from "../screen/relay.js";
import { chromiumPath, launchChromium } from "./chromium.js";
import { DIST } from "./server.js";
import { Table } from "./table.js";

const [SHOP, PHONE] = ["shop", "phone"].map((name) => `connect-four-${name}-${process.pid}`);
const SERVER = "192.0.2.1";
const WIN = "1212121";
const skip = process.getuid?.() !== 0 && "making a network namespace needs root";

const ip = (command) => execFileSync("ip", command.split(" "), { encoding: "utf8" });

function layCable(context) {
  for (const space of [SHOP, PHONE]) {
    ip(`netns add ${space}`);
    context.after(() => ip(`netns delete ${space}`));
  }
  ip(`-n ${SHOP} link add cable type veth peer name cable netns ${PHONE}`);
  for (const [space, address] of [
    [SHOP, SERVER],
    [PHONE, "192.0.2.2"],
  ]) {
    ip(`-n ${space} address add ${address}/24 dev cable`);
    for (const link of ["lo", "cable"]) ip(`-n ${space} link set ${link} up`);
  }
}

/** Returns what opens a tab of a Chromium that is inside the namespace. */
async function browserIn(space, context) {
  const folder = mkdtempSync(join(tmpdir(), "connect-four-"));
  const script = `#!/bin/sh\nexec ip netns exec ${space} '${chromiumPath()}' "$@"\n`;
  writeFileSync(join(folder, "chromium"), script, { mode: 0o755 });
  const browser = await launchChromium(["--no-proxy-server"], join(folder, "chromium"));
  context.after(() => browser.close().then(() => rmSync(folder, { recursive: true })));
  const device = { viewport: { width: 320, height: 480 }, deviceScaleFactor: 0.5, hasTouch: true };
  const profile = await browser.newContext(device);
  profile.setDefaultTimeout(PATIENCE_MS);
  return async (url) => {
    const table = new Table(await profile.newPage(), url);
    await table.open();
    return table;
  };
}

test("a phone with no secure context plays a whole game with the table", { skip }, async (t) => {
  layCable(t);
  const flags = ["--site", fileURLToPath(DIST), "--host", "0.0.0.0"];
  const { url } = await startRelay(t, flags, ["ip", "netns", "exec", SHOP]);
  const table = await (await browserIn(SHOP, t))(`${url}?kiosk`);
  await table.choose("Menu", "Play on two devices");
  const link = await table.page.getByRole("img").getAttribute("aria-label");
  assert.equal(new URL(link).hostname, SERVER);

  const openOnPhone = await browserIn(PHONE, t);
  let phone = await openOnPhone(link);
  assert.equal(await phone.page.evaluate(() => isSecureContext), false);
  await table.page.getByRole("dialog").waitFor({ state: "detached" });
  for (const [played, column] of [...WIN].entries()) {
    if (played === 3) await phone.reload();
    // The code is scanned again, with the first tab still open.
    if (played === 5) phone = await openOnPhone(link);
    const mover = played % 2 ? phone : table;
    await mover.expectMoves(WIN.slice(0, played));
    await mover.tap(mover.dropButton(column));
    for (const device of [table, phone]) await device.expectMoves(WIN.slice(0, played + 1));
  }
  await phone.expectStatus("Red wins!");
  await phone.choose("Menu", "Share", "Copy link");
  await phone.page.getByText("Copied.").waitFor();
  assert.deepEqual(phone.errors, []);
});

test("a desktop kiosk serves phones only while the owner's switch is on", { skip }, async (t) => {
  layCable(t);
  const window = await GameWindow.prepare(t, "800x600");
  const { desktop } = window;
  symlinkSync(DIST, join(desktop.env.HOME, "dist"));
  await window.start(["--kiosk"], ["ip", "netns", "exec", SHOP, "env", "-C", desktop.env.HOME]);
  const listeners = () => ip(`netns exec ${SHOP} ss --no-header --listening --tcp --udp -np`);
  const server = () => Number(listeners().match(/"c4",pid=(\d+)/)[1]);
  const scanCode = () =>
    eventually(async () => {
      const picture = join(desktop.env.HOME, "screen.png");
      await desktop.run("import", ["-window", window.id, picture]);
      return (await desktop.run("zbarimg", ["--quiet", "--raw", "--nodbus", picture])).trim();
    });
  await window.expectGame("", "Red's turn");
  await window.xdotool("key", "F2", ..."25802580");
  await window.choose("Phones");
  assert.equal(listeners(), "");

  await window.choose("Let phones join");
  assert.equal(await scanCode(), `http://${SERVER}:8044/`);
  await window.named(`Phones can join, through http://${SERVER}:8044/`);
  await window.choose("Close", "Menu", "Play on two devices");
  const phone = await (await browserIn(PHONE, t))(await scanCode());
  await eventually(() => window.named("You are Red. Your friend is connected."));
  for (const [played, column] of [...WIN].entries()) {
    if (played === 3) process.kill(server(), "SIGKILL");
    await (played % 2 ? phone.tap(phone.dropButton(column)) : window.xdotool("key", column));
    await phone.expectMoves(WIN.slice(0, played + 1));
    const next = played % 2 ? "Red's turn" : "Yellow's turn";
    await window.expectGame(WIN.slice(0, played + 1), played < 6 ? next : "Red wins!");
  }
  await phone.expectStatus("Red wins!");

  await window.xdotool("key", "F2", ..."2580");
  await window.choose("Phones", "Let phones join");
  await eventually(() => assert.equal(listeners(), ""));
  await window.choose("Let phones join");
  await eventually(server);
  window.program.kill();
  await eventually(() => assert.equal(listeners(), ""));
});
