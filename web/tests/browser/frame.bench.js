// The processor time of a frame with a falling disc, over that of a page which only copies one
// full-screen texture. All of Chromium's processes count. $BASELINE adds an earlier site.

import assert from "node:assert/strict";

import { launchChromium } from "./chromium.js";
import { countFrames, framesDrawn, untilStill } from "./frames.js";
import { report } from "./report.js";
import { serveSite, SITES } from "./server.js";
import { Table } from "./table.js";

const SCREEN = { viewport: { width: 1024, height: 768 }, serviceWorkers: "block" };
const [WARM_UP, MEASURED] = ["3214", "31145545"];
const BARE_FRAMES = 40;
const TARGET = 4;
const LARGE_TARGET = 1.25;

const browser = await launchChromium();
const devtools = await browser.newBrowserCDPSession();

async function processorMs() {
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
}

/** Runs in the page, and returns what draws so many frames. */
function barePage({ width, height }) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.style = "position: fixed; inset: 0";
  document.body.append(canvas);
  const gl = canvas.getContext("webgl2", { antialias: false });
  const program = gl.createProgram();
  for (const [kind, source] of [
    [
      gl.VERTEX_SHADER,
      `out vec2 uv;
      void main() {
        uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.;
        gl_Position = vec4(uv * 2. - 1., 0, 1);
      }`,
    ],
    [
      gl.FRAGMENT_SHADER,
      "in vec2 uv; uniform sampler2D t; out vec4 color; void main() { color = texture(t, uv); }",
    ],
  ]) {
    const shader = gl.createShader(kind);
    gl.shaderSource(shader, `#version 300 es\nprecision highp float;\n${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  const pixels = new Uint8Array(width * height * 4).fill(255);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) {
    gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST);
  }
  if (gl.getError()) throw new Error("The bare page cannot draw");
  return async (frames) => {
    while (frames--) {
      await new Promise(requestAnimationFrame);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    }
  };
}

async function timeOf(act) {
  const before = await processorMs();
  await act();
  return (await processorMs()) - before;
}

/**
 * All that a move costs is shared among the frames that it draws. The bare page takes a turn after
 * each move, because a shared machine's speed drifts.
 */
async function frameMs(site, theme, drawBare, rules = "") {
  const table = new Table(await browser.newPage(SCREEN), site.url);
  const { page } = table;
  await page.addInitScript(countFrames);
  const settings = `theme = "${theme}"`;
  await page.addInitScript((text) => (localStorage["connect-four/settings.toml"] = text), settings);
  await table.open(rules && `?moves=${rules}`);
  const play = (column) => table.press(column).then(() => untilStill(page, 700));
  for (const column of WARM_UP) await play(column);
  const framesBefore = await framesDrawn(page);
  let [falling, bare] = [0, 0];
  for (const column of MEASURED) {
    falling += await timeOf(() => play(column));
    bare += await timeOf(() => drawBare.evaluate((draw, frames) => draw(frames), BARE_FRAMES));
  }
  const frames = (await framesDrawn(page)) - framesBefore;
  const discs = await page.getByRole("gridcell", { name: /Red|Yellow/ }).count();
  assert.equal(discs, WARM_UP.length + MEASURED.length);
  await table.close();
  return [falling / frames, bare / BARE_FRAMES / MEASURED.length];
}

try {
  const drawBare = await (await browser.newPage(SCREEN)).evaluateHandle(barePage, SCREEN.viewport);
  await drawBare.evaluate((draw, frames) => draw(frames), BARE_FRAMES);
  for (const [name, folder] of Object.entries(SITES)) {
    const site = await serveSite({}, folder);
    for (const theme of ["dark", "tea-shop"]) {
      const [ms, bare] = await frameMs(site, theme, drawBare);
      const what = `${name}, ${theme}: ${ms.toFixed(1)} ms a frame, over a bare ${bare.toFixed(1)}`;
      report(what, Number((ms / bare).toFixed(2)), name === "site" ? TARGET : undefined);
      if (name === "site" && theme === "dark") {
        const [large, largeBare] = await frameMs(site, theme, drawBare, "9x9:");
        report(
          "site, dark: a frame on 9x9, over the classic board's",
          Number((large / largeBare / (ms / bare)).toFixed(2)),
          LARGE_TARGET,
        );
      }
    }
    site.close();
  }
} finally {
  await browser.close();
}
