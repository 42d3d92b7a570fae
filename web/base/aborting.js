/**
 * Settles as the work does, or rejects with the signal's reason as soon as that is aborted.
 * Not Promise.race with one long-lived promise, which would keep every result in memory.
 * @template Value
 * @param {AbortSignal} signal
 * @param {Promise<Value>} work
 * @returns {Promise<Value>}
 */
export function unlessAborted(signal, work) {
  return new Promise((resolve, reject) => {
    const abandon = () => reject(signal.reason);
    if (signal.aborted) abandon();
    signal.addEventListener("abort", abandon);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abandon));
  });
}
