// The computer, hints and the review, through the real worker.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { eventually } from "../screen/eventually.js";
import { useBrowser } from "./table.js";

describe("the computer", () => {
  const session = useBrowser();
  const open = async (context, query) => (await session.newProfile(context)).openTable(query);
  const discs = (table) => table.page.getByRole("gridcell", { name: /Red|Yellow/ }).count();
  const expectDiscs = (table, count) =>
    eventually(async () => assert.equal(await discs(table), count));

  async function play(table, tea) {
    await table.choose("Play the computer");
    await table.button(tea).waitFor();
    await table.expectAccessible();
    await table.choose(tea);
    await table.page.getByRole("dialog").waitFor({ state: "detached" });
  }

  test("is loaded when first needed, refuses a move on its turn, and undoes to the person", async (t) => {
    const table = await open(t);
    assert.deepEqual(table.page.workers(), []);
    await play(table, "Lapsang");
    await table.press("4", "1");
    await expectDiscs(table, 2);
    await table.expectStatus("Red's turn");
    assert.equal(table.page.workers().length, 1);
    await table.press("u");
    await table.expectMoves("");
    await table.press("4", "n");
    await table.page.waitForTimeout(2000);
    await table.expectMoves("");
    assert.deepEqual(table.errors, []);
  });

  test("takes a win, and the game can then be reviewed", async (t) => {
    const table = await open(t);
    await play(table, "Mint");
    await table.openGame("445536");
    await table.handOver("Red");
    await table.expectMoves("4455362");
    await table.choose("Review");
    await table.page.getByRole("img", { name: /^From move 0: Red is winning/ }).waitFor();
    await table.page.getByText(/^Move \d+ (gave the game away|was a blunder)$/).waitFor();
    await table.expectAccessible();
  });

  test("marks a threat for a seat with help, and then gives the move", async (t) => {
    const table = await open(t, "?moves=73156114");
    await table.choose("Player 1");
    await table.flip("Help");
    await table.choose("Close");
    await table.page.getByText("Yellow has three in a line.").first().waitFor();
    await table.choose("Hint");
    await table.page.getByText("Block it in column 2.").first().waitFor();
    await table.expectAccessible();
  });

  const FAULTS = [
    ["worker.js", (route) => route.abort(), /could not be loaded/],
    ["worker*.wasm", (route) => route.abort(), /could not be loaded/],
    ["worker*.wasm", () => {}, /Thinking…/, /has not answered/],
  ];
  for (const [file, fault, ...captions] of FAULTS) {
    test(`says ${captions.at(-1).source} of ${file}, and tries again when asked`, async (t) => {
      const table = await open(t);
      let isMended = false;
      const serve = (route) => (isMended ? route.continue() : fault(route));
      await table.page.context().route(`**/${file}`, serve);
      await play(table, "Milk");
      await table.press("4");
      for (const caption of captions) await table.page.getByText(caption).first().waitFor();
      isMended = true;
      await table.choose("Try again");
      await expectDiscs(table, 2);
    });
  }
});
