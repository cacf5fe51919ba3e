// Reads the board off a screenshot.

import { PNG } from "pngjs";

import { boardOf } from "./board.js";

/**
 * Inside a disc's rim, and outside the shape embossed on it, in cells. At some sizes the first
 * falls in the rim's shadow, and the second decides.
 */
const RING_RADII = [0.3, 0.25];
const RING_POINTS = 16;

/**
 * `R` and `Y` are discs at full strength, `r` and `y` faint ones (the ghost, or dimmed by a win),
 * `.` an empty hole and `?` anything else.
 * @param {Buffer} screenshot a PNG
 * @param {{ x: number, y: number, width: number, height: number }[]} cells in its pixels
 */
export function discsIn(screenshot, cells) {
  const image = PNG.sync.read(screenshot);
  const marksIn = (cell) => RING_RADII.map((radius) => markOf(ringIn(image, cell, radius)));
  return boardOf(cells.map((cell) => marksIn(cell).find((mark) => mark !== "?") ?? "?"));
}

function ringIn(image, { x, y, width, height }, radius) {
  return Array.from({ length: RING_POINTS }, (_, point) => {
    const angle = (2 * Math.PI * point) / RING_POINTS;
    const across = Math.floor(x + width * (0.5 + radius * Math.cos(angle)));
    const down = Math.floor(y + height * (0.5 + radius * Math.sin(angle)));
    const start = 4 * (down * image.width + across);
    return image.data.subarray(start, start + 3);
  });
}

/** Three quarters of the ring must agree, which allows for a highlight or a shadow. */
function markOf(ring) {
  const marks = ring.map(markOfPixel);
  const agreed = (mark) => marks.filter((other) => other === mark).length >= RING_POINTS * 0.75;
  return marks.find(agreed) ?? "?";
}

function markOfPixel([red, green, blue]) {
  if (Math.max(red, green, blue) < 60) return ".";
  if (red < blue + 20) return "?";
  const mark = green - blue > (red - blue) * 0.4 ? "Y" : "R";
  return red > 185 ? mark : mark.toLowerCase();
}
