// The native window, under Xvfb and software drivers.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";

import { PNG } from "pngjs";

import { boardAfter, COLUMNS } from "../screen/board.js";
import { eventually } from "../screen/eventually.js";
import { GameWindow } from "./window.js";

for (const driver of ["Vulkan", "OpenGL"]) {
  test(`a game is won with the mouse and the keys, and ${driver} shows its discs`, async (context) => {
    const window = await GameWindow.prepare(context);
    window.desktop.removeDriver(driver === "Vulkan" ? "OpenGL" : "Vulkan");
    await window.start([]);
    await window.resize(400, 520);
    await window.expectToSee(boardAfter(""));
    await window.click(await window.named("Drop in column 1"));
    await window.click(await window.named("Row 2, column 2: empty"));
    await window.expectGame("12", "Red's turn");
    await window.xdotool("type", "23343446");
    await window.expectGame("1223343446", "Red's turn");
    await window.click(await window.named("Drop in column 4"));
    await window.expectGame("12233434464", "Red wins!");
    await window.expectToSee([".......", ".......", "...R...", "..Rr...", ".Rry...", "Ryyy.y."]);

    await window.click(await window.named("New game"));
    await window.expectGame("", "Red's turn");
    await window.expectToSee(boardAfter(""));
  });
}

for (const driver of ["Vulkan", "OpenGL"]) {
  test(`--safe-graphics draws the same picture with ${driver}, and then rests`, async (context) => {
    const window = await GameWindow.prepare(context);
    window.desktop.removeDriver(driver === "Vulkan" ? "OpenGL" : "Vulkan");
    // Mesa writes out each OpenGL shader, and only Bevy's pipeline has this type in one.
    const shaders = (window.desktop.env.MESA_SHADER_CAPTURE_PATH = window.desktop.env.HOME);
    const findBevysShader = () =>
      window.desktop.run("grep", ["-rq", "--include=*.shader_test", "FullscreenVertex", shaders]);
    const play = async (flags) => {
      window.desktop.env.XDG_DATA_HOME += "-new";
      await window.start(flags);
      await window.resize(400, 520);
      await window.expectToSee(boardAfter(""));
      await window.xdotool("type", "4453");
      await window.expectToSee(boardAfter("4453"));
      await window.untilAsleep();
      const { data } = PNG.sync.read(await window.screenshot());
      window.program.kill();
      await once(window.program, "exit");
      return data;
    };
    const usual = await play([]);
    await assert.rejects(findBevysShader());
    const safe = await play(["--safe-graphics"]);
    if (driver === "OpenGL") await findBevysShader();
    assert.equal(usual.filter((value, at) => Math.abs(value - safe[at]) > 2).length, 0);
  });
}

test("a screen reader finds the specification's roles and names, and its click plays", async (context) => {
  const window = await GameWindow.open(context);
  const namesOf = async (role) => (await window.withRole(role)).map((node) => node.name);
  await window.expectGame("", "Red's turn");
  assert.deepEqual(await namesOf("heading"), ["Connect Four"]);
  const buttons = await namesOf("push button");
  assert.deepEqual(
    buttons.filter((name) => name.startsWith("Drop")),
    COLUMNS.map((column) => `Drop in column ${column}`),
  );
  assert.ok(buttons.includes("New game"));
  const [board, ...otherTables] = await window.withRole("table");
  assert.deepEqual([board.name, otherTables], ["Board", []]);
  assert.deepEqual(
    board.children.map((row) => [row.role, row.children.length]),
    Array(6).fill(["table row", 7]),
  );

  await window.screenReader("click", "Drop in column 4");
  await window.expectGame("4", "Yellow's turn");
  await window.screenReader("click", "New game");
  await window.expectGame("", "Red's turn");
});

test("--moves starts from a position, where Tab, arrows and Enter play on", async (context) => {
  const window = await GameWindow.open(context, ["--moves", "4,4 5-3"]);
  await window.expectGame("4453", "Red's turn");
  await window.expectToSee(boardAfter("4453"));

  await window.xdotool("key", "Right", "Tab", "Tab", "Return");
  await window.expectGame("44536", "Yellow's turn");
  await window.xdotool("key", "Down");
  await eventually(async () => assert.ok((await window.named("Row 1, column 6: empty")).focused));
});

test("what appears behind the menu can be read once the menu is closed", async (context) => {
  const window = await GameWindow.open(context);
  for (const name of ["Menu", "Look", "Face to face", "Close"]) {
    await eventually(() => window.screenReader("click", name));
  }
  await eventually(() => window.named("New game, far side"));
});
