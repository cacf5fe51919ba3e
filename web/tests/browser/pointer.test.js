// The mouse and fingers, and what they make the canvas show.

import assert from "node:assert/strict";
import { after, before, beforeEach, describe, test } from "node:test";

import { boardAfter } from "../screen/board.js";
import { useBrowser } from "./table.js";

describe("pointing", () => {
  const session = useBrowser();
  let table, mouse;
  before(async () => {
    table = await session.openTable();
    mouse = table.page.mouse;
  });
  beforeEach(() => table.reset());
  after(() => assert.deepEqual(table.errors, []));

  const hover = async (locator) => mouse.move(...(await table.centreOf(locator)));

  test("discs dropped with no pause each come to rest in their own cell", async () => {
    await table.press(..."44453617");
    await table.expectToSee("...R...", "...Y...", "R.RRYYY");
  });

  test("a click or a tap anywhere in a column drops a disc in it", async () => {
    await table.cell(1, 2).click();
    await table.cell(6, 2).tap();
    await table.cell(4, 7).click();
    await table.expectMoves("227");
  });

  test("only the primary button plays", async () => {
    await table.cell(3, 1).click({ button: "right" });
    await table.cell(3, 2).click({ button: "middle" });
    await table.cell(3, 3).click();
    await table.expectMoves("3");
  });

  test("a double click or a double tap is two moves, and no zoom", async () => {
    await table.dropButton(1).dblclick();
    await table.tap(table.dropButton(2));
    await table.tap(table.dropButton(2));
    await table.expectMoves("1122");
    assert.equal(await table.page.evaluate(() => visualViewport.scale), 1);
  });

  test("a tap that the browser follows with mouse events is one move, with no ghost", async () => {
    await table.page.evaluate(() => addEventListener("click", () => (window.clicked = true)));
    await table.tap(table.dropButton(5));
    await table.page.waitForFunction(() => window.clicked);
    await table.expectToSee("....R..");
    await table.expectMoves("5");
  });

  test("a click of the mouse where a finger has just tapped is a move too", async () => {
    await table.tap(table.dropButton(5));
    await table.click(table.dropButton(5));
    await table.expectMoves("55");
  });

  test("a click from a script counts once, even straight after a real one", async () => {
    await table.dropButton(1).click();
    await table.dropButton(2).evaluate((button) => button.click());
    // As Testing Library's user-event does it.
    for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
      await table.dropButton(3).dispatchEvent(type, { detail: 1 });
    }
    await table.cell(2, 4).evaluate((cell) => cell.click());
    await table.expectMoves("1234");
  });

  test("42 clicks in one frame are all played, in order", async () => {
    const moves = "321431145545262543616772774732621667533514";
    await table.page
      .getByRole("button", { name: "Drop in column" })
      .evaluateAll((buttons, columns) => {
        for (const column of columns) buttons[column - 1].click();
      }, moves);
    await table.expectMoves(moves);
    await table.expectStatus("Draw");
  });

  test("a full column takes nothing from a click, a tap or a script", async () => {
    await table.press(..."333333");
    await table.click(table.cell(2, 3));
    await table.tap(table.cell(2, 3));
    await table.cell(2, 3).evaluate((cell) => cell.click());
    await table.press("7");
    await table.expectMoves("3333337");
  });

  test("pressing New game and sliding off leaves the game as it is", async () => {
    await table.press("4");
    await hover(table.button("New game"));
    await mouse.down();
    await hover(table.cell(3, 1));
    await mouse.up();

    await table.touch("touchStart", await table.centreOf(table.button("New game")));
    await table.touch("touchMove", await table.centreOf(table.cell(3, 1)));
    await table.touch("touchEnd");

    await table.press("5");
    await table.expectMoves("45");
  });

  test("a touch that the browser cancels drops nothing and leaves no ghost", async () => {
    await table.touch("touchStart", await table.centreOf(table.cell(3, 2)));
    await table.touch("touchCancel");
    await table.press("6");
    await table.expectMoves("6");
    await table.expectToSee(".....R.");
  });

  test("under a still mouse the ghost follows the turn, and goes when the column fills", async () => {
    await hover(table.cell(2, 3));
    await table.expectToSee("..r....");
    await table.press("3");
    await table.expectToSee("..y....", "..R....");
    await table.press(..."33333");
    await table.expectToSee(...boardAfter("333333"));
  });

  test("the ghost goes when the mouse leaves the page", async () => {
    await hover(table.dropButton(7));
    await table.expectToSee("......r");
    await mouse.move(-10, -10);
    await table.expectToSee();
  });

  test("a win lights all five of its discs, dims the rest and shows no ghost", async () => {
    await hover(table.cell(2, 7));
    await table.press(..."112244553");
    await table.expectToSee("yy.yy..", "RRRRR..");
  });

  test("New game while discs fall, or during a win, leaves nothing of the old game", async () => {
    await table.press(..."1122334");
    await table.expectStatus("Red wins!");
    await table.press(..."n5566n7");
    await table.expectToSee("......R");
    await table.expectMoves("7");
  });

  test("only what can be pressed has the pointer cursor", async () => {
    await table.press(..."111111");
    await table.expectMoves("111111");
    const cursor = (locator) => locator.evaluate((element) => getComputedStyle(element).cursor);
    assert.equal(await cursor(table.dropButton(1)), "default");
    assert.equal(await cursor(table.dropButton(2)), "pointer");
    assert.equal(await cursor(table.cell(1, 2)), "pointer");
  });
});
