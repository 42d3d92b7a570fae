import { useEffect, useMemo, useState } from "preact/hooks";
import { EngineStopped, Refusal, UNAVAILABLE } from "./client.js";

/** @import { Text } from "../base/types.js" */

/**
 * The result of asynchronous work, started again when its inputs change. A result for earlier
 * inputs is never returned, not even for one frame.
 * @template Value
 * @param {() => Promise<Value>} find
 * @param {unknown[]} inputs
 * @returns {{ value?: Value, failure?: Text }}
 */
export function useAwaited(find, inputs) {
  const request = useMemo(() => Symbol(), inputs);
  const [results, setResults] = useState(/** @type {Record<symbol, object>} */ ({}));
  useEffect(() => {
    let wanted = true;
    const setResult = (/** @type {object} */ result) => wanted && setResults({ [request]: result });
    find().then(
      (value) => setResult({ value }),
      (error) => {
        setResult({ failure: error instanceof Refusal ? error.text : UNAVAILABLE });
        if (!(error instanceof Refusal || error instanceof EngineStopped)) console.warn(error);
      },
    );
    return () => {
      wanted = false;
    };
  }, [request]);
  return results[request] ?? {};
}
