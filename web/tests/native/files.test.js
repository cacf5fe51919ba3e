// Exporting a file on a desktop that has no portal, with and without zenity.

import assert from "node:assert/strict";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";

import { eventually } from "../screen/eventually.js";
import { Desktop } from "./desktop.js";
import { GameWindow } from "./window.js";

const PORTAL = "org.freedesktop.portal.Desktop";

test("an export goes where the dialog says, and a missing dialog is named", async (context) => {
  const desktop = await Desktop.blank(context);
  const home = desktop.env.HOME;
  // This service hides any portal that the computer has.
  const services = join(desktop.env.XDG_DATA_HOME, "dbus-1/services");
  await mkdir(services, { recursive: true });
  const service = `[D-BUS Service]\nName=${PORTAL}\nExec=/bin/false\n`;
  await writeFile(join(services, `${PORTAL}.service`), service);
  await desktop.startDisplay();
  await desktop.startAccessibility();
  const window = new GameWindow(desktop);
  await window.start([], ["env", `PATH=${home}`]);
  await window.resize(400, 520);
  const click = (name) => eventually(() => window.screenReader("click", name));
  const answerWith = (line) =>
    writeFile(join(home, "zenity"), `#!/bin/sh\n${line}`, { mode: 0o755 });
  const isTold = async () => (await window.nodes()).some(({ name }) => /no file dialog/.test(name));

  await answerWith(`[ "$1" = --version ] && echo >${home}/cancelled; exit 1`);
  for (const name of ["Menu", "My games", "Move to another device", "Save the file"])
    await click(name);
  await eventually(() => readFile(join(home, "cancelled")));

  await answerWith(`echo ${home}/saved`);
  await click("Save the file");
  await eventually(async () =>
    assert.match(await readFile(join(home, "saved"), "utf8"), /games = /),
  );
  assert.ok(!(await isTold()));

  await desktop.run("rm", [join(home, "zenity")]);
  await click("Save the file");
  await eventually(async () => assert.ok(await isTold()));
});
