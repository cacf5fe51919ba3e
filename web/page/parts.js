// Exports the fixed elements of `index.html`.

export const root = document.documentElement;
export const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
export const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("table"));
export const mirror = /** @type {HTMLElement} */ (document.getElementById("mirror"));
export const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
export const detail = /** @type {HTMLElement} */ (document.getElementById("detail"));
export const themeColor = /** @type {HTMLMetaElement} */ (
  document.querySelector("meta[name=theme-color]")
);
