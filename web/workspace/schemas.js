// The parts of stored records. Whatever is read from storage or from a backup is checked first.

import * as v from "valibot";

/** @import { KeptFault, KeptTest } from "../base/generated/bridge.js" */
/** @import { Content } from "./content.js" */

const string = v.string();
const boolean = v.boolean();
const integer = v.pipe(v.number(), v.integer());

export const textSchema = v.object({ en: string, zh: string });
export const positionSchema = v.object({ track: string, step: integer, substep: integer });
/** A view checks each value that it reads. */
export const viewSchema = v.record(string, v.any());

export const placeSchema = v.object({
  chapter: string,
  position: positionSchema,
  view: viewSchema,
  selection: v.optional(v.tuple([integer, integer])),
});

const notes = v.array(
  v.object({
    ...positionSchema.entries,
    start: integer,
    end: integer,
    text: textSchema,
    waiting: v.nullable(string),
  }),
);
const chapter = v.object({
  id: string,
  title: textSchema,
  problem: string,
  text: string,
  notes,
  position: positionSchema,
  view: viewSchema,
});
const heading = v.partial(chapter, ["text", "notes"]);
const steps = v.array(
  v.union([
    v.object({ place: placeSchema, changes: v.array(v.unknown()), notes }),
    v.object({ place: placeSchema, title: textSchema, chapters: v.array(heading) }),
  ]),
);

/** @satisfies {v.GenericSchema<Content>} */
export const contentSchema = v.object({
  title: textSchema,
  chapters: v.pipe(v.array(chapter), v.nonEmpty()),
  undo: steps,
  redo: steps,
  replayOf: v.optional(v.object({ id: string, text: string })),
});

const fault = v.object({
  // Any string is taken, so that a kind that was dropped does not cost the user their tests.
  kind: /** @type {v.GenericSchema<KeptFault["kind"]>} */ (string),
  title: textSchema,
  hint: textSchema,
  position: positionSchema,
  signature: v.object({ symptom: string, trap: v.nullable(string), isShrunk: boolean }),
  isMinor: boolean,
});

/** @satisfies {v.GenericSchema<KeptTest>} */
export const testSchema = v.object({
  id: string,
  input: string,
  size: textSchema,
  isPinned: boolean,
  standing: v.picklist(["failing", "fixed", "passing"]),
  isNew: boolean,
  version: string,
  fault: v.nullable(fault),
});
