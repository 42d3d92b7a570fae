// Where a student is in each problem's course. The guide and Find my bug both use it.

import { computed } from "@preact/signals";
import { preference } from "./preferences.js";

/**
 * @typedef {object} CourseMemory
 * @property {number} chapter The one being read, from 0.
 * @property {number} done How many chapters' goals the student's code has met.
 * @property {boolean} isWriting Whether their code is being written for the course.
 * @property {number[]} goals For each chapter, how many groups must pass, from the first.
 */

const stored = preference("course-1");
/** @type {import("@preact/signals").ReadonlySignal<Record<string, Partial<CourseMemory>>>} */
const all = computed(() => JSON.parse(stored.get() ?? "{}"));

/** The part of the guide that was last read. */
export const guidePart = preference("guide-part");

/** @type {(problem: string) => CourseMemory} */
export const courseMemory = (problem) => ({
  chapter: 0,
  done: 0,
  isWriting: false,
  goals: [],
  ...all.value[problem],
});

/** @type {(problem: string, change: Partial<CourseMemory>) => void} */
export const rememberCourse = (problem, change) =>
  stored.set(JSON.stringify({ ...all.peek(), [problem]: { ...all.peek()[problem], ...change } }));
