// The standard streams of one C++ run, and the folder that it runs in.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, wasi } from "@bjorn3/browser_wasi_shim";
import { Output } from "./output.js";
import { stackOf } from "./undefined-behaviour.js";

/** @import { Limits, TracedWarning } from "./types.js" */
/** @typedef {{ input?: string, output?: string }} Names Of the files with the test and the answer. */

const KEPT_ERROR_BYTES = 300;

export class Folder extends PreopenDirectory {
  errors = new Output(KEPT_ERROR_BYTES);
  #input;
  #limits;
  #lent;
  #recorder;
  #stdin;
  #stdout;
  /** @type {Map<string, { stack: number[], written?: Output }>} The files that are no judge's. */
  #others = new Map();

  /**
   * @param {string} input
   * @param {Limits} limits
   * @param {Names} lent Files that stand for the judge's, so that the search can go on.
   * @param {import("./record/recorder.js").Recorder} [recorder]
   */
  constructor(input, limits, lent, recorder) {
    super(".", new Map());
    this.#input = new File(new TextEncoder().encode(input));
    this.#limits = limits;
    this.#lent = lent;
    this.#recorder = recorder;
    this.output = new Output(limits.outputBytes);
    this.#stdin = new OpenFile(limits.files ? new File([]) : this.#input);
    this.#stdout = limits.files ? new Output(limits.outputBytes) : this.output;
    /** @type {import("@bjorn3/browser_wasi_shim").Fd[]} */
    this.descriptors = [this.#stdin, this.#writing(this.#stdout), this.#writing(this.errors), this];
  }

  get isFull() {
    const others = [...this.#others.values()].map(({ written }) => written);
    return [this.output, this.#stdout, ...others].some((each) => each?.overflowed);
  }

  /**
   * @override
   * @param {Parameters<PreopenDirectory["path_open"]>} parameters
   */
  path_open(...[, path, flags]) {
    const [name, { files, outputBytes }] = [path.replace(/^\.\//, ""), this.#limits];
    /** @type {Record<string, Output>} */
    const outputs = { "dev/stdout": this.#stdout, "dev/stderr": this.errors };
    if (files) outputs[`${files}.out`] = this.output;
    if (name === "dev/stdin") return { ret: 0, fd_obj: this.#stdin };
    if (Object.hasOwn(outputs, name)) return { ret: 0, fd_obj: this.#writing(outputs[name]) };

    const isWritten = flags & wasi.OFLAGS_CREAT;
    const written = name === this.#lent.output ? this.output : new Output(outputBytes);
    const isGiven = files && name === `${files}.in`;
    const known = this.#others.get(name)?.written;
    if (isWritten) this.#others.set(name, { stack: stackOf(), written });
    else if (!isGiven && !known) this.#others.set(name, { stack: stackOf() });
    if (isWritten) return { ret: 0, fd_obj: this.#writing(written) };
    if (known)
      return { ret: 0, fd_obj: new OpenFile(new File(new TextEncoder().encode(known.text))) };
    if (!isGiven && name !== this.#lent.input) return { ret: wasi.ERRNO_NOENT, fd_obj: null };
    const opened = new OpenFile(this.#input);
    if (isGiven) this.#stdin = opened;
    return { ret: 0, fd_obj: opened };
  }

  /**
   * The files that it used in place of the judge's input or output. Others do no harm.
   * @param {boolean} hasFinished Otherwise its answer may still have been in a buffer.
   */
  review(hasFinished) {
    /** @type {Names} */
    const wanted = {};
    /** @type {TracedWarning[]} */
    const misuses = [];
    for (const [name, { stack, written }] of this.#others) {
      const isAnswer =
        written === this.output || (hasFinished && written?.text && !this.output.text);
      if (written ? !isAnswer : this.#stdin.file_pos > 0) continue;
      wanted[written ? "output" : "input"] ??= name;
      misuses.push({ kind: "file", line: null, detail: name, stack });
    }
    const missedInput = this.#limits.files && this.#stdin.file !== this.#input && !misuses.length;
    if ((this.#stdout.text || missedInput) && !this.output.text) {
      misuses.push({ kind: "no-file", line: null, detail: "" });
    }
    return { wanted, misuses };
  }

  /** @param {Output} output */
  #writing(output) {
    const stream = output === this.output ? 1 : output === this.errors ? 2 : 0;
    return new WrittenFile((bytes) => {
      output.write(bytes);
      if (stream && !output.overflowed) this.#recorder?.print(stream, bytes);
    });
  }
}

/** The C library would flush each line to a terminal. */
class WrittenFile extends ConsoleStdout {
  /** @override */
  fd_fdstat_get() {
    return new OpenFile(new File([])).fd_fdstat_get();
  }
}
