// What the program says when it cannot start.

import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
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
  desktop.removeDriver("Vulkan");
  desktop.removeDriver("OpenGL");
  await expectAdvice(desktop, /graphics driver/i);
});

test("--check prints the table's settings, and each mistake with its line", async (context) => {
  const desktop = await Desktop.blank(context);
  const flags = ["--check", "--settings", join(desktop.env.HOME, "table.toml")];
  await assert.rejects(desktop.run(GAME, flags), { code: 2, stderr: /table\.toml: No such file/ });
  await writeFile(flags[2], "hours = 9am to 5pm\n");
  assert.match(await desktop.run(GAME, flags), /^hours = "09:00-17:00"$/m);
  await writeFile(flags[2], "\nvolume = 101\n");
  await assert.rejects(desktop.run(GAME, flags), { code: 2, stderr: /Line 2: `volume` must/ });
});
