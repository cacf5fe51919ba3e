// The game in a browser tab, handled as a player would: by role and name, and by looking.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { after, before } from "node:test";

import { boardAfter, boardNamed, COLUMNS } from "../screen/board.js";
import { discsIn } from "../screen/discs.js";
import { eventually, PATIENCE_MS } from "../screen/eventually.js";
import { launchChromium } from "./chromium.js";
import { serveSite } from "./server.js";

// Drawing in software takes most of a test's time, so screens have as few pixels as will do.
const SMALL_SCREEN = { viewport: { width: 320, height: 480 }, deviceScaleFactor: 0.5 };
/** A service worker would answer in the server's place, so only its own tests allow it. */
const DEVICE = { ...SMALL_SCREEN, hasTouch: true, serviceWorkers: "block" };
/** For tests that do not look at the canvas. */
export const COARSE_SCREEN = { deviceScaleFactor: 0.25 };
/** A shorter one gives the room of the shop's name and logo to the board. */
export const SCREEN_WITH_SIGN = { viewport: { width: 320, height: 640 }, deviceScaleFactor: 0.5 };
/** The window's own size and pixel ratio, with no emulation. */
export const REAL_SCREEN = { viewport: null, deviceScaleFactor: undefined };

/**
 * Gives the suite that calls it a browser and a server.
 * @param {string[]} [flags] for Chromium
 */
export function useBrowser(flags) {
  const session = {
    overrides: {},
    /** A blank tab with empty storage. */
    async newTab(options = {}) {
      const page = await session.browser.newPage({ ...DEVICE, ...options });
      page.setDefaultTimeout(PATIENCE_MS);
      return new Table(page, session.site.url);
    },
    /** Empty storage that its tabs share until the test ends. `script` runs first in each. */
    async newProfile(test, { script, ...options } = {}) {
      const profile = await session.browser.newContext({ ...DEVICE, ...options });
      test.after(() => profile.close());
      profile.setDefaultTimeout(PATIENCE_MS);
      if (script) await profile.addInitScript(script);
      const newTab = async () => new Table(await profile.newPage(), session.site.url);
      return {
        newTab,
        addScript: (later) => profile.addInitScript(later),
        async openTable(query) {
          const table = await newTab();
          await table.open(query);
          return table;
        },
      };
    },
    async openTable(options) {
      const table = await session.newTab(options);
      await table.open();
      return table;
    },
  };
  before(async () => {
    session.site = await serveSite(session.overrides);
    session.browser = await launchChromium(flags);
  });
  after(async () => {
    session.site?.close();
    await session.browser?.close();
  });
  return session;
}

/** Matches a name, with or without the details that follow it, but not its far side's twin. */
function nameLike(name) {
  return new RegExp(`^${name.replace(/[.*+?^$()|[\]\\/]/g, "\\$&")}(, (?!(.*, )?far side$).*)?$`);
}

export class Table {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    /** Uncaught errors, and errors in the console. */
    this.errors = [];
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (line) => line.type() === "error" && this.errors.push(line.text()));
  }

  visit(query = "") {
    return this.page.goto(this.url + query, { waitUntil: "commit" });
  }

  async open(query) {
    await this.visit(query);
    await this.untilPlaying();
  }

  /** Waits until the game has taken over, and the loader's board has faded away. */
  untilPlaying() {
    return this.page.locator("html[data-state=playing]:not(:has(#early))").waitFor();
  }

  /** Playwright's clock hides how the page was reached, by which a reload finds its own game. */
  async installClock(options) {
    await this.page.context().addInitScript(() => (window.realPerformance = performance));
    await this.page.clock.install(options);
    await this.page.addInitScript(() => {
      performance.getEntriesByType = (type) => window.realPerformance.getEntriesByType(type);
    });
  }

  async reload() {
    await this.page.reload();
    await this.untilPlaying();
  }

  /** Presses each of these buttons as it appears. */
  async choose(...names) {
    for (const name of names) await this.pick(this.button(name));
  }

  async flip(...names) {
    for (const name of names) await this.pick(this.control("switch", name));
  }

  /**
   * Clicks a control as a person would: scrolls to it, and takes a moment to see one that has come
   * under the pointer.
   */
  async pick(locator) {
    // The game scrolls to whatever takes the focus, so one that has it must take it afresh.
    await locator.evaluate((control) => (control.blur(), control.focus()));
    let before;
    await eventually(async () => {
      // A page that has just opened may have another control of the same name.
      await locator.evaluate((control) => control.focus());
      await this.settle(2);
      const [last, now] = [before, await this.centreOf(locator)];
      before = now;
      assert.deepEqual(now, last);
    });
    const [x, y] = await this.centreOf(locator);
    const [lastX, lastY] = this.lastPick ?? [];
    if (Math.hypot(x - lastX, y - lastY) < 44) await this.page.waitForTimeout(500);
    this.lastPick = [x, y];
    await locator.click();
  }

  /** Puts this game on the board, and leaves the seats as they are. */
  async openGame(moves) {
    await this.choose("Menu", "Share");
    await this.page.getByRole("textbox").fill(moves);
    await this.choose("Open");
  }

  /** The tea that was chosen last takes over a colour in the game on the board. */
  async handOver(colour) {
    // The menu has a button More too, so the teas' page must have replaced it.
    await this.choose("Menu", "Computer");
    await this.control("dialog", "Choose a tea").waitFor();
    await this.choose("More");
    await this.flip(`The computer plays ${colour}`);
    await this.choose("Close");
  }

  /** The names of the files that the page has downloaded. */
  async fetched(pattern) {
    const urls = await this.page.evaluate(() =>
      performance.getEntriesByType("resource").map((entry) => entry.name),
    );
    return urls.map((url) => url.split("/").at(-1)).filter((name) => pattern.test(name));
  }

  close() {
    return this.page.close();
  }

  control(role, name) {
    return this.page.getByRole(role, { name: nameLike(name) });
  }

  button(name) {
    return this.control("button", name);
  }

  dropButton(column) {
    return this.button(`Drop in column ${column}`);
  }

  cell(row, column) {
    return this.page.getByRole("gridcell", { name: `Row ${row}, column ${column}:` });
  }

  /** @returns {Promise<[number, number]>} */
  async centreOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** Unlike Playwright's own, this also presses a disabled button, as a player can. */
  async click(locator) {
    await this.page.mouse.click(...(await this.centreOf(locator)));
  }

  async tap(locator) {
    await this.page.touchscreen.tap(...(await this.centreOf(locator)));
  }

  /** A DevTools command, for what Playwright cannot do. Commands arrive in the order sent. */
  async command(method, parameters) {
    this.devtools ??= this.page.context().newCDPSession(this.page);
    return (await this.devtools).send(method, parameters);
  }

  /**
   * @param {"touchStart" | "touchMove" | "touchEnd" | "touchCancel"} type
   * @param {[number, number][]} fingers where those on the screen now are
   */
  touch(type, ...fingers) {
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    return this.command("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** An empty board, with the mouse off it and nothing in focus. */
  async reset() {
    await this.click(this.button("New game"));
    await this.click(this.page.getByRole("heading", { name: "Connect Four" }));
    await this.expectMoves("");
  }

  /** Lets a few frames pass, so that input which changes nothing has had its chance. */
  settle(frames = 5) {
    return this.page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    }, frames);
  }

  expectStatus(text) {
    return eventually(async () =>
      assert.equal(await this.page.getByRole("status").textContent(), text),
    );
  }

  /** The cells' names show these moves and no others. */
  expectMoves(moves) {
    return eventually(async () => {
      const names = await this.page
        .getByRole("gridcell")
        .evaluateAll((cells) => cells.map((cell) => cell.getAttribute("aria-label")));
      assert.deepEqual(boardNamed(names), boardAfter(moves));
    });
  }

  /** @param {string} columns the only ones whose buttons lack the `disabled` attribute */
  async expectOpenColumns(columns) {
    const buttons = await this.page
      .getByRole("button", { name: "Drop in column" })
      .evaluateAll((all) => all.map((one) => [one.ariaLabel, one.matches("button[disabled]")]));
    assert.deepEqual(
      buttons,
      COLUMNS.map((column) => [`Drop in column ${column}`, !columns.includes(column)]),
    );
  }

  focusedName() {
    return this.page.evaluate(() => document.activeElement.getAttribute("aria-label"));
  }

  expectFocus(name) {
    return eventually(async () => assert.equal(await this.focusedName(), name));
  }

  /** Row by row, in CSS pixels times `scale`. */
  async cellBoxes(scale = 1) {
    const boxes = await this.page
      .getByRole("gridcell")
      .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().toJSON()));
    return boxes.map(({ x, y, width, height }) => ({
      x: x * scale,
      y: y * scale,
      width: width * scale,
      height: height * scale,
    }));
  }

  /** What is drawn under the cells' elements. `discsIn` explains the marks. */
  async seenDiscs() {
    const cells = await this.cellBoxes(await this.page.evaluate(() => devicePixelRatio));
    return discsIn(await this.screenshot(), cells);
  }

  screenshot() {
    return this.page.screenshot();
  }

  /** @param {string[]} rows the lowest ones; those above must be empty */
  expectToSee(...rows) {
    const board = [...Array(6 - rows.length).fill("......."), ...rows];
    return eventually(async () => assert.deepEqual(await this.seenDiscs(), board));
  }

  /** @param {string} [screen] names it in a failure */
  async expectAccessible(screen = "") {
    if (await this.page.evaluate(() => !window.axe)) {
      await this.page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
    }
    const { violations, passes } = await this.page.evaluate(() => window.axe.run());
    assert.ok(passes.length > 0);
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${screen} ${id}: ${nodes.map((node) => node.html)}`),
      [],
    );
  }
}
