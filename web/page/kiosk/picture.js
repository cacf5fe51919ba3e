// Decodes a PNG or JPEG to pixels. The dimensions in its header are checked first, because a small
// file can decompress to gigabytes.

export const LONGEST_BYTES = 2 * 1024 * 1024;
const LONGEST_SIDE = 4096;
const FITS_WITHIN = 512;

const PNG_SIGNATURE = 0x89504e470d0a1a0an;
const JPEG_SIGNATURE = 0xffd8;
/** The JPEG markers from C0 to CF start a frame, except for these three. */
const JPEG_TABLES = [0xc4, 0xc8, 0xcc];

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {Promise<ImageData | "too-large" | "broken">}
 */
export async function decodePicture(bytes) {
  if (bytes.length > LONGEST_BYTES) return "too-large";
  try {
    const sides = declaredSides(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
    if (Math.max(...sides) > LONGEST_SIDE) return "too-large";
    return scaledToFit(await createImageBitmap(new Blob([bytes])));
  } catch {
    return "broken";
  }
}

/**
 * Returns the width and height from a PNG or JPEG header. Throws for any other kind of file, and
 * for a header that is cut short.
 * @param {DataView} file
 */
function declaredSides(file) {
  if (file.getBigUint64(0) === PNG_SIGNATURE) return [file.getUint32(16), file.getUint32(20)];
  if (file.getUint16(0) !== JPEG_SIGNATURE) throw new Error("Neither PNG nor JPEG");
  for (let at = 2; file.getUint8(at) === 0xff;) {
    const marker = file.getUint8(at + 1);
    if (marker >> 4 === 0xc && !JPEG_TABLES.includes(marker)) {
      return [file.getUint16(at + 7), file.getUint16(at + 5)];
    }
    // A marker may be padded with any number of FF bytes.
    at += marker === 0xff ? 1 : 2 + file.getUint16(at + 2);
  }
  throw new Error("A JPEG without a frame");
}

/** @param {ImageBitmap} bitmap */
function scaledToFit(bitmap) {
  const scale = Math.min(1, FITS_WITHIN / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("No canvas to draw on");
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}
