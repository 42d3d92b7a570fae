// Turns the records of version 1 into documents. It runs at each start, since a tab of the
// earlier release may still be writing them.

import { INPUT_TRACK, START } from "../base/types.js";
import { contentOf, UNTITLED, uniqueName } from "./content.js";
import { CARD, recordsOf } from "./records.js";

/** @import { Kind } from "./records.js" */
/** @import { Store } from "./storage.js" */

/** @param {any} record Version 1 calls a substep "stage". */
const renamed = ({ stage, ...rest }) => ({ ...rest, substep: stage });

/** @param {Store} store */
export async function migrate(store) {
  for (const key of await store.keys("")) {
    const [, type, name] = /^(draft|solution|output):(.*)$/.exec(key) ?? [];
    if (!type) continue;
    const isDraft = type === "draft";
    const cardKey = `draft-card:${name}`;
    await store.update([key, cardKey, CARD + name], ([old, card, taken]) => {
      if (old?.version !== 1) return {};
      const gone = { [key]: undefined, [cardKey]: undefined };
      if (!old.text && !old.notes?.length) return gone;
      const positionAndView = {
        position: card ? renamed(card.position) : START,
        view: card?.view ?? {},
      };
      const notes = (old.notes ?? []).map((/** @type {unknown} */ note) => ({
        ...renamed(note),
        track: INPUT_TRACK,
        step: 0,
        waiting: null,
      }));
      const state = {
        problem: isDraft ? old.problem : name,
        text: old.text,
        notes,
        ...positionAndView,
      };
      const chapters = [{ state, title: UNTITLED }];
      const about = {
        // The browser's history names a draft by its id.
        id: isDraft && !taken ? name : uniqueName(),
        revision: uniqueName(),
        kind: /** @type {Kind} */ (isDraft ? "input" : type),
        name: "",
        label: null,
        restored: true,
        place: { chapter: "0", ...positionAndView },
        usedAt: card?.savedAt ?? Date.now(),
      };
      return { ...gone, ...recordsOf(about, contentOf({ title: UNTITLED, chapters, current: 0 })) };
    });
  }
}
