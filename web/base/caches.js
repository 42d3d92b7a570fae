/**
 * A function that works out its result once for each object, and keeps it as long as that lives.
 * @template {object} Key
 * @template Value
 * @param {(key: Key) => Value} make
 * @returns {(key: Key) => Value}
 */
export function oncePerObject(make) {
  /** @type {WeakMap<Key, Value>} */
  const made = new WeakMap();
  return (key) => {
    const known = made.get(key);
    if (known !== undefined) return known;
    const value = make(key);
    made.set(key, value);
    return value;
  };
}

/**
 * A memory for one result: it is made again only when an input differs from last time.
 * @template Value
 * @returns {(inputs: unknown[], make: () => Value) => Value}
 */
export function rememberLast() {
  /** @type {{ inputs: unknown[], value: Value } | undefined} */
  let last;
  return (inputs, make) => {
    if (!last?.inputs.every((input, at) => input === inputs[at])) last = { inputs, value: make() };
    return last.value;
  };
}
