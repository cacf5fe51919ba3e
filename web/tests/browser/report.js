// How a benchmark gives a figure.

/** Fails the benchmark if the figure is over its target. One without a target is only printed. */
export function report(what, figure, target) {
  const aim = target === undefined ? "" : ` (target: at most ${target})`;
  console.log(`${what}: ${figure}${aim}${figure > target ? " MISSED" : ""}`);
  if (figure > target) process.exitCode = 1;
}

export function median(figures) {
  return figures.toSorted((a, b) => a - b)[figures.length >> 1];
}
