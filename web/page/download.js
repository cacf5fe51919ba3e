// Fetches the game, moving the progress bar, and compiles it as it arrives.

/**
 * Downloads and compiles the module. Progress is decompressed bytes against the bar's `max`, which
 * is the file's built size, so it makes no difference whether the server compresses.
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
  // A browser caches compiled code only for the original response. The response is therefore
  // wrapped only if the host did not send the WASM content type.
  const headers = { "Content-Type": "application/wasm" };
  const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
  const module = WebAssembly.compileStreaming(
    isTyped ? response : new Response(response.body, { headers }),
  );
  // A compile error is held back for now, because a failed download explains the problem better.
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
