// The solution, the output and the class that are open for each problem. They are documents like
// any other.

import { computed } from "@preact/signals";
import { toast } from "../base/toasts.js";
import { OpenClass } from "./classes.js";
import { DocumentEditor } from "./document-editor.js";
import { createView } from "./editor-view.js";
import { keptTestsOf } from "./kept-tests.js";
import { Library } from "./library.js";
import { inSession, noStore } from "./storage.js";

/** @import { Kind } from "./records.js" */

/** The editor of a solution or an output. */
export class SolutionEditor extends DocumentEditor {
  /** Resolves once the document of the last visit is open. */
  restored = Promise.resolve();
  isReadOnly = false;
  tests = keptTestsOf(this);
  /** Changes when another solution is opened, and with nothing else. */
  documentId = computed(() => this.opened.value.key);
}

export class SolutionEditors {
  #library;
  #busyWith;
  /** @type {Map<string, SolutionEditor>} */
  #editors = new Map();
  /** @type {Record<string, OpenClass>} */
  #classes = {};

  /**
   * @param {Library} library
   * @param {(work: Promise<void>) => Promise<void>} busyWith
   */
  constructor(library, busyWith) {
    this.#library = library;
    this.#busyWith = busyWith;
  }

  /**
   * @param {Kind} kind
   * @param {string} problem
   */
  get(kind, problem) {
    const key = `frostboard-${kind}-${problem}`;
    const made = this.#editors.get(key) ?? this.#create(kind, problem, key);
    this.#editors.set(key, made);
    return made;
  }

  /** @param {string} problem */
  classOf(problem) {
    this.#classes[problem] ??= new OpenClass(this.#library, problem, this.#busyWith);
    return this.#classes[problem];
  }

  /** @param {(id: string) => boolean} isDeleted */
  close(isDeleted) {
    for (const editor of this.#editors.values()) {
      if (isDeleted(editor.document.id)) editor.close(editor.document.chapter.problem);
    }
    for (const each of Object.values(this.#classes)) {
      if (each.document && isDeleted(each.document.id)) each.open(null);
    }
  }

  /**
   * @param {Kind} kind
   * @param {string} problem
   * @param {string} key Under which this tab remembers its own document across a reload.
   * @returns {SolutionEditor}
   */
  #create(kind, problem, key) {
    const remember = () => void inSession((session) => session.setItem(key, editor.document.id));
    const editor = new SolutionEditor(this.#library, kind, problem, {
      createView,
      saving: (saving) => this.#busyWith(saving.then(remember)),
      moved: remember,
    });
    const restore = async () => {
      const document =
        (await this.#library.load(inSession((session) => session.getItem(key)) ?? "")) ??
        (await this.#library.latest(kind, (id) => id === problem));
      if (document && editor.document.isStandIn) editor.open(document);
    };
    editor.restored = restore();
    return editor;
  }
}

/**
 * Opens code of ours to be edited: always as another document, however like the open one it is.
 * @param {DocumentEditor} editor
 * @param {string} source
 * @param {import("../base/types.js").Text} label
 */
export function openBesideOwn(editor, source, label) {
  if (!editor.document.isEmpty && editor.text() !== source) {
    toast({
      en: "Your earlier code is kept, under More > Recent work.",
      zh: "之前的代码已保存，在“更多 > 最近的草稿”里可以找回。",
    });
  }
  editor.openText(source, { label });
}

/**
 * @param {string} problem
 * @param {string} source One of ours, which is not kept.
 */
export function readOnlyEditor(problem, source) {
  const editor = new SolutionEditor(new Library(noStore), "solution", problem, {
    createView,
    saving() {},
  });
  editor.paste(source);
  editor.isReadOnly = true;
  return editor;
}
