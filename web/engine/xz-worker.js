// Unpacks one xz file. That takes a phone seconds for the largest, so not on the page's thread.
import { XzReadableStream } from "xz-decompress";

self.onmessage = async (/** @type {MessageEvent<ArrayBuffer>} */ { data }) => {
  try {
    const packed = new ReadableStream({
      start(stream) {
        stream.enqueue(new Uint8Array(data));
        stream.close();
      },
    });
    const bytes = await new Response(new XzReadableStream(packed)).arrayBuffer();
    postMessage(bytes, { transfer: [bytes] });
  } catch (error) {
    postMessage(String(error));
  }
};
