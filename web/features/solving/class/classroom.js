// Scores several files one after another, and tabulates their faults.

import { signal } from "@preact/signals";
import { text } from "../../../base/language.js";
import { Refusal } from "../../../engine/client.js";
import { readSource } from "../../../engine/files.js";
import { hasCompiler } from "../../../sandbox/cpp.js";
import { SOURCE_FILE } from "../../../workspace/receiving.js";
import { Assessment } from "../assessment/assessment.js";
import { Build } from "../build/build.js";
import { LARGEST_SOURCE_MEGABYTES } from "../build/languages.js";

/** @import { FaultColumn } from "../../../base/generated/bridge.js" */
/** @import { Text } from "../../../base/types.js" */
/** @import { ProblemCalls } from "../../../workspace/parts.js" */

const NOT_SOURCE = text("Not a .cpp or .py file", "不是 .cpp 或 .py 文件");
const TOO_LARGE = text(
  `Larger than ${LARGEST_SOURCE_MEGABYTES} MB`,
  `超过了 ${LARGEST_SOURCE_MEGABYTES} MB`,
);
const UNREADABLE = text("The file could not be read", "无法读取这个文件");
const NO_COMPILER = text("This single file runs only Python", "单文件版只能运行 Python");

/** @param {BeforeUnloadEvent} event */
const askFirst = (event) => {
  event.preventDefault();
  event.returnValue = "unsaved"; // which Chrome 109 needs
};

export class Student {
  assessment = signal(/** @type {Assessment | null} */ (null));
  /** Why the file is not run. */
  obstacle = signal(/** @type {Text | null} */ (null));

  /** @param {File} file */
  constructor(file) {
    this.file = file;
  }

  get scoreboard() {
    return this.assessment.value?.progress.value?.scoreboard ?? null;
  }

  /** Whether the run has come to its own end. */
  get isScored() {
    return this.assessment.value?.state.value === "finished";
  }
}

export class Classroom {
  running = signal(false);
  /** Each column has a cell for each of these students. */
  faults = signal(
    /** @type {{ students: Student[], columns: FaultColumn[] }} */ ({ students: [], columns: [] }),
  );
  /** The fault that is open, by its key, and whose run shows it. */
  chosen = signal(/** @type {{ key: string, student: Student } | null} */ (null));
  #engine;
  #isStopping = false;

  /**
   * Starts at once.
   * @param {ProblemCalls["engine"]} engine
   * @param {string} problem
   * @param {File[]} files
   */
  constructor(engine, problem, files) {
    this.#engine = engine;
    this.problem = problem;
    const byName = new Intl.Collator("zh", { numeric: true });
    this.students = [...files]
      .sort((one, other) => byName.compare(one.name, other.name))
      .map((file) => new Student(file));
    this.run();
  }

  get waiting() {
    return this.students.filter((student) => !(student.isScored || student.obstacle.value));
  }

  /** Scores those that have no score yet, or if there are none, all again. */
  async run() {
    if (this.running.peek()) return;
    this.running.value = true;
    this.#isStopping = false;
    if (!this.waiting.length) {
      for (const student of this.students) student.assessment.value = null;
      this.faults.value = { students: [], columns: [] };
    }
    try {
      for (const student of this.waiting) {
        if (!this.#isStopping) await this.#score(student);
      }
    } finally {
      this.running.value = false;
    }
  }

  stop() {
    this.#isStopping = true;
    for (const { assessment } of this.students) {
      assessment.peek()?.stop();
      assessment.peek()?.build.dispose();
    }
  }

  /** Marks are not stored, and take long to make again. Until this, the page asks before it goes. */
  markSaved() {
    removeEventListener("beforeunload", askFirst);
  }

  /** @param {"en" | "zh"} language */
  csv(language) {
    return this.#engine.call("scoring.csv", this.problem, rowsOf(this.students), language);
  }

  /** @param {Student} student */
  async #score(student) {
    const source = await this.#read(student);
    if (source === null || this.#isStopping) return;
    const language = /\.py$/i.test(student.file.name) ? "python" : "cpp";
    if (language === "cpp" && !hasCompiler) {
      student.obstacle.value = NO_COMPILER;
      return;
    }
    const assessment = new Assessment(new Build(this.problem, source, language), { goal: "score" });
    student.assessment.value = assessment;
    await assessment.ended;
    assessment.build.dispose();
    const students = this.students.filter((each) => each.isScored);
    const columns = await this.#engine.call(
      "scoring.fault_columns",
      this.problem,
      rowsOf(students),
    );
    this.faults.value = { students, columns };
    addEventListener("beforeunload", askFirst);
  }

  /** @param {Student} student */
  async #read({ file, obstacle }) {
    if (!SOURCE_FILE.test(file.name)) obstacle.value = NOT_SOURCE;
    else if (file.size > LARGEST_SOURCE_MEGABYTES * 2 ** 20) obstacle.value = TOO_LARGE;
    if (obstacle.peek()) return null;
    return readSource(this.#engine, file).catch((error) => {
      obstacle.value = error instanceof Refusal ? error.text : UNREADABLE;
      return null;
    });
  }
}

/** @param {Student[]} students */
const rowsOf = (students) =>
  students.map(({ file, scoreboard, isScored }) => ({
    file: file.name,
    scoreboard: isScored ? scoreboard : null,
  }));
