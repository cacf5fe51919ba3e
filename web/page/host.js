// This module exports everything that the game imports from the page, by way of `main.js`.

import { canvas, root, themeColor } from "./parts.js";
import { showProblem } from "./state.js";

export {
  isKiosk,
  pageAddress,
  showRoomInAddress,
  startingMoves,
  startingRoom,
  wantsPinReset,
} from "./address.js";
export { noteDiscs, noteLook, ready, takeDrops } from "./handover.js";
export { describeAway } from "./input/back.js";
export { followsFault } from "./kiosk/carried.js";
export { chooseLogo, requestLogo } from "./kiosk/logo.js";
export { describeKiosk } from "./kiosk/occupancy.js";
export { tableFile } from "./kiosk/table-file.js";
export { beginTree, endTree, showNode } from "./mirror/tree.js";
export { canSpeak, playSamples, speak } from "./services/audio.js";
export { canShare, copyText, requestPaste, shareText } from "./services/clipboard.js";
export { pageTime, wakeAfter } from "./services/clock.js";
export { chooseFile, chosenFile, exportFile } from "./services/files.js";
export { requestFont } from "./services/fonts.js";
export { isHidden } from "./services/hidden.js";
export { installApp, mayClearFiles, protectFiles } from "./services/persistence.js";
export { think } from "./services/search.js";
export { closeSocket, openSocket, sendOnSocket } from "./services/socket.js";
export {
  gameFile,
  isReload,
  isReturn,
  leftGameFiles,
  readFile,
  renameFile,
  writeFile,
} from "./services/storage.js";
export { languages, prefersMoreContrast, prefersReducedMotion } from "./services/system.js";
export { translation } from "./services/translations.js";

/**
 * @param {string} title
 * @param {string} language a language tag
 * @param {string} background a CSS colour
 * @param {string} ink the CSS colour of typed text
 */
export function describePage(title, language, background, ink) {
  document.title = title;
  root.lang = language;
  root.style.setProperty("--background", background);
  root.style.setProperty("--ink", ink);
  themeColor.content = background;
}

/** Returns the viewport's width in CSS pixels. */
export function pageWidth() {
  return root.clientWidth;
}

/**
 * The game calls this when it has panicked or cannot draw.
 * @param {string} message
 */
export function fail(message) {
  // A lost WebGL context may make the game fail before the browser has sent `webglcontextlost`.
  showProblem(canvas.getContext("webgl2")?.isContextLost() ? "context-lost" : "crashed", message);
}
