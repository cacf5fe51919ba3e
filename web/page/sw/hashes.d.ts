/** The SHA-256 of each of the site's files, which the build writes at the top of `sw.js`. */
declare const HASHES: Record<string, string>;
