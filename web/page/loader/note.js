// Keeps the note that the game leaves for the loader: how the next start will look, and how many
// discs each saved game lets the loader take. A missing or unreadable note harms nothing.

/* exported startingLook, startingDiscLimit, changeNote */

/**
 * @typedef {object} Look
 * @property {string} language
 * @property {string} [title] a shop's own
 * @property {string} colours CSS declarations
 * @property {number} textScale
 * @property {boolean} hasBanner
 * @property {boolean} isStill
 * @property {boolean} hasDigitKeys
 *
 * @typedef {{ version: number, look?: Look, discs: Record<string, number> }} Note
 */

const isTable = new URLSearchParams(location.search).has("kiosk");
const NOTE_VERSION = 1;
const FAMILY = isTable ? "kiosk" : "game";
const NOTE_KEY = `connect-four/next-start/${FAMILY}`;
/** This many discs can neither make a line nor overfill a column. */
const DISCS_WITHOUT_RULES = 6;

/**
 * Storage throws when it is blocked or full, and the loader then does without.
 * @template T
 * @param {() => T} useStorage
 */
function tryStorage(useStorage) {
  try {
    return useStorage();
  } catch (error) {
    console.debug(error);
  }
}

/** @returns {Note | undefined} */
function readNote() {
  const note = tryStorage(() => JSON.parse(localStorage.getItem(NOTE_KEY) || "null"));
  return note && note.version === NOTE_VERSION && note.discs instanceof Object ? note : undefined;
}

/** @param {(note: Note) => void} change */
function changeNote(change) {
  const note = readNote() || { version: NOTE_VERSION, discs: {} };
  change(note);
  tryStorage(() => localStorage.setItem(NOTE_KEY, JSON.stringify(note)));
}

/** @returns {Look} */
function startingLook() {
  const note = readNote();
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const usual = { language: "", colours: "", textScale: 1, hasBanner: false, hasDigitKeys: true };
  return Object.assign(usual, { isStill }, note && note.look);
}

/** Returns how many discs the loader may take, which is none unless the game will start empty. */
function startingDiscLimit() {
  const asked = new URLSearchParams(location.search);
  const leadsElsewhere = isTable ? ["reset-pin"] : ["moves", "room", "puzzle", "tea"];
  if (leadsElsewhere.some((name) => asked.has(name))) return 0;

  const keys = tryStorage(() => Object.keys(localStorage)) || [];
  const files = keys.flatMap((key) => (/^connect-four\/(.+\.toml)$/.exec(key) || []).slice(1));
  const note = readNote();
  if (!note) return files.length === 0 ? DISCS_WITHOUT_RULES : 0;
  // A tab that comes back resumes its own saved game. A new tab may get any, and gathers the rest.
  const own = history.state && history.state.gameFile;
  const savedGame = isTable ? /^kiosk(-\d+)?\.toml$/ : /^(game|link|room)(-\d+)?\.toml$/;
  const games = own ? [own] : [`${FAMILY}.toml`, ...files.filter((file) => savedGame.test(file))];
  return Math.min(DISCS_WITHOUT_RULES, ...games.map((file) => Number(note.discs[file]) || 0));
}
