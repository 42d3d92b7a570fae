// Takes a class's files, and marks them one after another. Each mark is saved as it is made.

import { computed, effect, signal } from "@preact/signals";
import { text } from "../../../base/language.js";
import { hasCompiler } from "../../../sandbox/cpp.js";
import { sameValue } from "../../../workspace/content.js";
import { pathOf } from "../../../workspace/receiving.js";
import { Assessment } from "../assessment/assessment.js";
import { allowance, dropOfferedFiles } from "../build/allowance.js";
import { Build } from "../build/build.js";
import { explainFailure } from "../build/failures.js";

/** @import { FaultLabel } from "../../../base/generated/bridge.js" */
/** @import { Text } from "../../../base/types.js" */
/** @import { OpenClass, Row } from "../../../workspace/classes.js" */
/** @import { ProblemCalls } from "../../../workspace/parts.js" */

const UNREADABLE = text("The file could not be read.", "无法读取这个文件。");
const NO_COMPILER = text("This single file runs only Python.", "单文件版只能运行 Python。");

export class Classroom {
  /** Whether files are being read or marked. */
  running = computed(() => this.#isMarking.value || this.#arrivals.value > 0);
  current = signal(/** @type {{ id: string, assessment: Assessment } | null} */ (null));
  /** By row: why the latest try gave no mark, when that is no fault of the file. */
  troubles = signal(/** @type {Record<string, Text>} */ ({}));
  /** What became of the latest files. */
  notice = signal(/** @type {{ tone: "info" | "bad", message: Text } | null} */ (null));
  columns = signal(/** @type {FaultLabel[]} */ ([]));
  /** The fault that is open, and the row whose run shows it. */
  chosen = signal(/** @type {{ key: string, id: string } | null} */ (null));
  /** A row keeps its old mark until it has a new one. */
  waiting = computed(() =>
    this.saved.rows.value.filter(
      (row) =>
        !row.obstacle && (!row.mark || hasOtherLimits(row) || this.#again.value.has(row.mark)),
    ),
  );
  #engine;
  #isMarking = signal(false);
  #arrivals = signal(0);
  #reading = Promise.resolve();
  #again = signal(/** @type {Set<Row["mark"]>} */ (new Set()));
  #isStopping = false;
  #stops = 0;

  /**
   * @param {ProblemCalls["engine"]} engine
   * @param {OpenClass} saved
   */
  constructor(engine, saved) {
    this.#engine = engine;
    this.saved = saved;
    computed(() => saved.content.value && saved.document?.key).subscribe(() => this.#arrive());
    effect(() => {
      const rows = saved.rows.value;
      if (!rows.length) return;
      // If Python cannot answer, the table shows its marks without the list of faults.
      engine.call("scoring.fault_columns", rows.map(studentOf)).then((columns) => {
        if (rows === saved.rows.peek()) this.columns.value = columns;
      }, console.warn);
    });
  }

  get isInUse() {
    return Boolean(this.saved.content.value || this.notice.value || this.running.value);
  }

  /** @param {File[]} files They join the open class, or begin one. */
  receive(files) {
    dropOfferedFiles();
    const stops = this.#stops;
    this.#arrivals.value++;
    this.#reading = this.#reading.then(async () => {
      try {
        await this.#add(files);
        if (stops === this.#stops) this.run();
      } catch (error) {
        this.notice.value = { tone: "bad", message: explainFailure(error) };
      }
      this.#arrivals.value--;
    });
  }

  runAgain() {
    this.#again.value = new Set(this.saved.rows.peek().map(({ mark }) => mark));
    this.run();
  }

  /** Marks the rows that wait, and those that join them meanwhile. */
  async run() {
    this.#isStopping = false;
    this.troubles.value = {};
    if (this.#isMarking.peek()) return;
    this.#isMarking.value = true;
    while (!this.#isStopping) {
      const row = this.waiting.peek().find(({ id }) => !this.troubles.peek()[id]);
      if (!row) break;
      const trouble = await this.#mark(row).catch(explainFailure);
      if (trouble) this.troubles.value = { ...this.troubles.peek(), [row.id]: trouble };
    }
    this.current.value = null;
    this.#isMarking.value = false;
  }

  /** Files that are still being read join the table, and wait. */
  stop() {
    this.#stops++;
    this.#halt();
  }

  close() {
    this.saved.open(null);
    this.notice.value = null;
  }

  #halt() {
    this.#isStopping = true;
    const assessment = this.current.peek()?.assessment;
    assessment?.stop();
    assessment?.build.dispose();
  }

  /** @param {"en" | "zh"} language */
  csv(language) {
    const { problem, rows } = this.saved;
    return this.#engine.call("scoring.csv", problem, rows.peek().map(studentOf), language);
  }

  /** Another class is open, or none. It goes on under the limits of its own marks. */
  #arrive() {
    this.#halt();
    this.notice.value = null;
    this.columns.value = [];
    const mark = this.saved.rows.peek().find((row) => row.mark)?.mark;
    if (mark) allowance.value = mark.allowance;
  }

  /** @param {File[]} given */
  async #add(given) {
    const [engine, { saved }, paths] = [this.#engine, this, given.map(pathOf)];
    const files = [];
    for (const [at, size] of (await engine.call("scoring.bytes_wanted", paths)).entries()) {
      const [path, data] = [
        paths[at],
        await given[at]
          .slice(0, size)
          .arrayBuffer()
          .catch(() => null),
      ];
      if (data) files.push(...(await engine.call("scoring.unpack", new Uint8Array(data), path)));
      else files.push({ path, source: "", obstacle: UNREADABLE, name: "" });
    }
    await saved.restored;
    const earlier = saved.rows
      .peek()
      .map(({ path, obstacle, name }) => ({ path, source: "", obstacle, name }));
    const rows = await engine.call(
      "scoring.name_rows",
      files,
      saved.problem,
      allowance.peek().files,
      earlier,
    );
    const [folder, inside] = rows[0].path.split("/");
    const change = saved.add(rows, inside ? text(folder, folder) : text("A class", "全班作业"));
    this.notice.value = earlier.length ? { tone: "info", message: inWords(change) } : null;
  }

  /**
   * Resolves to the trouble, if there is one. Nothing of the run is held but its mark.
   * @param {Row} row
   */
  async #mark({ id, path, source }) {
    const language = await this.#engine.call("scoring.language_of", path);
    if (!language || (language === "cpp" && !hasCompiler)) return NO_COMPILER;
    if (this.#isStopping) return null;
    const build = new Build(this.saved.problem, source, language);
    const assessment = new Assessment(build, { goal: "score" });
    this.current.value = { id, assessment };
    await assessment.ended;
    build.dispose();
    const mark = assessment.state.peek() === "finished" && assessment.progress.peek()?.mark;
    if (mark) this.saved.setMark(id, mark);
    return assessment.failure.peek();
  }
}

/** @param {Row} row */
export const hasOtherLimits = ({ mark }) =>
  mark !== null && !sameValue(mark.allowance, allowance.value);

/** @param {Row} row */
const studentOf = ({ name, mark }) => ({
  name,
  score: mark?.score ?? null,
  grade: mark?.grade ?? null,
  grades: mark?.groups.map(({ grade }) => grade) ?? [],
  faults: mark?.faults ?? [],
});

/** @param {ReturnType<OpenClass["add"]>} change */
function inWords({ added, replaced }) {
  if (!replaced.length) {
    return added.length
      ? text(`Added to this class: ${added.join(", ")}.`, `已加入本班：${added.join("、")}。`)
      : text("The class has these files already.", "这些文件已经在表里了。");
  }
  return text(
    `Replaced: ${replaced.join(", ")}.${added.length ? ` Added: ${added.join(", ")}.` : ""}`,
    `已替换：${replaced.join("、")}。${added.length ? `已加入：${added.join("、")}。` : ""}`,
  );
}
