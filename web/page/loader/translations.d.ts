/**
 * This constant is the model-written `translations.json`, which the build puts before the loader's
 * scripts. It is keyed by language, and then by the `data-words` attributes of `index.html`, which
 * has the English.
 */
declare const TRANSLATIONS: Record<string, Record<string, string>>;

/** The build copies these few messages from `assets/words`. They are keyed by language and id. */
declare const BOARD_WORDS: Record<string, Record<string, string>>;
