// The desktop program's sound, through a sound server.

import assert from "node:assert/strict";
import { once } from "node:events";
import { join } from "node:path";
import { test } from "node:test";

import { boardAfter } from "../screen/board.js";
import { SoundServer } from "./sound.js";
import { GameWindow } from "./window.js";

test("a disc's clack reaches the sound server, and then the server that replaces it", async (context) => {
  const window = await GameWindow.open(context);
  const socket = join(window.desktop.env.XDG_RUNTIME_DIR, "pulse/native");
  for (const column of "12") {
    const server = await SoundServer.start(window.desktop, socket);
    assert.deepEqual(server.heard(), []);
    await window.xdotool("key", column);
    await server.expectClack();
    server.program.kill();
    await once(server.program, "exit");
  }
  await window.xdotool("key", "3");
  await window.expectToSee(boardAfter("123"));
  assert.doesNotMatch(window.errors, /pulse|panic/i);
});

test("with no sound server the game plays on, and reports nothing", async (context) => {
  const window = await GameWindow.open(context);
  await window.xdotool("type", "44");
  await window.expectToSee(boardAfter("44"));
  await window.xdotool("key", "5");
  await window.expectToSee(boardAfter("445"));
  assert.doesNotMatch(window.errors, /pulse|panic|ERROR/);
});
