// Times a review in the whole page: from its button to a mistake on the screen, and a step.

import { launchChromium } from "./chromium.js";
import { untilStill, countFrames } from "./frames.js";
import { median, report } from "./report.js";
import { serveSite } from "./server.js";
import { Table } from "./table.js";

const GAMES = 30;

/** Runs in the page. Levels 1 to 4 meet levels 1 to 8. */
async function playGames(count) {
  const worker = new Worker("worker.js", { type: "module" });
  const ask = (line) =>
    new Promise((resolve) => {
      let move;
      worker.onmessage = ({ data }) => (data === "done" ? resolve(move) : (move = data.at(-1)));
      worker.postMessage(line);
    });
  const games = [];
  for (let seed = 0; seed < count; seed++) {
    const levels = [1 + (seed % 4), 1 + ((seed >> 2) % 8)];
    let moves = "";
    for (let move; (move = await ask(`move ${levels[moves.length % 2]} ${seed} ${moves}`));)
      moves += move;
    games.push(moves);
  }
  worker.terminate();
  return games;
}

/** Runs in the page. Clicks a button, and waits for `pattern` in the text, or else for a new board. */
function timeClick([name, pattern]) {
  return new Promise((resolve) => {
    const [start, before] = [performance.now(), document.querySelector("[role=grid]").innerHTML];
    let frames = 0;
    const isDone = () =>
      pattern
        ? new RegExp(pattern).test(document.body.textContent)
        : document.querySelector("[role=grid]").innerHTML !== before;
    const count = () => isDone() || (frames++, requestAnimationFrame(count));
    requestAnimationFrame(count);
    new MutationObserver(
      () => isDone() && resolve({ ms: performance.now() - start, frames }),
    ).observe(document.body, {
      subtree: true,
      childList: true,
      attributes: true,
    });
    document.querySelector(`[aria-label="${name}"]`).click();
  });
}

const site = await serveSite();
const browser = await launchChromium();
try {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    reducedMotion: "reduce",
  });
  await page.addInitScript(countFrames);
  const table = new Table(page, site.url);
  await table.open();
  const [waits, steps] = [[], []];
  for (const moves of await page.evaluate(playGames, GAMES)) {
    await table.open(`?moves=${moves}`);
    await untilStill(page, 300);
    const shown = "gave the game away|missed a win|was a blunder|Neither side";
    waits.push((await page.evaluate(timeClick, ["Review", shown])).ms);
    await untilStill(page, 500);
    steps.push(await page.evaluate(timeClick, ["Previous move"]));
  }
  waits.sort((a, b) => a - b);
  report(
    "Review to its first mistake, 9 in 10 within, in ms",
    Math.round(waits[Math.ceil(0.9 * GAMES) - 1]),
    300,
  );
  report("The same, half within", Math.round(median(waits)));
  report("Frames to a step, at most", Math.max(...steps.map((step) => step.frames)), 1);
  report("A step, half within, in ms", Math.round(median(steps.map((step) => step.ms))));
} finally {
  await browser.close();
  site.close();
}
