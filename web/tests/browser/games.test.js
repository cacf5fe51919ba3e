// My games, through the browser's own download and file picker.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { COARSE_SCREEN, useBrowser } from "./table.js";

describe("my games", () => {
  const session = useBrowser();

  test("a finished game is exported, imported on another device, and studied there", async () => {
    const table = await session.openTable(COARSE_SCREEN);
    await table.press(..."1122334");
    await table.choose("Menu", "My games");
    const [download] = await Promise.all([
      table.page.waitForEvent("download"),
      table.choose("Export"),
    ]);
    assert.equal(download.suggestedFilename(), "connect-four-games.csv");

    const other = await session.openTable(COARSE_SCREEN);
    await other.choose("Menu", "My games");
    const [picker] = await Promise.all([
      other.page.waitForEvent("filechooser"),
      other.choose("Import"),
    ]);
    await picker.setFiles(await download.path());
    await other.page.getByText("Games added: 1.").waitFor();
    await other.choose("Red – Yellow");
    await other.expectMoves("112233");
    assert.deepEqual([table.errors, other.errors], [[], []]);
    await Promise.all([table.close(), other.close()]);
  });
});
