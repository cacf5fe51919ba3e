// The real Orca screen reader, heard through its debug log.

import assert from "node:assert/strict";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { eventually } from "../screen/eventually.js";

/** Orca runs this as it starts. Without it, the log lags by a buffer's worth. */
const CUSTOMIZATIONS = `from orca import debug
debug.debugFile.reconfigure(line_buffering=True)
`;

export class Orca {
  /** @param {import("./desktop.js").Desktop} desktop */
  static async start(desktop) {
    const folder = join(desktop.env.XDG_DATA_HOME, "orca");
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, "orca-customizations.py"), CUSTOMIZATIONS);
    // A speech server would outlive the test, and Orca logs its words without one.
    desktop.env.SPEECHD_CMD = join(folder, "absent");

    const orca = new Orca(join(folder, "debug.log"));
    const flags = ["--disable", "braille", "--debug-file", orca.log];
    // An idle Orca does not notice SIGTERM until its next event.
    const program = desktop.start("orca", flags, "ignore", "SIGKILL");
    let complaint = "";
    program.stdout.on("data", (text) => (complaint += text));
    program.once("error", (error) => (complaint += error.message));
    // It gives up if the user has another Orca running, on whatever display.
    await eventually(async () => assert.ok(complaint || (await orca.isListening())));
    assert.equal(complaint, "");
    return orca;
  }

  constructor(log) {
    this.log = log;
  }

  /** It greets the user before it has subscribed to any program's events. */
  async isListening() {
    return /ORCA: Starting ATSPI/i.test(await readFile(this.log, "utf8"));
  }

  /** Everything so far, in order. */
  async phrases() {
    const log = await readFile(this.log, "utf8");
    return [...log.matchAll(/ - SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?(?:\{|None)/g)].map(
      ([, phrase]) => phrase.trim(),
    );
  }

  /**
   * @param {string} words
   * @param {number} [earlier] how many phrases to pass over
   */
  expectToSay(words, earlier = 0) {
    return eventually(async () => {
      const phrases = await this.phrases();
      assert.ok(
        phrases.slice(earlier).some((phrase) => phrase.includes(words)),
        `Orca did not say "${words}". It said:\n${phrases.join("\n")}`,
      );
    });
  }
}
