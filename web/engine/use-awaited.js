import { useEffect, useState } from "preact/hooks";
import { EngineStopped, Refusal, UNAVAILABLE } from "./client.js";

/** @import { Text } from "../base/types.js" */

/**
 * The result of asynchronous work, started again when its inputs change.
 * @template Value
 * @param {() => Promise<Value>} find
 * @param {unknown[]} inputs
 * @returns {{ value?: Value, failure?: Text }}
 */
export function useAwaited(find, inputs) {
  const [result, setResult] = useState({});
  useEffect(() => {
    let wanted = true;
    setResult({});
    find().then(
      (value) => wanted && setResult({ value }),
      (error) => {
        if (wanted) setResult({ failure: error instanceof Refusal ? error.text : UNAVAILABLE });
        if (!(error instanceof Refusal || error instanceof EngineStopped)) console.warn(error);
      },
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return result;
}
