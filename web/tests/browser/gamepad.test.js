// A gamepad, played through a stand-in for the browser's Gamepad API.

import assert from "node:assert/strict";
import { before, describe, test } from "node:test";

import { STAND_IN } from "./stand-in.js";
import { useBrowser } from "./table.js";

// Places in the standard mapping.
const SOUTH = 0;
const LEFT = 14;
const RIGHT = 15;

/** Runs in the page. */
function plugInGamepad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 }));
  const axes = [0, 0, 0, 0];
  window.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", buttons, axes };
  navigator.getGamepads = () => [window.pad, null];
  dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: window.pad }));
}

describe("a gamepad plugged in while the table is still", () => {
  const session = useBrowser();
  let table;
  before(async () => {
    table = await session.openTable();
    await table.page.evaluate(plugInGamepad);
    await table.settle();
  });

  async function set(button, pressed) {
    const state = { pressed, touched: pressed, value: Number(pressed) };
    await table.page.evaluate(([at, to]) => (window.pad.buttons[at] = to), [button, state]);
    await table.settle();
  }

  async function push(button) {
    await set(button, true);
    await set(button, false);
  }

  test("chooses a column and drops, once however long the button is held", async () => {
    await push(RIGHT);
    await table.expectFocus("Drop in column 4");
    await push(RIGHT);
    await table.expectFocus("Drop in column 5");
    await set(SOUTH, true);
    await table.expectToSee("....y..", "....R..");
    await set(SOUTH, false);
    await push(LEFT);
    await push(SOUTH);
    await table.expectMoves("54");
    assert.deepEqual(table.errors, []);
  });
});

describe("a kiosk's search for gamepads", () => {
  const session = useBrowser();

  test("rests until the next touch, and never again once it has found one", async () => {
    session.overrides["game.js"] = (response) => response.end(STAND_IN);
    const table = await session.newTab();
    const { page } = table;
    await page.clock.install();
    await page.addInitScript(() => (Navigator.prototype.getGamepads = () => [null]));
    const start = async () => {
      await table.visit("?kiosk");
      await page.waitForFunction(() => window.host);
    };
    const isSearching = () => page.evaluate(() => navigator.getGamepads().length > 0);

    await start();
    await page.clock.fastForward("01:00");
    assert.equal(await isSearching(), false);
    await page.touchscreen.tap(100, 100);
    assert.equal(await isSearching(), true);
    await page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
    await start();
    await page.clock.fastForward("01:00");
    assert.equal(await isSearching(), true);
  });
});
