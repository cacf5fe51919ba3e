// Sizes the canvas so that it has one pixel for each device pixel.
//
// The game takes its size from a ResizeObserver on the canvas. That size can be too large for a
// small GPU, and is too small under an emulated pixel ratio, which the observer ignores. So the
// canvas is laid out at whatever size makes the observer report the right number, and is then
// scaled to the viewport.

import { canvas, screen } from "./parts.js";

/** Returns the longest side, in pixels, that WebGL2 can draw here, or undefined without WebGL2. */
export function longestDrawableSide() {
  // The game later gets this same context. It never uses alpha, antialiasing or depth, so their
  // buffers are turned off.
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!gl) return undefined;
  suitMobileChips(gl);
  return Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE));
}

/**
 * Mends two things that wgpu does, and that only a phone's or a tablet's graphics chip minds.
 * @param {WebGL2RenderingContext} gl
 */
function suitMobileChips(gl) {
  // Metal takes a `flat` varying from a triangle's first vertex, and Safari emulates WebGL's last
  // vertex at every draw, which can hang an iPad. The game's are the same at every vertex.
  const provoking = gl.getExtension("WEBGL_provoking_vertex");
  provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);

  // wgpu copies each frame to the canvas with `mediump` coordinates. In 16 bits, those skip some
  // rows and columns of a large canvas, and double others.
  const setSource = gl.shaderSource.bind(gl);
  gl.shaderSource = (shader, source) => setSource(shader, source.replaceAll("mediump", "highp"));
}

/**
 * @param {number} longestSide
 * @param {() => void} onChange called after each change of size or pixel ratio
 */
export function keepCanvasFitted(longestSide, onChange) {
  const observer = new ResizeObserver(([entry]) => {
    stretchCanvas(entry, longestSide);
    onChange();
  });
  const countsDevicePixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
  const measure = () => {
    // Calling `observe` again always triggers the callback, even if the size is unchanged.
    observer.disconnect();
    observer.observe(screen, countsDevicePixels ? { box: "device-pixel-content-box" } : {});
  };
  const followPixelRatio = () => {
    measure();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      "change",
      followPixelRatio,
      { once: true },
    );
  };
  addEventListener("resize", measure);
  followPixelRatio();
}

/**
 * @param {ResizeObserverEntry} entry of the viewport
 * @param {number} longestSide
 */
function stretchCanvas({ contentRect, devicePixelContentBoxSize }, longestSide) {
  if (contentRect.width === 0 || contentRect.height === 0) return;
  const box = devicePixelContentBoxSize?.[0];
  const x = pixelsAlong(contentRect.width, box?.inlineSize);
  const y = pixelsAlong(contentRect.height, box?.blockSize);
  const shrink = Math.min(1, longestSide / Math.max(x.real, y.real));
  canvas.style.setProperty("--stretch-x", String(Math.round(x.real * shrink) / x.reported));
  canvas.style.setProperty("--stretch-y", String(Math.round(y.real * shrink) / y.reported));
}

/**
 * @param {number} cssPixels
 * @param {number | undefined} observed device pixels, in the browsers that count them
 */
function pixelsAlong(cssPixels, observed) {
  const computed = Math.round(cssPixels * devicePixelRatio);
  const reported = observed ?? computed;
  // If the two sizes differ only by rounding, the size that the browser reports is the exact one.
  return { reported, real: Math.abs(reported - computed) <= 1 ? reported : computed };
}
