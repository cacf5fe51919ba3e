// Detects a game whose frames have stopped, and a start-up that makes no progress.
//
// An idle game runs no frames, and waking it costs a redraw. So the watchdog wakes the game only
// once after each burst of frames, input or alarm, and then lets it sleep.

import { framesRun, wake } from "../game.js";
import { progress, root } from "../parts.js";
import { watchAlarm } from "../services/clock.js";
import { showProblem, stopped, whilePlaying } from "../state.js";

const UNANSWERED_SECONDS = 4;
const STALLED_START_SECONDS = 45;

const whenBrowserDraws = requestAnimationFrame.bind(window);

/** @type {"unknown" | "alarmed" | "asked" | "asleep"} */
let game = "unknown";
let lastCount = 0;
let stuckSeconds = 0;

export function watchForHangs() {
  const doubt = () => (game = "unknown");
  for (const type of /** @type {const} */ (["pointerdown", "pointerup", "keydown", "click"])) {
    whilePlaying(type, doubt);
  }
  watchAlarm(() => (game = "alarmed"));
  checkInASecond();
}

function checkInASecond() {
  setTimeout(() => {
    // The check waits for an animation frame, so that time in which a hidden or overloaded browser
    // draws nothing does not count as a hang.
    if (game === "asleep" && root.dataset.state === "playing") check();
    else whenBrowserDraws(check);
  }, 1000);
}

function check() {
  if (stopped.aborted) return;
  if (root.dataset.state === "playing") checkFrames();
  else checkStart();
  checkInASecond();
}

function checkStart() {
  if (!hasRisen(progress.value) && ++stuckSeconds >= STALLED_START_SECONDS) {
    showProblem(progress.position < 1 ? "download-failed" : "hung");
  }
}

function checkFrames() {
  const frames = framesRun();
  // One frame after an alarm shows that the game only checked its clock, so it need not be woken
  // again.
  const isAnswer = game === "asked" || (game === "alarmed" && frames === lastCount + 1);
  if (hasRisen(frames)) {
    game = isAnswer ? "asleep" : "unknown";
  } else if (game !== "asleep") {
    if (stuckSeconds++ >= UNANSWERED_SECONDS) return showProblem("hung");
    game = "asked";
    wake();
  }
}

/** @param {number} count of bytes or frames */
function hasRisen(count) {
  if (count === lastCount) return false;
  [lastCount, stuckSeconds] = [count, 0];
  return true;
}
