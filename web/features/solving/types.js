/** @typedef {import("../../base/generated/bridge.js").Verdict} VerdictKind */
/** @typedef {import("../../base/generated/bridge.js").Difference} Difference */
/** @typedef {import("../../base/generated/bridge.js").Judgement} Judgement */
/** @typedef {import("../../base/generated/bridge.js").Finding} Finding */
/** @typedef {import("../../base/generated/bridge.js").Report} Report */
/** @typedef {import("../../base/generated/bridge.js").Progress} Search */
/** @typedef {import("../../base/generated/bridge.js").Remark} Remark */
/** @typedef {"python" | "cpp"} SourceLanguage */

export {};
