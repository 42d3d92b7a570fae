import pytest

from frostboard.app.bridge.remarks import review as review_for
from frostboard.checking.remarks import messages, review
from frostboard.problems.ice.problem import PROBLEM as ICE
from tests.checking.solutions import CORRECT


def said(source, language="cpp", log=""):
    """For a source without macros, which is its own preprocessed form."""
    preprocessed = '# 1 "solution.cpp"\n' + source.replace("#include", "#pragma included")
    return [each[:3] for each in review(source, language, log, (), preprocessed)]


@pytest.mark.parametrize(
    ("header", "code", "message"),
    [
        ("cstdio", "#pragma GCC optimize(2)", messages.OPTIMIZE),
        ("cstdio", '__attribute__((aligned(8), optimize("O3"))) void f() {}', messages.OPTIMIZE),
        ("cstdio", '[[gnu::optimize("O3")]] void f() {}', messages.OPTIMIZE),
        ("cstdio", "__attribute__((noinline)) void optimize(int level) {}", None),
        ("cstdio", 'void f() { asm volatile(""); }', messages.no_keyword("asm")),
        ("cstdio", 'void f() { __asm__(""); puts("asm(1)"); }', None),
        ("bits/stdc++.h", "int x1, y1;", messages.bessel_name("y1")),
        ("math.h", "struct P { int a; } j0[9];", messages.bessel_name("j0")),
        ("iostream", "void f() { memset(a, 0, 4); }", messages.missing_header("memset", "cstring")),
        ("cstdio", "int f() { return 2 * sqrt(n); }", messages.missing_header("sqrt", "cmath")),
        ("vector", "void f() { std::sort(a, b); }", messages.missing_header("sort", "algorithm")),
        ("vector", "queue<int> waiting;", messages.missing_header("queue", "queue")),
        ("cstdio", "int x1, y1;", None),
        ("cmath", "struct P { int y1; P() : y1(0) {} }; void f(int y0, int b) { int j1; }", None),
        ("cmath", "template <int y0, int n> struct A {};", None),
        ("cstdio", "int pow(int a, int b); int f() { return pow(2, 3); }", None),
        ("cstdio", "Cell *sort(Cell *a) { return sort(a + 1); }", None),
        ("cstdio", "template <class T> struct queue {}; queue<int> waiting;", None),
        ("cstdio", "int n, set; bool f() { return set < 3 && n > 2; }", None),
        ("list", "void f() { cells.sort(); }", None),
        ("queue", "vector<int> cells;", None),
        ("functional", "void f() { sort(a, b); }", None),
    ],
)
def test_only_what_luogu_surely_refuses_is_refused(header, code, message):
    assert said(f"#include <{header}>\n{code}") == ([("refused", 2, message)] if message else [])


def test_a_warning_of_the_authors_own_is_no_habit():
    assert said("#warning habit:mine", log="solution.cpp:1:2: warning: habit:mine") == []


def test_an_error_inside_the_library_points_at_the_call_once():
    log = """In file included from solution.cpp:1:
/usr/include/comp.h:42:18: error: invalid operands
/usr/include/sort.h:9:8: note: in instantiation of 'std::__sort' requested here
solution.cpp:4:7: note: in instantiation of 'std::sort<A *>' requested here
/usr/include/heap.h:55:7: error: no matching function
solution.cpp:4:7: note: in instantiation of 'std::sort<A *>' requested here
/usr/include/heap.h:73:41: error: no matching function
fatal error: too many errors emitted, stopping now"""
    assert [(line, message.en) for _, line, message in said("", log=log)] == [
        (4, "invalid operands")
    ]


@pytest.mark.parametrize(
    ("log", "line", "words"),
    [
        ("wasm-ld: error: /tmp/solution-6f.o: undefined symbol: solve(int)", 2, "solve(int)"),
        ("wasm-ld: error: libc.a(__main_void.o): undefined symbol: main", None, "no `main`"),
    ],
)
def test_errors_are_explained(log, line, words):
    [(kind, found_line, message)] = said("// solve it\nint solve(int);", log=log)
    assert (kind, found_line) == ("error", line)
    assert words in message.en


@pytest.mark.parametrize(
    ("error", "gloss"),
    [
        ("use of undeclared identifier 'stok'; did you mean 'stock'?", "是不是想写 `stock`"),
        ("expected ';' after expression", "缺少分号"),
        ("expected '}'", "有一个 `{` 没有配对"),
        ("no matching function for call to 'max'", "类型必须相同"),
        ("no matching constructor for initialization of 'Cell'", "`Cell` 的参数"),
        ("SyntaxError: closing parenthesis ']' does not match opening parenthesis '('", "没有配对"),
        ("IndentationError: expected an indented block after 'if' statement", "需要缩进"),
        ("something rare", ""),
    ],
)
def test_a_common_error_gets_chinese_beside_its_own_words(error, gloss):
    [(_, _, message)] = said("", log=f"solution.cpp:1:1: error: {error}")
    assert message.en == error
    assert gloss in message.zh
    assert message.zh.endswith(f"（{error}）" if gloss else error)


@pytest.mark.parametrize(
    ("code", "kind", "message"),
    [
        ('n = input("n? ")', "judge", messages.PROMPT),
        ("def f(cells: List[int]): pass", "refused", messages.early_annotation("List")),
        ("class Node: left: Node = None", "refused", messages.early_annotation("Node")),
    ],
)
def test_a_python_habit_is_named_with_its_line(code, kind, message):
    assert said(f"import os\n{code}\n", "python") == [(kind, 2, message)]


@pytest.mark.parametrize(
    "code",
    [
        'input(); input(""); open(0); open("/dev/stdin")',
        'if os.path.exists("ice.in"):\n    sys.stdin = open("ice.in")',
        "try:\n    import numpy\nexcept ImportError:\n    pass",
        "from fractions import Fraction",
        "from __future__ import annotations\nclass Node:\n    def f(self, o: Node): pass",
        "class Node:\n    def f(self, o: 'Node'):\n        p: Node = o\ndef g(o: Node): pass",
        "from typing import *\ndef f(cells: List[int]): pass",
    ],
)
def test_sound_python_gets_no_remark(code):
    assert said(code, "python") == []


@pytest.mark.parametrize("name", CORRECT)
def test_a_solution_to_the_other_problem_is_named(name):
    solution = CORRECT[name]
    other, message = {
        "ice": ("chess", ICE.vocabulary.if_elsewhere),
        "chess": ("ice", ICE.vocabulary.if_missing),
    }[solution.problem]
    assert review_for(solution.source, solution.language, "", solution.problem) == []
    (remark,) = review_for(solution.source, solution.language, "", other)
    assert (remark.kind, remark.message) == ("problem", message)


@pytest.mark.parametrize(
    ("language", "error", "typed", "meant"),
    [
        ("cpp", "character <U+FF1B> not allowed in an identifier", "；", ";"),
        ("cpp", "unexpected character <U+201C>", "“", '"'),
        ("python", "SyntaxError: invalid character '（' (U+FF08)", "（", "("),
        ("python", "SyntaxError: invalid non-printable character U+3000", "\u3000", " "),
    ],
)
def test_a_character_from_a_chinese_keyboard_is_named(language, error, typed, meant):
    log = f"solution.{'cpp' if language == 'cpp' else 'py'}:1:2: error: {error}"
    assert said(f"a{typed}", language, log) == [("error", 1, messages.wide_character(typed, meant))]


def test_what_is_neither_language_is_named():
    error = "solution.py:1:8: error: SyntaxError: invalid syntax"
    assert said("public class Main {}", "python", error) == [
        ("error", None, messages.OTHER_LANGUAGE)
    ]
    utf16 = "print(1)".encode("utf-16").decode(errors="replace")
    assert said(utf16, "python", error) == [("error", None, messages.NOT_TEXT)]


def test_an_empty_cpp_file_is_a_compile_error():
    assert review_for("", "cpp", "", "ice") == [("error", None, messages.NO_MAIN, None)]
