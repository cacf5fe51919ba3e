// The game's window, played with xdotool and watched through screenshots and AT-SPI.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

import { boardAfter, boardNamed } from "../screen/board.js";
import { discsIn } from "../screen/discs.js";
import { eventually } from "../screen/eventually.js";
import { Desktop } from "./desktop.js";

export const GAME = resolve(
  process.env.CONNECT_FOUR ?? join(import.meta.dirname, "../../../target/debug/connect-four"),
);

/** Debian's `pyatspi` belongs to Debian's Python, which may not be first on the PATH. */
const PYTHON = "/usr/bin/python3";
/** Longer than a sheet takes to come in, and than a new control ignores a press. */
const SLIDE_MS = 800;

export class GameWindow {
  /** Everything that the game has printed as an error. */
  errors = "";

  /**
   * @param {import("node:test").TestContext} context
   * @param {string[]} [flags]
   */
  static async open(context, flags = []) {
    const window = await GameWindow.prepare(context);
    await window.start(flags);
    // Small, since it is drawn in software.
    await window.resize(400, 520);
    return window;
  }

  /** A desktop on which the game has yet to start. */
  static async prepare(context, screenSize) {
    const desktop = await Desktop.blank(context);
    await desktop.startDisplay(screenSize);
    await desktop.startAccessibility();
    return new GameWindow(desktop);
  }

  constructor(desktop) {
    this.desktop = desktop;
  }

  /** @param {string[]} through a command that runs it */
  async start(flags, through = []) {
    const [program, ...rest] = [...through, GAME, ...flags];
    this.program = this.desktop.start(program, rest, "pipe");
    this.program.stderr.on("data", (text) => {
      this.errors += text;
      process.stderr.write(text);
    });
    await once(this.program, "spawn");
    await this.findAgain();
  }

  async findAgain() {
    const search = ["search", "--onlyvisible", "--name", "^Connect Four$"];
    this.id = (await eventually(() => this.xdotool(...search))).trim();
    // There is no window manager to hand it the keyboard.
    await this.xdotool("windowfocus", "--sync", this.id);
  }

  /** With no chance to tidy up. Returns what the new window shows. */
  async killAndRestart(flags = []) {
    this.program.kill("SIGKILL");
    await once(this.program, "exit");
    await this.start(flags);
    return eventually(async () => {
      const nodes = await this.nodes();
      const names = (role) => nodes.filter((node) => node.role === role).map((node) => node.name);
      assert.equal(names("table cell").length, 42);
      return { board: boardNamed(names("table cell")), alerts: names("notification") };
    });
  }

  xdotool(...command) {
    return this.desktop.run("xdotool", command);
  }

  screenReader(...command) {
    return this.desktop.run(PYTHON, [join(import.meta.dirname, "screen_reader.py"), ...command]);
  }

  /** Waits until the board has been laid out afresh, in the middle of the new width. */
  async resize(width, height) {
    await this.xdotool("windowsize", "--sync", this.id, width, height);
    await eventually(async () => {
      const { box } = await this.named("Board");
      assert.ok(Math.abs(box.x + box.width / 2 - width / 2) < 2 && box.y + box.height < height);
    });
  }

  /** Every node of the accessibility tree, in reading order. */
  async nodes() {
    const flatten = (node) => [node, ...node.children.flatMap(flatten)];
    return flatten(JSON.parse(await eventually(() => this.screenReader("tree"))));
  }

  async named(name) {
    const node = (await this.nodes()).find((candidate) => candidate.name === name);
    assert.ok(node, `Nothing is named "${name}"`);
    return node;
  }

  async withRole(role) {
    return (await this.nodes()).filter((node) => node.role === role);
  }

  async click({ box }) {
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    await this.xdotool("mousemove", "--window", this.id, x, y, "click", 1);
  }

  /** Clicks each of these controls as it appears. Its name may go on with details. */
  async choose(...names) {
    for (const name of names) {
      const isIt = (node) => /button/.test(node.role) && node.name.split(", ")[0] === name;
      await eventually(async () => assert.ok((await this.nodes()).some(isIt), name));
      await pause(SLIDE_MS);
      await this.click((await this.nodes()).find(isIt));
    }
  }

  expectGame(moves, status) {
    return eventually(async () => {
      const nodes = await this.nodes();
      const names = (role) => nodes.filter((node) => node.role === role).map((node) => node.name);
      assert.deepEqual(boardNamed(names("table cell")), boardAfter(moves));
      assert.deepEqual(names("status bar"), [status]);
    });
  }

  /** @param {string[]} rows as `discsIn` gives them */
  async expectToSee(rows) {
    const cells = (await this.withRole("table cell")).map((cell) => cell.box);
    await eventually(async () => assert.deepEqual(discsIn(await this.screenshot(), cells), rows));
  }

  /** Waits for a second in which the game's main thread sleeps and is never woken. */
  untilAsleep() {
    const state = async () =>
      (await readFile(`/proc/${this.program.pid}/status`, "utf8")).match(/^(State|volun).*/gm);
    return eventually(async () => {
      const before = await state();
      await pause(1000);
      assert.match(before[0], /sleeping/);
      assert.deepEqual(await state(), before);
    });
  }

  screenshot() {
    return this.desktop.run("import", ["-window", this.id, "png24:-"], "buffer");
  }
}
