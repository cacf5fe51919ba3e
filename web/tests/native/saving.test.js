// The program is killed around a move, and must come back at that move or the one before.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

import { boardAfter } from "../screen/board.js";
import { GameWindow } from "./window.js";

const KILLS = Number(process.env.KILLS ?? 6);
const LONGEST_DELAY_MS = 120;
const DRAW = "321431145545262543616772774732621667533514";

test(`the game outlives ${KILLS} kills at random moments`, async (context) => {
  const window = await GameWindow.open(context);
  let [played, kept, seed] = [0, 0, 1];
  for (let kill = 0; kill < KILLS; kill++) {
    const next = (played + 1) % DRAW.length;
    const [before, after] = [played, next].map((count) => boardAfter(DRAW.slice(0, count)));
    await window.xdotool("key", next ? DRAW[played] : "n");
    // A move that has been shown may not be lost at all.
    const wasShown = kill % 6 === 0;
    if (wasShown)
      await window.expectGame(DRAW.slice(0, next), next % 2 ? "Yellow's turn" : "Red's turn");
    seed = (seed * 48271) % 2147483647;
    await setTimeout(seed % LONGEST_DELAY_MS);

    const resumed = await window.killAndRestart();
    assert.deepEqual(resumed.alerts, []);
    if (isDeepStrictEqual(resumed.board, after)) [played, kept] = [next, kept + 1];
    else assert.deepEqual(resumed.board, wasShown ? after : before);
  }
  context.diagnostic(`${kept} resumed at the last move, ${KILLS - kept} at the one before`);
});
