import { useState } from "preact/hooks";
import { Button } from "../../base/controls.jsx";
import { icons } from "../../base/icons.jsx";
import { localize } from "../../base/language.js";
import { COPIED, NOT_COPIED } from "../../base/transfer.js";

/**
 * Reports beside itself, since a toast would be behind the dialog.
 * @param {{ copy: () => Promise<boolean>, refused?: string, children: string }} props
 */
export function CopyButton({ copy, refused = localize(NOT_COPIED), children }) {
  const [copied, setCopied] = useState(/** @type {boolean | null} */ (null));
  return (
    <>
      <Button
        kind="primary"
        icon={copied ? icons.check : icons.copy}
        onClick={async () => setCopied(await copy())}
      >
        {children}
      </Button>
      <span class="muted copy-result" role="status">
        {copied === null ? "" : copied ? localize(COPIED) : refused}
      </span>
    </>
  );
}
