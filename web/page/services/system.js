// Reads the system's preferences for motion, contrast and language.

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const moreContrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");

/** @param {() => void} onChange */
export function watchPreferences(onChange) {
  for (const query of [reducedMotion, moreContrast]) query.addEventListener("change", onChange);
}

export function prefersReducedMotion() {
  return reducedMotion.matches;
}

export function prefersMoreContrast() {
  return moreContrast.matches;
}

export function languages() {
  return [...navigator.languages];
}
