// Notices a game whose frames have stopped, and a start that is getting nowhere.
//
// A still game rightly runs no frames, and asking for one costs a picture. So the game is asked
// only once after each spell of frames, input or alarm, and is then left to sleep.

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
    // Time in which the browser itself draws nothing, hidden or overworked, is not the game's fault.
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
  // An alarm that only looks at the clock has been answered by its one frame.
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
