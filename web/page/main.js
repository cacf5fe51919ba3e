// Downloads the game and starts it.

import { isKiosk, SITE } from "./address.js";
import { keepCanvasFitted, longestDrawableSide } from "./canvas.js";
import { comeBackAfterLostGraphics } from "./comeback.js";
import { download } from "./download.js";
import init, { wake } from "./game.js";
import { paintBeforeFirstFrames } from "./handover.js";
import { forwardBack } from "./input/back.js";
import { forwardControls } from "./input/controls.js";
import { watchGamepads } from "./input/gamepads.js";
import { forwardKeys } from "./input/keys.js";
import { forwardPointers } from "./input/pointers.js";
import { forwardScrolling } from "./input/scrolling.js";
import { forwardZoom } from "./input/zoom.js";
import { startKiosk } from "./kiosk/start.js";
import { fetchTableFile } from "./kiosk/table-file.js";
import { handOver, storeNewestVersion } from "./offline/install.js";
import { takeNewVersionOnArrival } from "./offline/versions.js";
import { canvas, progress, root } from "./parts.js";
import { startSoundOnGestures } from "./services/audio.js";
import { restoreLostWrites } from "./services/backup.js";
import { forwardPasting } from "./services/clipboard.js";
import { answerFramesWhenHidden } from "./services/hidden.js";
import { claimGameFile, findLeftGameFiles } from "./services/storage.js";
import { watchPreferences } from "./services/system.js";
import { shown, showProblem, stopped } from "./state.js";

export * from "./host.js";

const WASM = new URL("game_bg.wasm", SITE);

let started = false;

function wakeGame() {
  if (started && !stopped.aborted) wake();
}

/**
 * Reports a WASM trap. A trap that is not a panic, such as running out of memory, never reaches the
 * game's panic handler.
 * @param {unknown} error
 */
function reportTrap(error) {
  if (error instanceof WebAssembly.RuntimeError) showProblem("crashed", error);
}

async function start() {
  if (isKiosk()) {
    startKiosk();
  } else {
    takeNewVersionOnArrival();
    comeBackAfterLostGraphics();
    answerFramesWhenHidden();
  }
  // The service worker sets the state to "hung" in the page that it serves in place of a stuck
  // page.
  if (root.dataset.state === "hung") return showProblem("hung");
  const longestSide = longestDrawableSide();
  if (!longestSide) return showProblem("no-webgl");
  canvas.addEventListener("webglcontextlost", () => showProblem("context-lost"));
  keepCanvasFitted(longestSide, wakeGame);
  const claimed = claimGameFile();
  const restored = restoreLostWrites();

  const downloaded = download(WASM, progress);
  const settings = isKiosk() && fetchTableFile(downloaded);
  const game = await downloaded.catch((error) => showProblem("download-failed", error));
  const module = await game?.module.catch((error) => showProblem("no-wasm", error));
  if (!game || !module) return;

  addEventListener("error", (event) => reportTrap(event.error));
  addEventListener("unhandledrejection", (event) => reportTrap(event.reason));
  await Promise.all([claimed, restored, settings]);
  await findLeftGameFiles();
  paintBeforeFirstFrames();
  await init({ module_or_path: module });
  started = true;

  forwardPointers();
  forwardScrolling();
  forwardZoom();
  forwardControls();
  forwardKeys();
  forwardBack();
  forwardPasting();
  watchGamepads(wakeGame);
  watchPreferences(wakeGame);
  startSoundOnGestures();

  // Offline storage starts only now, so that the first download holds only what the first frame
  // needs.
  await shown;
  await handOver(WASM, game.chunks);
  storeNewestVersion();
}

start().catch((error) => showProblem("crashed", error));
