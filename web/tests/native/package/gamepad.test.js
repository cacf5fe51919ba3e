// The gamepad driver, which needs the `devices` feature.

import assert from "node:assert/strict";
import { test } from "node:test";

import { eventually } from "../../screen/eventually.js";
import { SoundServer } from "../sound.js";
import { GameWindow } from "../window.js";
import { Encoder } from "./encoder.js";

test("an arcade encoder's button can be bound, and it and the stick wake the game", async (context) => {
  const window = await GameWindow.prepare(context);
  const encoder = await Encoder.plugInto(window.desktop);
  // The test needs a sound server, or ALSA would try more devices than umockdev can track.
  await SoundServer.start(window.desktop, `${window.desktop.env.XDG_RUNTIME_DIR}/pulse/native`);
  await window.start([], encoder.command);
  await window.resize(400, 520);
  const click = (name) => eventually(() => window.screenReader("click", name));
  for (const name of ["Menu", "Easier to use", "Keys and buttons", "Column 3, 3"])
    await click(name);
  await eventually(() => assert.rejects(window.named("Column 4, 4")));
  await encoder.press(1);
  await eventually(() => window.named("Column 3, 3, Pad 33"));
  await click("Close");
  await window.expectGame("", "Red's turn");

  await encoder.press(0);
  await encoder.press(1);
  await window.expectGame("3", "Yellow's turn");
  await encoder.pushRight();
  await eventually(async () => assert.ok((await window.named("Drop in column 4")).focused));
});
