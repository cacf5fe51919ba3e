// The specification's scenarios, each with the mouse, a finger and the keyboard.

import assert from "node:assert/strict";
import { after, before, beforeEach, describe, test } from "node:test";

import { COLUMNS, ROWS } from "../screen/board.js";
import { SCENARIOS } from "../screen/scenarios.js";
import { COARSE_SCREEN, useBrowser } from "./table.js";

/** Each presses one button, given its centre and the key that stands for it. */
const INPUTS = {
  mouse: (page, centre) => page.mouse.click(...centre),
  touch: (page, centre) => page.touchscreen.tap(...centre),
  keyboard: (page, _centre, key) => page.keyboard.press(key),
};

describe("acceptance", () => {
  const session = useBrowser();
  let table;
  const centres = {};
  before(async () => {
    table = await session.openTable(COARSE_SCREEN);
    for (const column of COLUMNS) centres[column] = await table.centreOf(table.dropButton(column));
  });
  after(() => assert.deepEqual(table.errors, []));

  const expectCell = (name) => table.page.getByRole("gridcell", { name, exact: true }).waitFor();

  test("1: the first screen", async () => {
    const { page } = table;
    assert.equal(await page.title(), "Connect Four");
    assert.equal(await page.getByRole("heading").textContent(), "Connect Four");
    assert.equal(await page.getByRole("status").evaluate((status) => status.localName), "p");
    assert.equal(await page.getByRole("grid").getAttribute("aria-label"), "Board");
    const rows = page.getByRole("grid").getByRole("row");
    assert.equal(await rows.count(), 6);
    for (const row of ROWS)
      assert.equal(
        await rows
          .nth(row - 1)
          .getByRole("gridcell")
          .count(),
        7,
      );
    await table.expectMoves("");
    await table.expectOpenColumns("1234567");
    await table.expectStatus("Red's turn");
    assert.ok(await table.button("New game").isEnabled());
  });

  for (const [input, push] of Object.entries(INPUTS)) {
    describe(`by ${input}`, () => {
      let moves;
      const pressColumn = (column) => push(table.page, centres[column], column);

      async function newGame() {
        await push(table.page, await table.centreOf(table.button("New game")), "n");
        moves = "";
        await table.expectMoves(moves);
      }

      /** Presses with no pause between moves, then checks the whole board and the status. */
      async function play(columns, status) {
        for (const column of columns) await pressColumn(column);
        moves += columns;
        await table.expectMoves(moves);
        await table.expectStatus(status);
      }

      beforeEach(newGame);

      test("2: discs stack and turns alternate", async () => {
        await play("4", "Yellow's turn");
        await expectCell("Row 6, column 4: Red");
        await play("4", "Red's turn");
        await expectCell("Row 5, column 4: Yellow");
        await play("1", "Yellow's turn");
        await expectCell("Row 6, column 1: Red");
        await expectCell("Row 4, column 4: empty");
      });

      test("3: a full column disables its button, and pressing it costs no turn", async () => {
        await play("33333", "Yellow's turn");
        await table.expectOpenColumns("1234567");
        await play("3", "Red's turn");
        await expectCell("Row 1, column 3: Yellow");
        await table.expectOpenColumns("124567");
        await pressColumn("3");
        await play("2", "Yellow's turn");
        await expectCell("Row 6, column 2: Red");
      });

      for (const [name, opening, turn, last, result] of [
        ["4: across", "112233", "Red's turn", "4", "Red wins!"],
        ["5: upright", "1212123", "Yellow's turn", "2", "Yellow wins!"],
        ["6: a rising diagonal", "1223343446", "Red's turn", "4", "Red wins!"],
        ["7: a falling diagonal", "7665545442", "Red's turn", "4", "Red wins!"],
        [
          "9a: a win by the last disc",
          "24341364573636725272477317656625412345111",
          "Yellow's turn",
          "5",
          "Yellow wins!",
        ],
        ["9b: a draw", "32143114554526254361677277473262166753351", "Yellow's turn", "4", "Draw"],
      ]) {
        test(name, async () => {
          await play(opening, turn);
          await play(last, result);
          await table.expectOpenColumns("");
        });
      }

      test("8 and 10: a finished game takes no disc, until New game", async () => {
        await play("1122334", "Red wins!");
        await pressColumn("5");
        await table.settle();
        await table.expectOpenColumns("");
        await play("", "Red wins!");
        await expectCell("Row 6, column 5: empty");

        await newGame();
        await table.expectStatus("Red's turn");
        await table.expectOpenColumns("1234567");
        await play("4", "Yellow's turn");
        await expectCell("Row 6, column 4: Red");
      });
    });
  }
});

describe("acceptance, begun before the game arrives", () => {
  const session = useBrowser();
  const pushes = Object.entries(INPUTS);

  Object.entries(SCENARIOS).forEach(([number, [opening, , last, result, open]], index) => {
    const [input, push] = pushes[index % pushes.length];
    test(`${number}, by ${input}`, async (context) => {
      const release = session.site.holdModule();
      const table = await (await session.newProfile(context, COARSE_SCREEN)).newTab();
      await table.visit();
      await table.expectStatus("Red's turn");
      await table.expectOpenColumns("1234567");
      // The places are read once, so the game's buttons must be where the loader's were.
      const centres = await Promise.all(
        COLUMNS.map((one) => table.centreOf(table.dropButton(one))),
      );
      const play = async (columns) => {
        for (const column of columns) await push(table.page, centres[column - 1], column);
      };
      const moves = opening + last;
      await play(moves.slice(0, 6));
      await table.expectMoves(moves.slice(0, 6));
      release();
      await table.untilPlaying();
      await play(moves.slice(6));
      await table.expectMoves(moves);
      await table.expectStatus(result);
      await table.expectOpenColumns(open);
      assert.deepEqual(table.errors, []);
    });
  });
});
