// Firefox and WebKit, each in a real window on a desktop of its own, driven through WebDriver.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";

import { Builder, By } from "selenium-webdriver";

import { Desktop } from "../native/desktop.js";
import { boardAfter, boardNamed } from "../screen/board.js";
import { discsIn } from "../screen/discs.js";
import { eventually } from "../screen/eventually.js";

function miniBrowser() {
  const paths = readdirSync("/usr/lib").map(
    (name) => `/usr/lib/${name}/webkit2gtk-4.1/MiniBrowser`,
  );
  return paths.find((path) => existsSync(path));
}

export const ENGINES = {
  Firefox: {
    driver: "geckodriver",
    capabilities: () => ({
      browserName: "firefox",
      // It would refuse a software driver.
      "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } },
    }),
  },
  WebKit: {
    driver: "WebKitWebDriver",
    // Safari before 16.4 has no WASM SIMD, and then had it wrong, so the site must not need it.
    env: { JSC_useWasmSIMD: "false" },
    capabilities: () => ({
      browserName: "MiniBrowser",
      "webkitgtk:browserOptions": { binary: miniBrowser(), args: ["--automation"] },
    }),
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** The game in another engine, handled by its names and by looking. */
export class Window {
  /** @param {{ after(cleanUp: () => unknown): void }} context */
  static async open(context, { driver, env, capabilities }) {
    const window = new Window();
    context.after(() => window.browser?.quit().catch(() => {}));
    const desktop = await Desktop.blank(context);
    await desktop.startDisplay("800x800");
    Object.assign(desktop.env, env);
    const port = await freePort();
    desktop.start(driver, [`--port=${port}`]);
    const server = `http://127.0.0.1:${port}`;
    await eventually(() => fetch(`${server}/status`));
    const builder = new Builder().usingServer(server).withCapabilities(capabilities());
    window.browser = await builder.build();
    await window.browser.manage().window().setRect({ width: 500, height: 640 });
    return window;
  }

  /** Runs a function in the page. */
  ask(question, ...values) {
    return this.browser.executeScript(question, ...values);
  }

  hasCrashed() {
    return this.ask(() => false).catch(
      (error) => /crash/i.test(error.message) || error.name === "NoSuchSessionError",
    );
  }

  async visit(url) {
    await this.browser.get(url);
    await this.untilPlaying();
  }

  async reload() {
    await this.browser.navigate().refresh();
    await this.untilPlaying();
  }

  untilPlaying() {
    return eventually(async () =>
      assert.ok(
        await this.ask(() => document.querySelector("[data-state=playing]:not(:has(#early))")),
      ),
    );
  }

  /** Clicks each of these as it appears, whatever details follow its name. */
  async choose(names) {
    for (const name of names) {
      const label = `[aria-label="${name}"], [aria-label^="${name}, "]`;
      const button = By.css(`button:is(${label}):not([inert] *)`);
      await eventually(async () => {
        const origin = await this.browser.findElement(button).catch(async () => {
          const names = await this.#attributes("button:not([inert] *)", "aria-label");
          assert.fail(`There is no "${name}" among ${names}`);
        });
        // A person takes a moment to see what has come under the pointer.
        const pause = name.startsWith("Drop") ? 0 : 450;
        await this.browser.actions().pause(pause).move({ origin, duration: 0 }).click().perform();
      });
    }
  }

  drop(columns) {
    return this.choose([...columns].map((column) => `Drop in column ${column}`));
  }

  type(keys) {
    return this.browser.actions().sendKeys(keys).perform();
  }

  #attributes(selector, name) {
    const read = (selector, name) =>
      [...document.querySelectorAll(selector)].map((element) => element.getAttribute(name));
    return this.ask(read, selector, name);
  }

  async board() {
    return boardNamed(await this.#attributes("[role=gridcell]", "aria-label"));
  }

  expectGame(moves, status) {
    return eventually(async () => {
      assert.deepEqual(await this.board(), boardAfter(moves));
      assert.equal(
        await this.ask(() => document.querySelector("[role=status]").textContent),
        status,
      );
    });
  }

  async openColumns() {
    const names = await this.#attributes("button[aria-label^=Drop]:enabled", "aria-label");
    return names.map((name) => name.at(-1)).join("");
  }

  expectText(text) {
    return eventually(async () => {
      const all = await this.ask(() => document.getElementById("mirror").textContent);
      assert.ok(all.includes(text), all);
    });
  }

  /** The canvas shows the discs that the names tell of, lit or dimmed. */
  async expectToSee(moves) {
    // Off the board, where it would preview a disc.
    await this.browser.actions().move({ x: 1, y: 1, duration: 0 }).perform();
    return eventually(async () => {
      const cells = await this.ask(() =>
        [...document.querySelectorAll("[role=gridcell]")].map((cell) =>
          cell.getBoundingClientRect().toJSON(),
        ),
      );
      const seen = discsIn(Buffer.from(await this.browser.takeScreenshot(), "base64"), cells);
      assert.deepEqual(
        seen.map((row) => row.toUpperCase()),
        boardAfter(moves),
      );
    });
  }
}
