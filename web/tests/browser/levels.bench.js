// Times the real worker in Chromium: SITE=FOLDER node levels.bench.js GAMES

import { readFileSync } from "node:fs";
import process from "node:process";

import { launchChromium } from "./chromium.js";
import { serveSite } from "./server.js";

/** Runs in the page. Each game gets a new worker for its hints, and another for its review. */
async function measure({ count, planned }) {
  const ask = (worker, line) =>
    new Promise((resolve, reject) => {
      const start = performance.now();
      let last;
      worker.onerror = (error) => reject(new Error(error.message));
      worker.onmessage = ({ data }) => {
        if (data === "done") resolve({ last, wait: performance.now() - start });
        last = data;
      };
      worker.postMessage(line);
    });
  const waits = { start: [], hint: [], review: [] };
  const startWorker = async () => {
    const worker = new Worker("worker.js", { type: "module" });
    waits.start.push((await ask(worker, "move 1 0")).wait);
    return worker;
  };

  const player = await startWorker();
  const games = [];
  for (let seed = 0; games.length < count; seed++) {
    let moves = "";
    for (let move; (move = (await ask(player, `move 5 ${seed} ${moves}`)).last);) {
      moves += move.at(-1);
    }
    if (moves.length === 42) games.push(moves);
  }
  player.terminate();

  for (const [index, moves] of games.entries()) {
    const hinter = await startWorker();
    // Seven moves apart, so that one hint does little of the next one's work.
    for (let discs = index % 7; discs < moves.length; discs += 7) {
      waits.hint.push((await ask(hinter, `hint ${moves.slice(0, discs)}`)).wait);
    }
    hinter.terminate();
    const reviewer = await startWorker();
    waits.review.push((await ask(reviewer, `review ${moves}`)).wait);
    reviewer.terminate();
  }

  // Level 5 plays each other game, and the strongest level is asked at every fifth move.
  for (const rules of ["9x9", "popout", "9x9-popout"]) {
    const [worker, times] = [await startWorker(), (waits[rules] = [])];
    for (let seed = 0; seed < count / 10; seed++) {
      let game = `${rules}:`;
      for (
        let ply = seed, move;
        (move = (await ask(worker, `move 5 ${seed} ${game}`)).last);
        ply++
      ) {
        if (ply % 5 === 0) {
          for (const line of [`move 8 ${seed} ${game}`, `hint ${game}`]) {
            times.push((await ask(worker, line)).wait);
          }
        }
        game += move.split(" ")[1];
      }
    }
    worker.terminate();
  }

  // A search that finds no plan counts as an endless wait.
  waits.plan = [];
  for (const moves of planned) {
    const planner = await startWorker();
    const { last, wait } = await ask(planner, `plan ${moves}`);
    waits.plan.push(last ? wait : Number.MAX_SAFE_INTEGER);
    planner.terminate();
  }
  return waits;
}

function report(what, waits, target) {
  const within = (share) => waits.toSorted((a, b) => a - b)[Math.ceil(share * waits.length) - 1];
  const [half, most, all] = [0.5, 0.9, 1].map((share) => Math.round(within(share)));
  const verdict = target ? ` (target: 9 in 10 within ${target} ms)` : "";
  console.log(
    `${waits.length} ${what}: half within ${half} ms, 9 in 10 within ${most} ms, ` +
      `all within ${all} ms${verdict}${most > target ? " MISSED" : ""}`,
  );
  if (most > target) process.exitCode = 1;
}

const site = await serveSite();
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  // Any page of the same origin can start the worker.
  await page.goto(`${site.url}worker.js`);
  const cases = new URL("../../../crates/plans/tests/cases/plans.tsv", import.meta.url);
  const planned = readFileSync(cases, "utf8").match(/^\d+/gm);
  const waits = await page.evaluate(measure, { count: Number(process.argv[2]), planned });
  console.log(`\nIn Chromium ${browser.version()}`);
  report("starts of the worker", waits.start);
  report("hints", waits.hint, 300);
  report("reviews of 42 moves", waits.review, 3000);
  report("plans", waits.plan, 1000);
  for (const rules of ["9x9", "popout", "9x9-popout"]) {
    report(`moves and hints at ${rules}`, waits[rules], 1000);
  }
} finally {
  await browser.close();
  site.close();
}
