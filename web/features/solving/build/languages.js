import { cppLanguage } from "@codemirror/lang-cpp";
import { pythonLanguage } from "@codemirror/lang-python";
import { syntaxHighlighting } from "@codemirror/language";
import { classHighlighter } from "@lezer/highlight";
import { text } from "../../../base/language.js";
import { changedCpp, changedPython } from "../../../sandbox/changes/programs.js";
import { prepareCpp } from "../../../sandbox/cpp.js";
import { preparePython } from "../../../sandbox/python.js";
import { solvingEngine } from "./engine.js";

/** @typedef {keyof typeof LANGUAGES} SourceLanguage */

export const LARGEST_SOURCE_MEGABYTES = 1;

const COLOURS = syntaxHighlighting(classHighlighter);

export const LANGUAGES = {
  python: {
    extension: "py",
    syntax: [pythonLanguage, COLOURS],
    /** @type {typeof prepareCpp} */
    prepare: (source, options) =>
      preparePython(solvingEngine().call("files.source_bytes", source), options),
    prepareChanged: changedPython,
    fetching: text("Loading Python", "正在加载 Python"),
    compiling: text("Starting Python", "正在启动 Python"),
  },
  cpp: {
    extension: "cpp",
    syntax: [cppLanguage, COLOURS],
    prepare: prepareCpp,
    prepareChanged: changedCpp,
    fetching: text("Downloading the C++ compiler", "正在下载 C++ 编译器"),
    compiling: text("Compiling. The first time is the slowest", "正在编译，第一次会慢一些"),
  },
};
