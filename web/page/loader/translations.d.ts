/**
 * This constant is the model-written `translations.json`, which the build puts before `first.js`.
 * It is keyed by language, and then by the `data-words` attributes of `index.html`, which has the
 * English.
 */
declare const TRANSLATIONS: Record<string, Record<string, string>>;
