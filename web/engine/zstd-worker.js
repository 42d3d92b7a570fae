// Unpacks one Zstandard file. That takes a phone seconds for the largest, so not on the page's thread.
import { ZSTDDecoder } from "zstddec";

/** @param {MessageEvent<{ packed: ArrayBuffer, size: number }>} event */
self.onmessage = async ({ data: { packed, size } }) => {
  try {
    const decoder = new ZSTDDecoder();
    await decoder.init();
    const { buffer } = decoder.decode(new Uint8Array(packed), size);
    // The decoder does not throw. A wrong checksum shows only as a wrong size.
    if (buffer.byteLength !== size) throw new Error("damaged");
    postMessage(buffer, { transfer: [buffer] });
  } catch (error) {
    postMessage(String(error));
  }
};
