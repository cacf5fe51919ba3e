// The desktop kiosk: it fills the screen, and comes back from a crash and a hang with its game.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import { eventually } from "../screen/eventually.js";
import { GAME, GameWindow } from "./window.js";

test("a kiosk outlives a crash, a hang and its monitor, stops when told to, and can forget its PIN", async (context) => {
  const window = await GameWindow.prepare(context, "640x360");
  const settings = join(window.desktop.env.HOME, "table.toml");
  await writeFile(settings, "name = Leaf & Kettle\r\nvolume = loud\r\n");
  await window.start(["--settings", settings]);
  await eventually(async () => {
    assert.match(await window.xdotool("getwindowgeometry", window.id), /Position: 0,0[^]*640x360/);
    await window.named("Leaf & Kettle");
  });

  // A first PIN can be chosen only after a start by a person, so it comes before the faults.
  await window.xdotool("key", "F2", ..."25802580");
  await eventually(() => window.named("Change the PIN"));
  await window.xdotool("key", "Escape");

  const { pid } = window.program;
  const table = async () => Number(await readFile(`/proc/${pid}/task/${pid}/children`, "utf8"));
  let moves = "";
  for (const signal of ["SIGABRT", "SIGSTOP"]) {
    moves += "44";
    await window.xdotool("key", "4", "4");
    await window.expectGame(moves, "Red's turn");
    const [faulty, since] = [await table(), performance.now()];
    process.kill(faulty, signal);
    await eventually(async () => assert.ok(![0, faulty].includes(await table())));
    await window.findAgain();
    await window.expectGame(moves, "Red's turn");
    context.diagnostic(`back ${Math.round(performance.now() - since)} ms after ${signal}`);
  }

  const last = await table();
  for (const output of [["--off"], ["--auto"]]) {
    await window.desktop.run("xrandr", ["--fb", "640x360", "--output", "screen", ...output]);
    moves += "11";
    await window.xdotool("key", "1", "1");
    await window.expectGame(moves, "Red's turn");
  }
  assert.equal(await table(), last);

  await window.xdotool("key", "F2", ..."2580");
  await eventually(() => window.named("Change the PIN"));
  assert.ok((await window.nodes()).some(({ name }) => /Line 2: `volume` must be/.test(name)));
  await assert.rejects(window.desktop.run(GAME, ["--reset-pin"]), { stderr: /Stop the table/ });

  window.program.kill();
  await once(window.program, "exit");
  await eventually(async () => {
    const path = `/proc/${last}/stat`;
    assert.ok(!existsSync(path) || / Z /.test(await readFile(path, "utf8")));
  });

  // Its last thread lets go of the files a moment later.
  const answer = await eventually(() => window.desktop.run(GAME, ["--reset-pin"]));
  assert.match(answer, /PIN is forgotten/);
  await window.start(["--kiosk"]);
  await eventually(() => window.named("Choose a PIN"));
  await window.xdotool("key", "Escape");
  await window.expectGame(moves, "Red's turn");
});

test("a kiosk keeps the screen from locking, and waits for a display that holds it up", async (context) => {
  const window = await GameWindow.prepare(context, "640x360");
  let calls = "";
  const monitor = window.desktop.start("dbus-monitor", ["--session"]);
  monitor.stdout.on("data", (text) => (calls += text));
  await eventually(() => assert.match(calls, /NameLost/));
  await window.start(["--kiosk"]);
  await window.expectGame("", "Red's turn");
  assert.match(calls, /interface=org.freedesktop.ScreenSaver; member=Inhibit/);

  const { pid } = window.program;
  const table = () => readFile(`/proc/${pid}/task/${pid}/children`, "utf8");
  const before = await table();
  // The win keeps it drawing, so it is sure to wait on the stopped display.
  await window.xdotool("type", "--delay", 1, "1212121");
  window.desktop.display.kill("SIGSTOP");
  await pause(9000);
  window.desktop.display.kill("SIGCONT");
  await window.expectGame("1212121", "Red wins!");
  assert.equal(await table(), before);
});
