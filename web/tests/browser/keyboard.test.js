// Keys and focus.

import assert from "node:assert/strict";
import { after, before, beforeEach, describe, test } from "node:test";

import { COLUMNS } from "../screen/board.js";
import { eventually } from "../screen/eventually.js";
import { COARSE_SCREEN, useBrowser } from "./table.js";

describe("the keyboard", () => {
  const session = useBrowser();
  let table;
  before(async () => (table = await session.openTable(COARSE_SCREEN)));
  after(() => assert.deepEqual(table.errors, []));

  test("the first arrow shows column 4, and arrows then move among the drop buttons", async () => {
    await table.press("ArrowLeft");
    await table.expectFocus("Drop in column 4");
    await table.press("ArrowLeft", "ArrowLeft", "ArrowRight");
    await table.expectFocus("Drop in column 3");
  });

  describe("on a cleared table", () => {
    beforeEach(() => table.reset());

    test("Tab reaches every control once, with the board as one stop, and then leaves", async () => {
      await table.dropButton(1).focus();
      const stops = [];
      for (let name; (name = await table.focusedName()); await table.press("Tab")) {
        assert.ok(!stops.includes(name), `Tab came back to "${name}"`);
        stops.push(name);
      }
      assert.deepEqual(
        stops.slice(0, 7),
        COLUMNS.map((column) => `Drop in column ${column}`),
      );
      assert.match(stops[7], /^Row \d, column \d: empty$/);
      assert.deepEqual(
        stops.slice(8).map((name) => name.split(",")[0]),
        [
          "Play the computer",
          "Today's puzzle",
          "Learn",
          "Player 1",
          "Player 2",
          "New game",
          "Language",
          "Menu",
        ],
      );
      assert.equal(await table.page.evaluate(() => document.activeElement.localName), "body");
    });

    test("focus that came by Tab has a ring", async () => {
      const { x, y, width, height } = await table.button("New game").boundingBox();
      const clip = { x: x - 8, y: y - 8, width: width + 16, height: height + 16 };
      await table.button("Player 2").focus();
      await table.press("Tab");
      await table.expectFocus("New game");
      await table.press("Shift+Tab");
      // A busy machine shows a frame late, so the look is taken again until it comes back.
      await eventually(async () => {
        await table.settle();
        const plain = await table.page.screenshot({ clip });
        const looks = [];
        for (const key of ["Tab", "Shift+Tab"]) {
          await table.press(key);
          await table.settle();
          looks.push(await table.page.screenshot({ clip }));
        }
        assert.deepEqual(
          looks.map((look) => look.equals(plain)),
          [false, true],
        );
      });
    });

    test("Enter and Space each press the focused button once", async () => {
      await table.dropButton(1).focus();
      await table.press("Enter", "Tab", "Space", "Tab", "NumpadEnter", "7");
      await table.expectMoves("1237");
      await table.button("New game").focus();
      await table.press("Space", "5");
      await table.expectMoves("5");
    });

    test("arrows read the board cell by cell, and Enter drops in the cell's column", async () => {
      await table.dropButton(2).focus();
      await table.press("ArrowDown");
      await table.expectFocus("Row 1, column 2: empty");
      await table.press("ArrowRight", ...Array(5).fill("ArrowDown"));
      await table.expectFocus("Row 6, column 3: empty");
      await table.press("Enter");
      await table.expectFocus("Row 6, column 3: Red");
      await table.press("Tab");
      await table.expectFocus("Let a tea answer");
      await table.press("Shift+Tab");
      await table.expectFocus("Row 6, column 3: Red");
    });

    test("a held key is one move", async () => {
      await table.dropButton(2).focus();
      for (const key of ["4", "Enter", "Space"]) {
        for (let repeat = 0; repeat < 4; repeat++) await table.page.keyboard.down(key);
        await table.page.keyboard.up(key);
        await table.dropButton(2).focus();
      }
      await table.press("7");
      await table.expectMoves("4227");
    });

    test("focus moves to an open column when its own fills", async () => {
      await table.dropButton(3).focus();
      await table.press(...Array(6).fill("Enter"));
      await table.expectMoves("333333");
      assert.match(await table.focusedName(), /^Drop in column [24]$/);
    });

    test("focus moves to New game when the game ends", async () => {
      await table.press(..."112233");
      await table.dropButton(4).focus();
      await table.press("Space");
      await table.expectStatus("Red wins!");
      await table.expectFocus("New game");
      await table.expectMoves("1122334");
    });

    test("the browser keeps its own keys", async () => {
      await table.press("4");
      await table.page.evaluate(() => {
        window.taken = [];
        addEventListener(
          "keydown",
          (event) => {
            if (event.defaultPrevented) window.taken.push(event.key);
            // Having seen that the game left it alone, do not let it reload or leave the page.
            event.preventDefault();
          },
          { signal: (window.watching = new AbortController()).signal },
        );
      });
      await table.press(
        "F5",
        "F11",
        "Tab",
        "Control+1",
        "Control+n",
        "Control+=",
        "Meta+2",
        "Alt+ArrowLeft",
        "5",
      );
      assert.deepEqual(await table.page.evaluate(() => (window.watching.abort(), window.taken)), [
        "5",
      ]);
      await table.expectMoves("45");
    });
  });
});
