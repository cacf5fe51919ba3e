// The loader's first steps. The build joins this folder's scripts, this one last, and puts them in
// the page, so that they work before any other file loads. They use only syntax that browsers of
// 2017 can parse, in order to tell them that they are too old.

/* global TRANSLATIONS, BOARD_WORDS, isTable, startingLook, startingDiscLimit */
/* global LoaderBoard, forwardToBoard */
/* exported loaderBoard */

const page = document.documentElement;
const ASK_SERVER_EVERY_MS = 5000;

/**
 * Returns the language that the game last used here, or else the browser's language.
 * @param {Look} look
 */
function chosenLanguage(look) {
  const tags = [String(look.language)].concat(navigator.languages);
  const primaries = tags.map((tag) => tag.split("-")[0]);
  return primaries.find((tag) => tag === "en" || tag in TRANSLATIONS) || "en";
}

/** @param {string} language */
function translateLoader(language) {
  page.lang = language;
  if (language === "en") return;
  const loader = /** @type {HTMLElement} */ (document.getElementById("loader"));
  loader.lang = language;
  for (const element of Array.from(loader.querySelectorAll("[data-words]"))) {
    element.textContent = TRANSLATIONS[language][element.getAttribute("data-words") || ""];
  }
}

/** Returns the reason why this browser cannot run the game, or undefined if it can. */
function browserProblem() {
  if (typeof WebAssembly !== "object") return "no-wasm";
  // Safari 15 lacks `AbortSignal.timeout`, and also traps in the game's WASM reference types.
  const isRecent = "timeout" in AbortSignal && "inert" in page;
  return isRecent ? undefined : "too-old";
}

function reloadIfServerAnswers() {
  fetch(location.href, { cache: "no-store" }).then(
    (answer) => answer.ok && location.reload(),
    () => {},
  );
}

function noteFailedDownload() {
  if (page.dataset.state !== "loading") return;
  page.dataset.state = "download-failed";
  if (isTable) setInterval(reloadIfServerAnswers, ASK_SERVER_EVERY_MS);
}

/**
 * Loads `main.js`. A missing script fires `error` on its element, and a truncated script raises a
 * SyntaxError on the window.
 */
function loadGame() {
  const script = document.createElement("script");
  Object.assign(script, { type: "module", src: "main.js", onerror: noteFailedDownload });
  addEventListener("error", (event) => event.error instanceof SyntaxError && noteFailedDownload());
  document.head.append(script);
}

/**
 * Lets the board be seen before other work holds up the page. An observer first reports just after
 * a paint, but a hidden page paints nothing.
 * @param {() => void} work
 */
function afterFirstPaint(work) {
  if (document.hidden) return work();
  const observer = new IntersectionObserver(() => {
    observer.disconnect();
    work();
  });
  observer.observe(page);
}

/** @param {Look} look */
function applyColours(look) {
  page.style.cssText = look.colours;
  const backdrop = getComputedStyle(page).getPropertyValue("--backdrop");
  document.getElementsByName("theme-color")[0].setAttribute("content", backdrop);
}

/**
 * `handover.js` takes this board over. A browser that cannot run the game gets no board.
 * @type {LoaderBoard}
 */
let loaderBoard;

page.classList.toggle("kiosk", isTable);
const href = isTable ? "kiosk.webmanifest" : "app.webmanifest";
document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href }));
const firstLook = startingLook();
const firstLanguage = chosenLanguage(firstLook);
applyColours(firstLook);
translateLoader(firstLanguage);
const problem = browserProblem();
if (problem) {
  page.dataset.state = problem;
} else {
  loaderBoard = new LoaderBoard(firstLook, BOARD_WORDS[firstLanguage], startingDiscLimit());
  forwardToBoard(loaderBoard);
  afterFirstPaint(loadGame);
}
