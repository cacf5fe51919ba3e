// Fetches the game, moving the progress bar.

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
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      received += chunk.length;
      bar.value = received;
      controller.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  if (received !== bar.max) {
    throw new Error(`${url.pathname} has ${received} bytes instead of ${bar.max}`);
  }
  return bytes;
}
