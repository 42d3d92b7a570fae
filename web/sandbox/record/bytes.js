const decoder = new TextDecoder();

/** Reads the little-endian and LEB128 numbers that WebAssembly and DWARF are made of. */
export class Reader {
  /** @param {Uint8Array} bytes */
  constructor(bytes, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  get done() {
    return this.at >= this.bytes.length;
  }

  byte() {
    return this.bytes[this.at++];
  }

  /** @param {number} size In bytes. */
  fixed(size) {
    let value = 0;
    for (let place = 0; place < size; place++) value += this.byte() * 256 ** place;
    return value;
  }

  unsigned() {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (!(byte & 128)) return value;
    }
  }

  signed() {
    const start = this.at;
    const value = this.unsigned();
    return this.bytes[this.at - 1] & 64 ? value - 128 ** (this.at - start) : value;
  }

  /** @param {number} size */
  take(size) {
    this.at += size;
    return this.bytes.subarray(this.at - size, this.at);
  }

  /** Bytes that follow their count. */
  block() {
    return this.take(this.unsigned());
  }

  /** Text that ends in a zero. */
  text() {
    const text = decoder.decode(this.take(this.bytes.indexOf(0, this.at) - this.at));
    this.at++;
    return text;
  }
}

/** @param {number} value */
export function unsigned(value) {
  const bytes = [];
  for (; value >= 128; value >>>= 7) bytes.push((value & 127) | 128);
  return [...bytes, value];
}

/** @param {number} value A 32-bit integer. */
export function signed(value) {
  const bytes = [];
  for (; value >= 64 || value < -64; value >>= 7) bytes.push((value & 127) | 128);
  return [...bytes, value & 127];
}

/** A growing run of bytes. */
export class Writer {
  #room = new Uint8Array(256);
  length = 0;

  /** @param {ArrayLike<number>[]} parts */
  add(...parts) {
    for (const part of parts) {
      if (this.length + part.length > this.#room.length) {
        const larger = new Uint8Array(2 * (this.length + part.length));
        larger.set(this.#room);
        this.#room = larger;
      }
      this.#room.set(part, this.length);
      this.length += part.length;
    }
    return this;
  }

  /** @param {Uint8Array} bytes Written after their count. */
  block(bytes) {
    return this.add(unsigned(bytes.length), bytes);
  }

  get bytes() {
    return this.#room.subarray(0, this.length);
  }
}

/**
 * The sections of a WebAssembly module. Only a custom one, whose id is 0, has a name.
 * @param {Uint8Array} binary
 */
export function sectionsOf(binary) {
  const sections = [];
  for (const reader = new Reader(binary, 8); !reader.done; ) {
    const id = reader.byte();
    const content = new Reader(reader.block());
    const name = id ? "" : decoder.decode(content.block());
    sections.push({ id, name, content: content.bytes.subarray(content.at) });
  }
  return sections;
}

export const SECTION = {
  type: 1,
  import: 2,
  function: 3,
  table: 4,
  global: 6,
  export: 7,
  element: 9,
  code: 10,
};

/** @type {(binary: Uint8Array, id: number) => Uint8Array} A missing section reads as an empty list. */
export const sectionOf = (binary, id) =>
  sectionsOf(binary).find((each) => each.id === id)?.content ?? Uint8Array.of(0);

/** @type {(binary: Uint8Array, id: number) => number} */
export const countIn = (binary, id) => new Reader(sectionOf(binary, id)).unsigned();

/** @param {string | number} name In ASCII, and short. */
export const named = (name) => [String(name).length, ...new TextEncoder().encode(String(name))];

/**
 * A copy of a module, without its custom sections.
 * @param {Uint8Array} binary
 * @param {Record<number, number[][]>} added By section: the items to append.
 * @param {Record<number, (reader: Reader, out: Writer) => void>} rewriters By section: rewrites one item.
 */
export function rewritten(binary, added, rewriters) {
  const module = new Writer().add(binary.subarray(0, 8));
  for (const { id, content } of sectionsOf(binary).filter(({ id }) => id)) {
    const reader = new Reader(content);
    const [count, more] = [reader.unsigned(), added[id] ?? []];
    const out = new Writer().add(unsigned(count + more.length));
    if (rewriters[id]) while (!reader.done) rewriters[id](reader, out);
    module.add([id]).block(out.add(content.subarray(reader.at), ...more).bytes);
  }
  return module.bytes;
}
