// Unpacks Zstandard files. The largest takes a phone seconds, so not on the page's thread.
import { ZSTDDecoder } from "zstddec";

const decoder = new ZSTDDecoder();
const started = decoder.init();

/** @param {MessageEvent<{ packed: ArrayBuffer, size: number }>} event */
self.onmessage = async ({ data: { packed, size }, ports: [reply] }) => {
  try {
    await started;
    const { buffer } = decoder.decode(new Uint8Array(packed), size);
    // The decoder does not throw. A wrong checksum shows only as a wrong size.
    if (buffer.byteLength !== size) throw new Error("damaged");
    reply.postMessage(buffer, { transfer: [buffer] });
  } catch (error) {
    reply.postMessage(String(error));
  }
};
