// Screens of every shape and pixel ratio.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";

import { boardAfter, COLUMNS } from "../screen/board.js";
import { eventually } from "../screen/eventually.js";
import { REAL_SCREEN, useBrowser } from "./table.js";

/** The canvas covers the viewport, and has this many pixels. */
function expectCanvas(table, width, height) {
  return eventually(async () => {
    const canvas = await table.page.locator("canvas").evaluate((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const gaps = [left, top, right - innerWidth, bottom - innerHeight];
      return [element.width, element.height, gaps.every((gap) => Math.abs(gap) < 1)];
    });
    assert.deepEqual(canvas, [width, height, true]);
  });
}

/** Taps just inside both edges of every column. */
async function expectEdgesToBelongToTheirColumns(table) {
  await table.press("n");
  await table.expectMoves("");
  const cells = await table.cellBoxes();
  // Left edges, then right ones: the colours alternate along each row, and nobody wins.
  const taps = [0, 1].flatMap((side) =>
    cells
      .slice(0, 7)
      .map(({ x, y, width, height }) => [x + 1.5 + side * (width - 3), y + height / 2]),
  );
  // Sent together, since each would otherwise wait for a frame.
  await Promise.all(
    taps.flatMap((tap) => [table.touch("touchStart", tap), table.touch("touchEnd")]),
  );
  await table.expectMoves("12345671234567");
}

describe("a screen that changes", () => {
  const session = useBrowser();
  let table;
  before(async () => {
    table = await session.newTab(REAL_SCREEN);
    // Playwright's own screenshot would put back the size that it knows.
    table.screenshot = async () =>
      Buffer.from((await table.command("Page.captureScreenshot")).data, "base64");
    await setScreen(320, 568, 1);
    await table.open();
  });
  after(() => assert.deepEqual(table.errors, []));

  async function setScreen(width, height, deviceScaleFactor, mobile = false) {
    await table.command("Emulation.setDeviceMetricsOverride", {
      width,
      height,
      deviceScaleFactor,
      mobile,
    });
    // Unlike a real one, an emulated pixel ratio reaches media queries only with their next change.
    for (const media of ["screen", ""])
      await table.command("Emulation.setEmulatedMedia", { media });
  }

  for (const [change, width, height, ratio] of [
    ["a small phone", 320, 568, 1],
    ["rotated", 568, 320, 1],
    ["a new pixel ratio alone", 568, 320, 1.5],
    ["zoomed in, on the same pixels", 426, 240, 2],
    ["zoomed out", 800, 600, 0.5],
  ]) {
    test(`${change}: every pixel is drawn, and each tap finds its column`, async () => {
      await setScreen(width, height, ratio);
      await expectCanvas(table, width * ratio, height * ratio);
      await expectEdgesToBelongToTheirColumns(table);
    });
  }

  test("discs that were falling during a resize land in their cells", async () => {
    await table.press(..."n4453");
    await setScreen(360, 420, 1);
    await expectCanvas(table, 360, 420);
    await table.expectToSee(...boardAfter("4453"));
  });

  test("with room for them, buttons are 44 px or more, and each lies over its column", async () => {
    await setScreen(360, 640, 1);
    await expectCanvas(table, 360, 640);
    await table.settle();
    for (const button of await table.page.getByRole("button").all()) {
      const { width, height } = await button.boundingBox();
      assert.ok(
        Math.min(width, height) > 43.9,
        `${await button.ariaSnapshot()}: ${width}x${height}`,
      );
    }
    for (const column of COLUMNS) {
      const [buttonX, buttonY] = await table.centreOf(table.dropButton(column));
      const [cellX, cellY] = await table.centreOf(table.cell(1, column));
      assert.ok(Math.abs(buttonX - cellX) < 1 && buttonY < cellY);
    }
  });

  test("a pinch zooms the page and drops nothing", async () => {
    await setScreen(320, 480, 0.5, true);
    await expectCanvas(table, 160, 240);
    await table.press("n");
    const fingers = (gap) => [
      [160, 240 - gap],
      [160, 240 + gap],
    ];
    await table.touch("touchStart", ...fingers(40));
    for (const gap of [60, 80, 100]) await table.touch("touchMove", ...fingers(gap));
    await table.touch("touchEnd");
    await eventually(async () =>
      assert.ok((await table.page.evaluate(() => visualViewport.scale)) > 1.2),
    );
    await table.press("4");
    await table.expectMoves("4");
  });
});

describe("a real pixel ratio of 1.25", () => {
  const session = useBrowser(["--force-device-scale-factor=1.25", "--window-size=500,500"]);

  test("the canvas has the screen's own pixels, unscaled", async () => {
    const table = await session.openTable(REAL_SCREEN);
    const [width, height] = await table.page.evaluate(() => {
      const box = document.documentElement.getBoundingClientRect();
      return [box.width, box.height].map((side) => Math.round(side * 1.25));
    });
    await expectCanvas(table, width, height);
    const transform = await table.page
      .locator("canvas")
      .evaluate((canvas) => getComputedStyle(canvas).transform);
    assert.equal(transform, "matrix(1, 0, 0, 1, 0, 0)");
    await expectEdgesToBelongToTheirColumns(table);
  });
});

/** Runs in the page. Its textures end at 2048 px, and it would rather use the first vertex. */
function beTabletChip() {
  const gl = WebGL2RenderingContext.prototype;
  const { getParameter, getExtension, compileShader } = gl;
  gl.getParameter = function (name) {
    return name === this.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
  };
  gl.getExtension = function (name) {
    const real = getExtension.call(this, name);
    if (name !== "WEBGL_provoking_vertex") return real;
    const provokingVertexWEBGL = (mode) => {
      window.vertex = mode;
      real?.provokingVertexWEBGL(mode);
    };
    return { FIRST_VERTEX_CONVENTION_WEBGL: 0x8e4d, provokingVertexWEBGL };
  };
  window.shaders = [];
  gl.compileShader = function (shader) {
    window.shaders.push(this.getShaderSource(shader));
    compileShader.call(this, shader);
  };
}

describe("a tablet's graphics chip", () => {
  const session = useBrowser();
  let table;
  before(async () => {
    table = await session.newTab({ viewport: { width: 2560, height: 200 }, deviceScaleFactor: 1 });
    await table.page.addInitScript(beTabletChip);
    await table.open();
  });

  test("no shader has 16-bit numbers, and no flat varying is emulated", async () => {
    const { shaders, vertex } = await table.page.evaluate(() => ({
      shaders: window.shaders,
      vertex: window.vertex,
    }));
    assert.ok(shaders.some((source) => source.includes("present_texture")));
    assert.deepEqual(
      shaders.filter((source) => /mediump|lowp/.test(source)),
      [],
    );
    assert.equal(vertex, 0x8e4d);
  });

  test("a wider screen is drawn within the limit and stretched", async () => {
    await expectCanvas(table, 2048, 160);
    await table.tap(table.cell(3, 7));
    await table.expectToSee("......R");
    assert.deepEqual(table.errors, []);
  });
});
