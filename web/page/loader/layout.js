// Puts the loader's board where the game will draw its own. A first visit has no note to say where,
// so this file follows the ordinary layout of `src/table/layout.rs` and `header.rs`, which explain
// the numbers. `handover.test.js` holds the two together. Lengths are in device pixels.

/* global isTable */
/* exported layOutBoard */

const FONT_SIZES = [13, 14, 16, 18, 20, 23, 26, 29, 32, 36, 40, 46, 52, 58, 64, 72, 84, 98, 116];

/**
 * Returns the lengths that `board.css` reads, in CSS pixels.
 * @param {Look} look
 */
function layOutBoard({ textScale, hasBanner }) {
  const { clientWidth, clientHeight } = document.documentElement;
  const screen = [clientWidth, clientHeight].map((side) => Math.round(side * devicePixelRatio));
  const ratio = screen[0] / clientWidth;
  const [shorter, longer] = [Math.min(...screen), Math.max(...screen)];
  const finger = Math.ceil(44 * ratio);
  const unit = Math.max(finger, Math.round(Math.min(shorter / 13, longer / 18.5)));
  const drift = isTable ? Math.floor(clamp(shorter - finger * 7.2, 0, shorter * 0.02)) : 0;
  const [width, height] = screen.map((side) => side - drift);

  const scaled = (/** @type {number} */ units) => units * unit * Math.sqrt(textScale);
  const textSize = (/** @type {number} */ units) =>
    unit * Math.min(units * textScale, Math.max(units, 0.35 * 1.15 * textScale));
  const fontSize = (/** @type {number} */ size) =>
    FONT_SIZES.filter((step) => step <= size * 1.05).pop() || size;

  /** @type {(across: number, isAside: boolean, hasTitle: boolean) => Record<string, number>} */
  function headerOf(across, isAside, hasTitle) {
    const sizes = textScale > 1 ? [0.56, 0.45, 0.35, 0.3] : [0.56, 0.45];
    const fitting = sizes.map(textSize).find((size) => across >= 10.5 * size);
    const status = fitting || textSize(textScale > 1 ? 0.35 : 0.45);
    const title = hasTitle ? textSize(0.35) : 0;
    const banner = hasBanner && hasTitle ? unit * (isAside ? 1.5 : 0.85) : 0;
    const text = (title + status * (across < 10.5 * status ? 2 : 1)) * 1.25 * 1.05;
    const tall = Math.ceil(banner + text + unit * (isAside ? 0.25 : 0.05));
    return { status, title, banner, tall };
  }

  /** @type {(wanted: number[], least: number[]) => number} */
  function cellLeaving(wanted, least) {
    /** @type {(free: number[], rim: number) => number} */
    const fit = ([x, y], rim) =>
      Math.min(
        (width - x) / (7 + 2 * rim),
        (height - y) / (6.74 + 2 * rim),
        (height - y - finger) / (6.06 + 2 * rim),
      );
    return Math.floor(Math.max(1, fit(wanted, 0.17), Math.min(fit(least, 0.05), finger)));
  }

  const aside = cellLeaving([scaled(6.9), unit * 0.7], [5.2 * unit, 0]);
  const wanted = [unit * 0.4, headerOf(width, false, true).tall + scaled(5.6)];
  const around = cellLeaving(wanted, [0, 3.3 * unit]);
  const isAside = aside > around * 1.08;
  const cell = isAside ? aside : around;
  const drop = Math.round(Math.max(cell * 0.68, finger));
  const bare = [7 * cell, 6 * cell + drop + Math.floor(cell * 0.06)];
  const slack = Math.min(width - bare[0], height - bare[1]);
  const rim = Math.floor(clamp(slack * 0.35, 0, cell * 0.17));
  const [boardWidth, boardHeight] = bare.map((side) => side + 2 * rim);

  function placeAside() {
    const spare = width - boardWidth;
    const across = Math.min(spare * 0.88, scaled(7.4));
    const gutter = Math.min((spare - across) / 3, unit);
    const [left, y] = [(spare - across - gutter) / 2, (height - boardHeight) / 2];
    const top = Math.max(clamp(Math.round(y), unit * 0.1, unit * 0.5), (height - scaled(14)) / 2);
    const header = headerOf(across, true, true);
    return { x: left + across + gutter, y, left, top, across, header, foot: top + header.tall };
  }

  function placeAround() {
    const widest = Math.min(scaled(13), width - unit * 0.2);
    const across = Math.min(Math.max(boardWidth + unit * 0.12, scaled(8)), widest);
    const hasTitle = height - boardHeight - headerOf(across, false, true).tall >= 4.3 * unit;
    const header = headerOf(across, false, hasTitle);
    const below = height - boardHeight - header.tall;
    const margin = clamp((below - 2.3 * unit) * 0.06, 0, unit * 0.3);
    const top = margin + Math.max(0, below - scaled(6.8) - 2 * margin) * 0.8;
    const [x, y, left] = [(width - boardWidth) / 2, top + header.tall, (width - across) / 2];
    return { x, y, left, top, across, header, foot: y + boardHeight + unit * 0.1 };
  }

  const { x, y, left, top, across, header, foot } = isAside ? placeAside() : placeAround();
  const onScreen = (/** @type {number} */ at) => Math.round(at + Math.round(drift / 2)) / ratio;
  return {
    unit: unit / ratio,
    cell: cell / ratio,
    rim: rim / ratio,
    drop: drop / ratio,
    "drop-top": onScreen(y),
    "grid-left": onScreen(x + rim),
    "grid-top": onScreen(y + boardHeight - rim - 6 * cell),
    "panel-left": onScreen(left),
    "panel-width": across / ratio,
    "header-top": onScreen(top + header.banner),
    "footer-top": onScreen(foot),
    "title-size": fontSize(header.title) / ratio,
    "status-size": fontSize(header.status) / ratio,
    "status-disc": (header.status * 1.1) / ratio,
  };
}

/** @type {(value: number, least: number, most: number) => number} */
function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}
