// Fetches the game, moving the progress bar, and compiles it as it arrives.

/**
 * Counts unpacked bytes against the bar's `max`, the file's size as built, so that it makes no
 * difference whether the server compresses.
 * @param {URL} url
 * @param {HTMLProgressElement} bar
 */
export async function download(url, bar) {
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok || !response.body) {
    throw new Error(`The server answered ${response.status} for ${url.pathname}`);
  }
  const [toKeep, toCompile] = response.body.tee();
  // A response of our own, because a host may not know this type.
  const headers = { "Content-Type": "application/wasm" };
  const module = WebAssembly.compileStreaming(new Response(toCompile, { headers }));
  // A download that fails is the better explanation, so it is reported first.
  module.catch(() => {});

  const chunks = [];
  let received = 0;
  const reader = toKeep.getReader();
  for (let chunk; (chunk = (await reader.read()).value);) {
    chunks.push(chunk);
    bar.value = received += chunk.length;
  }
  if (received !== bar.max) {
    throw new Error(`${url.pathname} has ${received} bytes instead of ${bar.max}`);
  }
  return { chunks, module };
}
