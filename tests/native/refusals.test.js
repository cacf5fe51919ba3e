// What the program says when it cannot start.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Desktop } from "./desktop.js";
import { GAME } from "./window.js";

/** The program names the cause and both other ways to play, and does not panic. */
function expectAdvice(desktop, cause) {
  return assert.rejects(desktop.run(GAME, []), ({ code, stderr }) => {
    assert.match(stderr, cause);
    assert.match(stderr, /cargo xtask web/);
    assert.match(stderr, /c4 play/);
    assert.doesNotMatch(stderr, /panicked/);
    assert.equal(code, 1);
    return true;
  });
}

test("an impossible --moves names the move and exits 2", async (context) => {
  const desktop = await Desktop.blank(context);
  for (const [moves, stderr] of [
    ["3333333", /move 7: Column 3 is full\./i],
    ["448", /move 3/i],
    ["11223345", /move 8/i],
  ]) {
    await assert.rejects(desktop.run(GAME, ["--moves", moves]), { code: 2, stderr });
  }
});

test("with no display", async (context) => {
  await expectAdvice(await Desktop.blank(context), /display/i);
});

test("with a display that is not there", async (context) => {
  const desktop = await Desktop.blank(context);
  desktop.env.WAYLAND_DISPLAY = "absent";
  await expectAdvice(desktop, /display/i);
});

test("with no graphics driver", async (context) => {
  const desktop = await Desktop.blank(context);
  await desktop.startDisplay();
  desktop.env.VK_ICD_FILENAMES = `${desktop.env.HOME}/absent.json`;
  await expectAdvice(desktop, /graphics driver/i);
});
