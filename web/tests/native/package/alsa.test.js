// Sound on a computer with no sound server, which needs the `devices` feature.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";

import { SoundServer } from "../sound.js";
import { GameWindow } from "../window.js";

test("a kiosk with only ALSA sounds the clack", async (context) => {
  const window = await GameWindow.prepare(context, "640x360");
  // The server stands in for a sound card. It listens where only ALSA's settings can find it.
  const socket = join(window.desktop.env.HOME, "card");
  const card = await SoundServer.start(window.desktop, socket);
  const settings = `pcm.!default { type pulse; server "unix:${socket}" }`;
  await writeFile(join(window.desktop.env.HOME, ".asoundrc"), settings);
  await window.start(["--kiosk"]);
  await window.expectGame("", "Red's turn");
  await window.xdotool("key", "4");
  await card.expectClack();
});
