// What the desktop program costs: a frame with one disc falling and with 42.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

import { report } from "../browser/report.js";
import { Desktop } from "./desktop.js";
import { GameWindow } from "./window.js";

const DRAW = "321431145545262543616772774732621667533514";
const ROUNDS = 2;
const BUSY_MS_A_SECOND = 50;

const runTime = (pid, thread) =>
  Number(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8").split(" ")[0]) / 1e6;
const allRunTime = (pid) =>
  readdirSync(`/proc/${pid}/task`).reduce((sum, thread) => sum + runTime(pid, thread), 0);

const cleanUps = [];
const desktop = await Desktop.blank({ after: (cleanUp) => cleanUps.push(cleanUp) });
try {
  await desktop.startDisplay();
  desktop.removeDriver("OpenGL");
  // Mesa's own layer counts the frames, so the program needs no code for it.
  const log = join(desktop.env.HOME, "frames.csv");
  desktop.env.VK_INSTANCE_LAYERS = "VK_LAYER_MESA_overlay";
  desktop.env.VK_LAYER_MESA_OVERLAY_CONFIG = `no_display=1,fps=0,frame_timing=0,frame=1,fps_sampling_period=0,output_file=${log}`;
  const frames = () => readFileSync(log, "utf8").split("\n").length;

  const window = new GameWindow(desktop);
  await window.start(["--moves", DRAW]);
  const { pid } = window.program;
  await window.xdotool("windowsize", "--sync", window.id, 400, 520);
  // A software driver can take a second over a frame, so no set time is long enough.
  async function press(key) {
    await window.xdotool("key", key);
    let before;
    do {
      before = allRunTime(pid);
      await pause(1000);
    } while (allRunTime(pid) - before > BUSY_MS_A_SECOND);
  }

  let [milliseconds, drawn] = [0, 0];
  for (let round = 0; round <= ROUNDS; round++) {
    await press("n");
    const before = [runTime(pid, pid), frames()];
    // Undo brings the whole game back, each disc falling.
    await press("u");
    if (round === 0) continue;
    milliseconds += runTime(pid, pid) - before[0];
    drawn += frames() - before[1];
  }
  const each = Number((milliseconds / drawn).toFixed(2));
  report(`main thread's ms a frame, over ${drawn} frames with 42 discs falling`, each, 1);

  await window.xdotool("windowsize", "--sync", window.id, 1024, 768);
  await press("n");
  await press("3");
  const start = [allRunTime(pid), frames()];
  for (const column of "2143") await press(column);
  const falling = (allRunTime(pid) - start[0]) / (frames() - start[1]);
  report("all threads' ms a frame, with a disc falling at 1024x768", falling.toFixed(1));
} finally {
  for (const cleanUp of cleanUps) await cleanUp();
}
