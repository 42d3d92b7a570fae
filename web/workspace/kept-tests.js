// The kept tests of whichever solution is open in an editor.

import { computed } from "@preact/signals";
import * as v from "valibot";
import { sameValue } from "./content.js";
import { testSchema } from "./schemas.js";

/** @import { KeptTest } from "../base/generated/bridge.js" */

/** @param {import("./document-editor.js").DocumentEditor} editor */
export const keptTestsOf = (editor) => ({
  list: computed(() => editor.opened.value.tests.value),

  /** @param {readonly KeptTest[]} list Throws if it could not be read back. */
  save(list) {
    const tests = v.parse(v.array(testSchema), list);
    // Any write makes another tab that has this solution open go on as a copy.
    if (sameValue(tests, editor.document.tests.peek())) return;
    editor.document.tests.value = tests;
    editor.save();
  },
});
