// Boards in the game's notation: six lines of `R`, `Y` and `.`, top row first.

import assert from "node:assert/strict";

export const COLUMNS = [1, 2, 3, 4, 5, 6, 7];
export const ROWS = [1, 2, 3, 4, 5, 6];

/** @param {string[]} marks 42 of them, row by row */
export function boardOf(marks) {
  assert.equal(marks.length, 42);
  return ROWS.map((row) => marks.slice(row * 7 - 7, row * 7).join(""));
}

/**
 * Where the discs lie if every one of these moves is taken.
 * @param {string} moves
 */
export function boardAfter(moves) {
  const marks = Array(42).fill(".");
  [...moves].forEach((column, turn) => {
    const landing = marks.findLastIndex((mark, cell) => cell % 7 === column - 1 && mark === ".");
    marks[landing] = turn % 2 === 0 ? "R" : "Y";
  });
  return boardOf(marks);
}

/**
 * The board that the cells' accessible names describe. Each name must be exact, and in its place.
 * @param {string[]} names
 */
export function boardNamed(names) {
  return boardOf(
    names.map((name, cell) => {
      const place = `Row ${Math.floor(cell / 7) + 1}, column ${(cell % 7) + 1}`;
      const marks = { [`${place}: empty`]: ".", [`${place}: Red`]: "R", [`${place}: Yellow`]: "Y" };
      assert.ok(name in marks, `"${name}" is no name for ${place}`);
      return marks[name];
    }),
  );
}
