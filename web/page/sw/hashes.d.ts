/** This maps each of the site's files to its SHA-256. The build writes it at the top of `sw.js`. */
declare const HASHES: Record<string, string>;
