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
  const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (
    response.clone().body
  ).getReader();
  // A browser keeps compiled code only for the response as it came, but a host may not know the type.
  const headers = { "Content-Type": "application/wasm" };
  const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
  const module = WebAssembly.compileStreaming(
    isTyped ? response : new Response(response.body, { headers }),
  );
  // A download that fails is the better explanation, so it is reported first.
  module.catch(() => {});

  const chunks = [];
  let received = 0;
  for (let chunk; (chunk = (await reader.read()).value);) {
    chunks.push(chunk);
    bar.value = received += chunk.length;
  }
  if (received !== bar.max) {
    throw new Error(`${url.pathname} has ${received} bytes instead of ${bar.max}`);
  }
  return { chunks, module };
}
