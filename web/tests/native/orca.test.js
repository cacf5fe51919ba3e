// What a blind player hears from the native window, with the real Orca reading it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Orca } from "./orca.js";
import { GameWindow } from "./window.js";

/** Orca may say these alone, or in one breath with the status or the focused control. */
const MOVES_AND_RESULTS = /(?:Red|Yellow), column \d, row \d|(?:Red|Yellow) wins!/g;

test("Orca speaks each move of a game once, in order, and then the result", async (context) => {
  const window = await GameWindow.open(context);
  const orca = await Orca.start(window.desktop);
  await orca.expectToSay("Connect Four frame");

  const expected = [];
  // A key cuts speech short, so each waits for its answer, as a listener does.
  const press = async (key, ...answers) => {
    const earlier = (await orca.phrases()).length;
    await window.xdotool("key", key);
    for (const answer of answers) await orca.expectToSay(answer, earlier);
  };
  const play = (key, ...answers) => {
    expected.push(...answers);
    return press(key, ...answers);
  };

  await play("4", "Red, column 4, row 6");
  await play("1", "Yellow, column 1, row 6");
  await play("4", "Red, column 4, row 5");
  await press("Tab", "Drop in column 1");
  await play("Return", "Yellow, column 1, row 5");
  await play("4", "Red, column 4, row 4");
  await press("Right", "Drop in column 2");
  await play("Return", "Yellow, column 2, row 6");
  await press("Right", "Drop in column 3");
  await press("Right", "Drop in column 4");
  await play("Return", "Red, column 4, row 3", "Red wins!");

  // Orca takes events in turn, so any repetition would come before this answer.
  await press("3", "The game is over");
  const phrases = await orca.phrases();
  context.diagnostic(phrases.join(" | "));
  assert.deepEqual(phrases.join("\n").match(MOVES_AND_RESULTS), expected);
});
