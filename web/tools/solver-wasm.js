// Speaks `c4 solve --columns --stats` for the engine's `wasm` example:
// node solver-wasm.js MODULE TABLE_MB

import { readFile } from "node:fs/promises";
import { performance } from "node:perf_hooks";
import process from "node:process";
import { createInterface } from "node:readline";

const [file, tableMb] = process.argv.slice(2);
const { exports: engine } = (await WebAssembly.instantiate(await readFile(file))).instance;
if (!engine.c4_start(Number(tableMb) * 2 ** 20)) throw new Error("The solver did not start.");

const started = process.cpuUsage();
let searching = 0;
for await (const moves of createInterface({ input: process.stdin })) {
  const start = performance.now();
  const played = [...moves.replace("-", "")].every((column) => engine.c4_play(Number(column)));
  if (!played || !engine.c4_solve()) throw new Error(`${moves} was refused.`);
  searching += performance.now() - start;
  const scores = Array.from({ length: 7 }, (_, column) => engine.c4_score(column));
  process.stdout.write(`${moves} ${scores.join(" ").replaceAll("NaN", "-")}\n`);
}
const { user, system } = process.cpuUsage(started);
process.stderr.write(
  `nodes=${engine.c4_nodes()} seconds=${searching / 1e3} cpu_seconds=${(user + system) / 1e6}\n`,
);
