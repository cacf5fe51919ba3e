// Plays sound and speech. A browser that supports neither stays silent.

import { wake } from "../game.js";
import { root } from "../parts.js";
import { stopped } from "../state.js";

/**
 * The audio context is suspended after this long without a sound or a gesture, to release the
 * hardware.
 */
const HOLD_OPEN_MS = 20_000;
/**
 * A sound is dropped if the audio context takes longer than this to resume, because it would no
 * longer match the screen.
 */
const LATEST_SOUND_MS = 500;

/** @type {AudioContext | undefined} */
let context;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let suspension;

/**
 * Resumes audio at each gesture. Browsers start audio only within a gesture, and a disc's sound
 * plays well after the gesture.
 */
export function startSoundOnGestures() {
  for (const type of ["pointerup", "keydown", "click"]) addEventListener(type, open, true);
  for (const type of ["pointerup", "keydown"]) {
    addEventListener(type, allowSpeech, { capture: true, once: true });
  }
}

/** iOS drops all speech until one utterance has been asked for inside a gesture. */
function allowSpeech() {
  if (window.speechSynthesis && navigator.vendor.startsWith("Apple")) {
    speechSynthesis.speak(new SpeechSynthesisUtterance(""));
  }
}

function open() {
  try {
    context ??= new AudioContext();
  } catch {
    return undefined;
  }
  context.resume().catch(() => {});
  clearTimeout(suspension);
  suspension = setTimeout(() => context?.suspend().catch(() => {}), HOLD_OPEN_MS);
  return context;
}

/**
 * @param {Float32Array} samples one channel, valid only during this call
 * @param {number} sampleRate
 */
export function playSamples(samples, sampleRate) {
  const output = open();
  if (!output) return;
  const buffer = output.createBuffer(1, samples.length, sampleRate);
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(output, { buffer });
  source.connect(output.destination);
  // Sounds given to a context that stays suspended would all come out together when it starts.
  const due = performance.now() + LATEST_SOUND_MS;
  if (output.state === "running") source.start();
  else
    output.resume().then(
      () => performance.now() < due && source.start(),
      () => {},
    );
}

/** Returns whether there is a voice for the game's language. A browser may list its voices late. */
export function canSpeak() {
  if (!window.speechSynthesis) return false;
  speechSynthesis.onvoiceschanged = () => stopped.aborted || wake();
  const [language] = root.lang.split("-");
  return speechSynthesis.getVoices().some(({ lang }) => lang.split(/[-_]/)[0] === language);
}

/**
 * @param {string} text
 * @param {string} language a language tag
 */
export function speak(text, language) {
  if (!window.speechSynthesis) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: language }));
}
