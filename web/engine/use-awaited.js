import { useEffect, useState } from "preact/hooks";
import { text } from "../base/language.js";
import { EngineStopped, Refusal } from "./client.js";

/** @import { Text } from "../base/types.js" */

const UNAVAILABLE = text(
  "This could not be loaded. Check the connection and try again.",
  "加载失败，请检查网络后重试。",
);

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
