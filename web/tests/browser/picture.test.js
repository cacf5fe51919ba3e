// The game draws only what has changed. What is left standing must never be out of date.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { PNG } from "pngjs";

import { eventually } from "../screen/eventually.js";
import { useBrowser } from "./table.js";

const SIZE = { width: 400, height: 560 };

/** Runs in the page. Keeps the sizes of the textures that exist. */
function watchTextures() {
  window.textures = new Map();
  const gl = WebGL2RenderingContext.prototype;
  const { texStorage2D, deleteTexture } = gl;
  gl.texStorage2D = function (target, levels, format, width, height) {
    window.textures.set(this.getParameter(this.TEXTURE_BINDING_2D), `${width}x${height}`);
    return texStorage2D.call(this, target, levels, format, width, height);
  };
  gl.deleteTexture = function (texture) {
    window.textures.delete(texture);
    return deleteTexture.call(this, texture);
  };
}

describe("the picture", () => {
  const session = useBrowser();

  async function open(context) {
    const screen = { viewport: SIZE, deviceScaleFactor: 1, script: watchTextures };
    return (await session.newProfile(context, screen)).openTable();
  }

  const pixelsOf = async (table) => PNG.sync.read(await table.screenshot()).data;

  function stillPixels(table) {
    return eventually(async () => {
      const pixels = await pixelsOf(table);
      await table.settle();
      assert.ok(pixels.equals(await pixelsOf(table)));
      return pixels;
    });
  }

  async function resize(table, size) {
    await table.page.setViewportSize(size);
    const width = () => table.page.locator("canvas").evaluate((canvas) => canvas.width);
    await eventually(async () => assert.equal(await width(), size.width));
  }

  test("is the same, to the pixel, after each kind of change as when it is drawn whole", async (t) => {
    const table = await open(t);
    for (const [change, make] of Object.entries({
      "discs that fall": () => table.press(..."445566"),
      "a win": () => table.press("7"),
      "a disc lifted out": () => table.press("u"),
      "a ghost and a focus ring": () => table.press("ArrowRight", "ArrowRight"),
      "a dialog, another theme and other words": async () => {
        await table.choose("Menu", "Look");
        await table.pick(table.page.getByRole("radio", { name: "Tea shop" }));
        await table.choose("Back", "Language");
        await table.pick(table.page.getByRole("radio", { name: "Deutsch" }));
      },
      "a dialog that goes, and discs that pour": () => table.press("m", "n"),
    })) {
      await make();
      const patched = await stillPixels(table);
      await resize(table, { ...SIZE, width: SIZE.width + 1 });
      await resize(table, SIZE);
      assert.ok(patched.equals(await stillPixels(table)), change);
    }
    assert.deepEqual(table.errors, []);
  });

  test("takes two textures of the window's size, and keeps none of an earlier size", async (t) => {
    const table = await open(t);
    for (let width = 380; width <= SIZE.width; width += 5) {
      await table.press("4");
      await resize(table, { ...SIZE, width });
    }
    await table.expectToSee("...R...", "...Y...", "...R...", "...Y...", "...R...");
    const sizes = await table.page.evaluate(() => [...window.textures.values()]);
    // The picture, and the one that wgpu shows a canvas from.
    assert.deepEqual(
      sizes.filter((size) => size.endsWith(`x${SIZE.height}`)),
      ["400x560", "400x560"],
    );
  });
});
