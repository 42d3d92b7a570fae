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

const note = v.object({
  ...positionSchema.entries,
  start: integer,
  end: integer,
  text: textSchema,
  waiting: v.nullable(string),
});
const notes = v.array(note);
const start = v.optional(note);
const chapter = v.object({
  id: string,
  title: textSchema,
  problem: string,
  text: string,
  notes,
  position: positionSchema,
  view: viewSchema,
  start,
});
const heading = v.partial(chapter, ["text", "notes"]);
const steps = v.array(
  v.union([
    v.object({ place: placeSchema, changes: v.array(v.unknown()), notes, start }),
    v.object({ place: placeSchema, title: textSchema, chapters: v.array(heading) }),
  ]),
);

const grade = v.nullable(v.picklist(["AC", "WA", "RE", "TLE", "MLE", "OLE", "CE"]));
const span = v.tuple([integer, integer]);
const judgement = v.object({
  verdict: v.picklist(["right", "other-reading", "wrong"]),
  headline: textSchema,
  explanation: textSchema,
  notes: v.array(textSchema),
  difference: v.nullable(
    v.object({
      ...v.entriesFromList(["expected", "found"], v.nullable(string)),
      ...v.entriesFromList(["expectedMark", "foundMark"], span),
      line: integer,
    }),
  ),
  rule: v.nullable(v.object({ id: string, title: textSchema, body: textSchema })),
  replay: v.nullable(v.object({ text: string, position: positionSchema })),
});
const example = v.object({
  input: string,
  size: textSchema,
  position: positionSchema,
  judgement,
  note: textSchema,
});
const maybeText = v.nullable(textSchema);

export const markSchema = v.object({
  version: string,
  allowance: v.object({
    seconds: v.nullable(v.number()),
    megabytes: v.number(),
    files: v.nullable(string),
  }),
  limits: textSchema,
  score: v.nullable(integer),
  grade,
  groups: v.array(v.object({ name: textSchema, grade })),
  reason: maybeText,
  warnings: v.array(textSchema),
  faults: v.array(
    v.object({ key: string, title: textSchema, mistake: maybeText, remark: maybeText }),
  ),
  examples: v.array(v.nullable(example)),
});

/** @typedef {v.InferOutput<typeof markSchema>} Mark */
/** @typedef {v.InferOutput<typeof pupil>} Pupil */
const pupil = v.object({ path: string, obstacle: maybeText, mark: v.nullable(markSchema) });

const question = v.object({ chapter: integer, position: positionSchema });
export const answerSchema = v.object({
  ...question.entries,
  mark: v.picklist(["right", "wrong", "skipped"]),
  inputs: string,
});

/** @satisfies {v.GenericSchema<Content>} */
export const contentSchema = v.object({
  title: textSchema,
  chapters: v.pipe(v.array(chapter), v.nonEmpty()),
  undo: steps,
  redo: steps,
  questions: v.optional(v.array(question)),
  replayOf: v.optional(v.object({ id: string, text: string })),
  pupils: v.optional(v.record(string, pupil)),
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
