import { useEffect } from "preact/hooks";
import { toast } from "../base/toasts.js";
import { useAwaited } from "../engine/use-awaited.js";

/** @import { FunctionComponent } from "preact" */

/**
 * A component whose code is fetched when it is first shown. It closes if that fails.
 * @template {{ onClose: () => void }} Props
 * @param {() => Promise<{ default: FunctionComponent<Props> }>} load
 * @returns {FunctionComponent<Props>}
 */
export function onDemand(load) {
  return function OnDemand(props) {
    const { value: module, failure } = useAwaited(load, []);
    useEffect(() => {
      if (!failure) return;
      toast(failure);
      props.onClose();
    }, [failure]);
    return module ? <module.default {...props} /> : null;
  };
}
