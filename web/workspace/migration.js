// Turns the records of earlier versions into today's. It runs at each start, since a tab of an
// earlier release may still be writing them. What does not fit its version is left as it is.

import * as v from "valibot";
import { INPUT_TRACK, START } from "../base/types.js";
import { contentOf, isLesson, uniqueName } from "./content.js";
import { plainLesson } from "./document.js";
import { aboutSchema, BODY, CARD, recordsOf } from "./records.js";
import { contentSchema, testSchema, textSchema, viewSchema } from "./schemas.js";
import { versionOf } from "./versions.js";

/** @import { KeptTest } from "../base/generated/bridge.js" */
/** @import { Entry, Kind } from "./records.js" */
/** @import { Store, Writes } from "./storage.js" */

/** @typedef {{ entry?: Entry, gone?: Writes }} Converted */

/**
 * Resolves to the entries that storage had no room for.
 * @param {Store} store
 */
export async function migrate(store) {
  /** @type {Entry[]} */
  const refused = [];
  /** @type {(keys: string[], convert: (stored: unknown[]) => Converted) => Promise<void>} */
  const rewrite = async (keys, convert) => {
    /** @type {Converted} */
    let converted = {};
    const fits = await store.update(keys, (stored) => {
      converted = convert(stored);
      return { ...converted.gone, ...(converted.entry && recordsOf(converted.entry)) };
    });
    if (!fits && converted.entry) refused.push(converted.entry);
  };
  for (const key of await store.keys("")) {
    const [, type, name] = /^(draft|solution|output):(.*)$/.exec(key) ?? [];
    const keys = [key, `draft-card:${name}`, CARD + name];
    if (type) await rewrite(keys, (stored) => fromVersion1(type, name, stored));
  }
  for (const card of await store.read(await store.keys(CARD))) {
    if (card?.version !== 2) continue;
    await rewrite([CARD + card.id, BODY + card.id], ([card, body]) => {
      const { success, output } = v.safeParse(entryOfVersion2, { card, body });
      return success ? { entry: output } : {};
    });
  }
  return refused;
}

const note1 = v.object({
  ...v.entriesFromList(["start", "end", "stage"], v.number()),
  text: textSchema,
});
const body1 = v.object({
  version: v.literal(1),
  problem: v.optional(v.string()),
  text: v.string(),
  notes: v.optional(v.array(note1), []),
});
const card1 = v.object({
  position: v.object({ track: v.string(), step: v.number(), stage: v.number() }),
  view: viewSchema,
  savedAt: v.number(),
});

/** @type {<Rest>(record: Rest & { stage: number }) => Omit<Rest, "stage"> & { substep: number }} */
const withSubstep = ({ stage, ...rest }) => ({ ...rest, substep: stage });

/**
 * @param {string} type
 * @param {string} name A draft's id, or else the problem.
 * @param {unknown[]} stored Its body, its card, and any later card that has taken the id.
 * @returns {Converted}
 */
function fromVersion1(type, name, [body, oldCard, taken]) {
  const { success, output: old } = v.safeParse(body1, body);
  if (!success) return {};
  const gone = { [`${type}:${name}`]: undefined, [`draft-card:${name}`]: undefined };
  if (!old.text && !old.notes.length) return { gone };
  const card = v.is(card1, oldCard) ? oldCard : null;
  const opening = { position: card ? withSubstep(card.position) : START, view: card?.view ?? {} };
  const onItsCommand = { track: INPUT_TRACK, step: 0, waiting: null };
  const notes = old.notes.map((note) => ({ ...withSubstep(note), ...onItsCommand }));
  const state = { problem: old.problem ?? name, text: old.text, notes, ...opening };
  const about = {
    // The browser's history names a draft by its id.
    id: type === "draft" && !taken ? name : uniqueName(),
    revision: uniqueName(),
    kind: /** @type {Kind} */ (type === "draft" ? "input" : type),
    name: "",
    label: null,
    restored: true,
    place: { chapter: "0", ...opening },
    usedAt: card?.savedAt ?? Date.now(),
  };
  return { gone, entry: { about, content: contentOf(plainLesson(state)), tests: [] } };
}

/** @type {Record<string, Pick<KeptTest, "standing"> & Partial<KeptTest>>} */
const STANDINGS_2 = {
  new: { standing: "failing", isNew: true },
  returned: { standing: "failing", isNew: true },
  remains: { standing: "failing" },
  // It last failed in another way than its fault says, so only a new run can tell how it stands.
  changed: { standing: "failing", version: "" },
  fixed: { standing: "fixed" },
  passes: { standing: "passing" },
  untried: { standing: "passing", version: "" },
};
const test2 = v.object({
  ...v.omit(testSchema, ["isNew", "version"]).entries,
  standing: v.picklist(Object.keys(STANDINGS_2)),
  source: v.number(),
});
const tests2 = v.pipe(
  v.object({ sources: v.array(v.string()), list: v.array(test2) }),
  v.check(({ sources, list }) => list.every(({ source }) => source in sources)),
  v.transform(({ sources, list }) =>
    list.map(({ source, ...test }) => ({
      ...test,
      isNew: false,
      version: versionOf(sources[source]),
      ...STANDINGS_2[test.standing],
    })),
  ),
);

/** @type {v.GenericSchema<unknown, Entry>} In version 2, the tests were part of the content. */
export const entryOfVersion2 = v.pipe(
  v.object({
    card: aboutSchema,
    body: v.object({
      version: v.literal(2),
      content: v.object({ ...contentSchema.entries, tests: v.optional(tests2) }),
    }),
  }),
  v.transform(({ card, body }) => {
    const { tests = [], ...content } = body.content;
    // A lesson could have both a name and a title. The name wins, unless it came from a chapter.
    const { name } = card;
    if (!name || !isLesson(content) || content.chapters.some(({ title }) => title.en === name)) {
      return { about: card, content, tests };
    }
    const about = { ...card, label: content.title };
    return { about, content: { ...content, title: { en: name, zh: name } }, tests };
  }),
);
