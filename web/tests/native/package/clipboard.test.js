// The clipboard of a Wayland desktop that has no X11 bridge.

import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";

import { eventually } from "../../screen/eventually.js";
import { Desktop } from "../desktop.js";
import { GAME, GameWindow } from "../window.js";

test("under sway, another program can paste the copied moves", async (context) => {
  const desktop = await Desktop.blank(context);
  await desktop.startAccessibility();
  const settings = join(desktop.env.HOME, "sway");
  await writeFile(settings, "xwayland disable\noutput * resolution 400x520\n");
  Object.assign(desktop.env, { WLR_BACKENDS: "headless", WLR_RENDERER: "pixman" });
  const sway = ["sway", "--config", settings];
  // Sway runs only as an ordinary user.
  if (process.getuid() === 0) {
    await desktop.run("chown", ["nobody", desktop.env.HOME]);
    sway.unshift("setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups");
  }
  desktop.start(sway[0], sway.slice(1));
  desktop.env.WAYLAND_DISPLAY = "wayland-1";
  await eventually(() => desktop.run("wl-copy", ["--clear"]));
  // The game publishes its controls only while it has the focus, which needs a keyboard.
  desktop.start("wtype", ["-s", "3600000"]);
  desktop.start(GAME, ["--moves", "4453"], "inherit");

  const window = new GameWindow(desktop);
  for (const name of ["Menu", "Share", "Copy moves"]) {
    await eventually(() => window.screenReader("click", name));
  }
  await eventually(async () => assert.equal(await desktop.run("wl-paste", ["-n"]), "4453"));
});
