// The language in which our own programs are shown.

import { computed } from "@preact/signals";
import { Segmented } from "../base/controls.jsx";
import { say } from "../base/language.js";
import { preference } from "../base/preferences.js";
import { hasCompiler } from "./cpp.js";

const stored = preference("code-language");

export const codeLanguage = computed(() =>
  (stored.get() ?? (hasCompiler ? "cpp" : "python")) === "cpp" ? "cpp" : "python",
);

export function CodeLanguage() {
  return (
    <Segmented
      label={say("Programming language", "编程语言")}
      value={codeLanguage.value}
      onChange={(value) => stored.set(value)}
      options={[
        { value: "cpp", label: "C++" },
        { value: "python", label: "Python" },
      ]}
    />
  );
}
