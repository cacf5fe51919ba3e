/**
 * The model-written `translations.json`, which the build puts before `first.js`: by language, and
 * then by the `data-words` of `index.html`, which has the English.
 */
declare const TRANSLATIONS: Record<string, Record<string, string>>;
