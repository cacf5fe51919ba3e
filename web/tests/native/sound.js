// A PulseAudio server of the test's own, and a recording of what its null sink is given to play.

import assert from "node:assert/strict";

import { eventually } from "../screen/eventually.js";

const RATE = 32_000;
/** The note on which a disc rings in the bottom row. */
const CLACK_HZ = 1200;
/** A clack has all but died away after this many samples. */
const CLACK_LENGTH = RATE / 25;
const AUDIBLE = 0.01;

export class SoundServer {
  #chunks = [];

  /**
   * @param {import("./desktop.js").Desktop} desktop
   * @param {string} socket the path at which the server listens
   */
  static async start(desktop, socket) {
    const sound = new SoundServer();
    sound.program = desktop.start("pulseaudio", [
      ...["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--load=module-null-sink"],
      `--load=module-native-protocol-unix socket=${socket}`,
    ]);
    const server = `--server=unix:${socket}`;
    await eventually(() => desktop.run("pactl", [server, "info"]));
    const format = ["--format=float32le", `--rate=${RATE}`, "--channels=1", "--latency-msec=50"];
    const recorder = desktop.start("parec", [server, "--device=null.monitor", ...format]);
    recorder.stdout.on("data", (chunk) => sound.#chunks.push(chunk));
    await eventually(() => assert.ok(sound.#chunks.length > 0));
    return sound;
  }

  /** Returns the samples from the first audible one on. */
  heard() {
    const bytes = Buffer.concat(this.#chunks);
    const samples = Array.from({ length: bytes.length >> 2 }, (_, at) => bytes.readFloatLE(4 * at));
    const start = samples.findIndex((sample) => Math.abs(sample) > AUDIBLE);
    return start < 0 ? [] : samples.slice(start);
  }

  /** Waits for a sound, which must be that of a disc in the bottom row, and must then end. */
  async expectClack() {
    await eventually(() => assert.ok(this.heard().length > 2 * RATE));
    const heard = this.heard();
    const notes = Array.from({ length: 60 }, (_, step) => 400 + 50 * step);
    const strengths = notes.map((hertz) => strengthOf(hertz, heard.slice(0, CLACK_LENGTH)));
    assert.equal(notes[strengths.indexOf(Math.max(...strengths))], CLACK_HZ);
    assert.ok(heard.slice(-RATE / 4).every((sample) => Math.abs(sample) < AUDIBLE));
  }
}

function strengthOf(hertz, samples) {
  const along = (wave) =>
    samples.reduce((sum, sample, at) => sum + sample * wave((2 * Math.PI * hertz * at) / RATE), 0);
  return Math.hypot(along(Math.sin), along(Math.cos));
}
