// A kiosk keeps the browser out of its guests' way. Anywhere else, the browser is the player's.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";

import { eventually } from "../screen/eventually.js";
import { STAND_IN } from "./stand-in.js";
import { useBrowser } from "./table.js";

/** Runs in the page, before its own scripts. */
function watchBrowser() {
  window.asked = { locks: [], persistence: 0 };
  // Chromium without a screen may refuse the real one.
  WakeLock.prototype.request = async () => {
    window.asked.locks.push(new EventTarget());
    return window.asked.locks.at(-1);
  };
  StorageManager.prototype.persist = async () => window.asked.persistence++;
}

for (const isKiosk of [true, false]) {
  describe(isKiosk ? "in a kiosk" : "outside a kiosk", () => {
    const session = useBrowser();
    const may = isKiosk ? "cannot" : "can";
    let table, page;
    before(async () => {
      session.overrides["game.js"] = (response) => response.end(STAND_IN);
      table = await session.newTab({ isMobile: true });
      page = table.page;
      await page.addInitScript(watchBrowser);
      await page.goto(`${table.url}worker.js`);
      await table.visit(isKiosk ? "?kiosk&moves=44&room=tea&reset-pin" : "?room=tea&reset-pin");
      await page.waitForFunction(() => window.host);
      await page.evaluate(() => {
        window.host.beginTree();
        window.host.showNode("1", "", "textbox", "Name", "", "", 0, 0, 0, 1, 0.1);
        window.host.endTree("", false);
      });
    });
    after(() => assert.deepEqual(unexpected(table.errors), []));

    const unexpected = (errors) => errors.filter((error) => !error.includes("404"));
    const pointerCalls = () =>
      page.evaluate(() => window.calls.splice(0).filter(([name]) => name === "onPointer"));

    /** Whether the page kept from the browser the last event of this type that `act` causes. */
    async function isRefused(type, act) {
      await page.evaluate((type) => {
        window.last = undefined;
        addEventListener(type, (event) => event.type === type && (window.last = event));
      }, type);
      await act();
      await page.waitForFunction(() => window.last);
      return page.evaluate(() => window.last.defaultPrevented);
    }

    test("the address is read, and a reset of the PIN is not repeated", async () => {
      const asked = await page.evaluate(() => {
        const { isKiosk, wantsPinReset, startingMoves, startingRoom, gameFile } = window.host;
        return [isKiosk(), wantsPinReset(), startingMoves(), startingRoom(), gameFile()];
      });
      assert.deepEqual(
        asked,
        isKiosk
          ? [true, true, undefined, undefined, "kiosk.toml"]
          : [false, false, undefined, "tea", "game.toml"],
      );
      assert.doesNotMatch(page.url(), /reset-pin/);
    });

    test(`the browser's keys, menu, selection and wheel ${may} be used`, async () => {
      for (const key of ["F5", "F12", "Control+p", "Control+Equal", "Meta+l", "Alt+ArrowUp"]) {
        assert.equal(await isRefused("keydown", () => table.press(key)), isKiosk, key);
      }
      const rightClick = () => page.mouse.click(100, 200, { button: "right" });
      assert.equal(await isRefused("contextmenu", rightClick), isKiosk);
      assert.equal(await isRefused("selectstart", () => table.press("Control+a")), isKiosk);
      assert.equal(await isRefused("wheel", () => page.mouse.wheel(50, 0)), isKiosk);
    });

    test("a name can be typed, selected and replaced", async () => {
      await page.getByRole("textbox").tap();
      await page.keyboard.type("Ann");
      await table.press("Control+a", "B", "o");
      assert.equal(await page.getByRole("textbox").inputValue(), "Bo");
    });

    test(`two fingers ${may} zoom`, async () => {
      await table.touch("touchStart", [150, 240], [170, 240]);
      for (let apart = 20; apart <= 120; apart += 20) {
        await table.touch("touchMove", [160 - apart, 240], [160 + apart, 240]);
      }
      await table.touch("touchEnd");
      await table.settle();
      await eventually(async () =>
        assert.equal(await page.evaluate(() => visualViewport.scale > 1), !isKiosk),
      );
    });

    if (!isKiosk) {
      test("neither full screen, the wake lock nor lasting storage is asked for", async () => {
        assert.deepEqual(await page.evaluate(() => window.asked), { locks: [], persistence: 0 });
        assert.equal(await page.evaluate(() => document.fullscreenElement), null);
      });
      return;
    }

    test("a cup that rests and shifts does not cancel a finger's tap", async () => {
      const cup = { id: 0, x: 80, y: 300, radiusX: 60, radiusY: 40 };
      const finger = { id: 1, x: 240, y: 120, radiusX: 10, radiusY: 10 };
      await pointerCalls();
      for (const [type, ...touchPoints] of [
        ["touchStart", cup],
        ["touchStart", cup, finger],
        ["touchMove", { ...cup, y: 360 }, finger],
        ["touchEnd", finger],
        ["touchEnd"],
      ]) {
        await table.command("Input.dispatchTouchEvent", { type, touchPoints });
      }
      await table.settle();
      const told = (await pointerCalls()).map(([, phase, , x]) => `${phase} ${x}`);
      assert.deepEqual(told, ["down 0.25", "down 0.75", "move 0.25", "up 0.75", "up 0.25"]);
    });

    test("Back does not leave the page", async () => {
      const address = page.url();
      await page.evaluate(async () => {
        const moved = () => new Promise((resolve) => addEventListener("popstate", resolve));
        for (let press = 0; press < 3; press++) {
          history.back();
          await moved();
          await moved();
        }
      });
      assert.equal(page.url(), address);
    });

    test("full screen and the wake lock are taken again, and storage is asked to last", async () => {
      await page.waitForFunction(() => document.fullscreenElement);
      await page.evaluate(() => document.exitFullscreen());
      await page.touchscreen.tap(100, 200);
      await page.waitForFunction(() => document.fullscreenElement);

      await page.evaluate(() => window.asked.locks[0].dispatchEvent(new Event("release")));
      await page.waitForFunction(() => window.asked.locks.length === 2);
      assert.equal(await page.evaluate(() => window.asked.persistence), 1);
    });
  });
}
