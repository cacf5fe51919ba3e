// Starting from a position, with `?moves=`.

import assert from "node:assert/strict";
import { afterEach, beforeEach, describe, test } from "node:test";

import { eventually } from "../screen/eventually.js";
import { useBrowser } from "./table.js";

describe("a link with moves", () => {
  const session = useBrowser();
  let table;
  beforeEach(async () => (table = await session.newTab()));
  afterEach(() => table.close());

  test("opens that position, whatever separates the digits, and play goes on", async () => {
    await table.open("?moves=4,4-5%203+");
    await table.expectMoves("4453");
    await table.expectStatus("Red's turn");
    await table.expectToSee("...Y...", "..YRR..");
    await table.press("6");
    await table.expectMoves("44536");
  });

  test("at the end of a sentence opens too", async () => {
    await table.open("?moves=4453.");
    await table.expectMoves("4453");
  });

  test("is found as it was left by Back and Forward, with another link in between", async () => {
    for (const moves of ["44", "776655"]) {
      await table.open(`?moves=${moves}`);
      await table.press("1");
      await table.expectMoves(`${moves}1`);
    }
    await table.page.goBack();
    await table.expectMoves("441");
    await table.page.goForward();
    await table.expectMoves("7766551");
  });

  test("to a day's puzzle shows the same one in another time zone", async () => {
    const cells = async (one) => {
      await one.open("?puzzle=2026-12-30");
      await one.page.getByText("Wed 2026-12-30").first().waitFor();
      return one.page.getByRole("grid").ariaSnapshot();
    };
    const abroad = await session.newTab({ timezoneId: "Pacific/Kiritimati" });
    assert.equal(await cells(abroad), await cells(table));
    await abroad.close();
  });

  test("to a tea starts a game against it, whose win goes to the share sheet", async () => {
    await table.page.addInitScript(() => {
      navigator.share = async ({ text }) => (window.shared = text);
    });
    await table.open("?tea=3");
    await table.button("Mint").waitFor();
    await table.openGame("121212");
    await table.handOver("Yellow");
    await table.choose("Drop in column 1", "Share");
    await eventually(async () =>
      assert.match(await table.page.evaluate(() => window.shared), /^I beat Mint.*\n.*\?tea=3$/),
    );
  });

  test("that cannot be played names the move, in a dialog that offers a new game", async () => {
    await table.open("?moves=3333333");
    const dialog = table.page.getByRole("dialog");
    assert.match(await dialog.textContent(), /Move 7: Column 3 is full\./);
    await table.expectFocus("New game");
    await table.expectAccessible();
    assert.equal(await table.page.getByRole("grid").count(), 0);

    // Nothing behind the dialog can be reached.
    await table.press("4", "Shift+Tab");
    assert.doesNotMatch(String(await table.focusedName()), /column/);

    await dialog.getByRole("button", { name: "New game" }).click();
    await dialog.waitFor({ state: "detached" });
    await table.press("2");
    await table.expectMoves("2");
  });

  test("that holds markup shows it as text", async () => {
    await table.open(`?moves=${encodeURIComponent("44<b>5</b>")}`);
    const dialog = table.page.getByRole("dialog");
    assert.match(await dialog.textContent(), /Move 3: .*</);
    assert.equal(await dialog.locator("b").count(), 0);
  });
});
