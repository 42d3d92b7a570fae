"""The words of the remarks. `Backticks` mark code."""

from frostboard.core.messages import Text

_USE_COMMAND_LINE = Text(
    "To test it as it is, use `frostboard stress` on the command line.",
    "想原样运行，请在命令行使用 `frostboard stress`。",
)

NOT_TEXT = Text(
    "This is not UTF-8 source code: it may be a compiled program, or saved as UTF-16. "
    "Open the source file, saved as UTF-8.",
    "这不是 UTF-8 源代码，可能是编译好的程序，或是以 UTF-16 保存的文件。"
    "请打开以 UTF-8 保存的源文件。",
)
OTHER_LANGUAGE = (
    Text("The page runs only Python and C++.", "网页只能运行 Python 和 C++。") + _USE_COMMAND_LINE
)
NOT_UTF8 = Text(
    "Python reads a source as UTF-8, and this line is not. Save the file as UTF-8, or make its "
    "first line `# coding: gbk`.",
    "Python 按 UTF-8 读取源代码，而这一行不是 UTF-8。请把文件另存为 UTF-8，"
    "或在第一行写上 `# coding: gbk`。",
)
NO_MAIN = Text("There is no `main` function.", "没有找到 `main` 函数。")
TOO_LARGE = (
    Text(
        "The global arrays are larger than the 2 GB that the browser can give a program.",
        "全局数组超过了浏览器能给程序的 2 GB。",
    )
    + _USE_COMMAND_LINE
)
OPTIMIZE = Text(
    "Luogu refuses the `optimize` pragma and attribute. Remove it: `-O2` is on by default.",
    "洛谷不允许用 `optimize` 编译指令或属性手动开优化，请删掉。洛谷默认已开启 `-O2`。",
)
NARROW = (
    Text(
        "This line mixes `long` or `size_t` with a type that has only 32 bits in the browser. "
        "Cast both to `long long`.",
        "这一行把 `long` 或 `size_t` 与浏览器里只有 32 位的类型混用了，"
        "请把两边都转成 `long long`。",
    )
    + _USE_COMMAND_LINE
)
UNSEQUENCED = Text(
    "This changes a variable and uses it again in one expression, so the result is up to the "
    "compiler. Split it into two statements.",
    "同一个表达式里既修改又使用了同一个变量，结果取决于编译器。请拆成两条语句。",
)
PROMPT = Text(
    "`input` prints its prompt, and the judge takes that for part of your output.",
    "`input` 会输出提示文字，评测机会把它当成你的输出。",
)
# By the kind of a run's warning.
NOT_JUDGED = {
    "numpy": Text(
        "Luogu has `numpy`, and this Python has not. Use `frostboard judge` where it is installed.",
        "洛谷有 `numpy`，这里的 Python 没有。请在装有它的电脑上使用 `frostboard judge`。",
    ),
    "deep": Text(
        "The program ran out of stack, and a judge's stack may be deeper than this one.",
        "程序栈溢出了，而评测机的栈可能比这里的深。",
    ),
    "exception": Text(
        "An exception is thrown inside a `try`, and the browser cannot catch one.",
        "这里在 `try` 中抛出了异常，而浏览器无法捕获异常。",
    )
    + _USE_COMMAND_LINE,
    "format": Text(
        "The format asks for a kind of value that is not given, such as `%d` for a `double`. "
        "What a judge makes of that is chance.",
        "格式与参数对不上（例如用 `%d` 对应 `double`），在评测机上的结果是不确定的。",
    ),
    "scan-too-wide": Text(
        "The format is wider than its variable, as `%lld` is for an `int`. At a judge that "
        "overwrites whatever lies next to it.",
        "格式比变量宽（例如用 `%lld` 读 `int`），在评测机上会改写相邻的内存，结果不确定。",
    ),
    "scan-half": Text(
        "`%d` fills only half of a `long long`, and a judge leaves any value in the other half. "
        "Write `%lld`.",
        "`%d` 只会写入 `long long` 的一半，另一半在评测机上是不确定的值。请改用 `%lld`。",
    ),
    "system": Text(
        "This calls on the operating system, and what a judge makes of that cannot be known here.",
        "这里调用了操作系统，评测机会怎样处理，在这里无法确定。",
    ),
}
FAILS_AT_JUDGE = {
    "file": Text(
        "The judge neither supplies nor reads the file that is opened here. For Luogu, use "
        "standard input and output, or put this under `#ifndef ONLINE_JUDGE`.",
        "评测机既不提供也不读取这里打开的文件。提交到洛谷请用标准输入输出，"
        "或把这句放进 `#ifndef ONLINE_JUDGE`。",
    ),
    "no-return": Text(
        "This function reaches its end without a `return`. With `-O2`, as at a judge, it then "
        "crashes or hangs. Return a value, or make it `void`.",
        "这个函数执行到了末尾，却没有 `return`。评测机开启 `-O2` 后会因此崩溃或死循环。"
        "请补上返回值，或改成 `void`。",
    ),
    "I64": Text(
        "`%I64d` works only on Windows. Write `%lld`.",
        "`%I64d` 只在 Windows 上有效，请改用 `%lld`。",
    ),
    "mixed-input": Text(
        "After this line, `cin` and `scanf` or `getchar` take input away from each other. "
        "Use only one of them.",
        "关闭同步后，`cin` 与 `scanf`、`getchar` 会互相抢走输入。请只用其中一种。",
    ),
    "mixed-output": Text(
        "After this line, what `cout` prints overtakes what `printf` or `puts` printed before. "
        "Use only one of them.",
        "关闭同步后，`cout` 的输出会跑到先前 `printf`、`puts` 的输出前面。请只用其中一种。",
    ),
    "no-file": Text(
        "The tests are set to use files, but the program uses standard input and output.",
        "当前设置为文件输入输出，但程序用的是标准输入输出。",
    ),
}
# By the name in the warnings of web/sandbox/include/.
REFUSED = {
    "gets": Text(
        "`gets` does not compile since C++14, and keeps the `\\r` of Windows data. "
        "Read with `scanf` or `cin`.",
        "从 C++14 起 `gets` 无法通过编译，而且会读入 Windows 数据里的 `\\r`。"
        "请改用 `scanf` 或 `cin`。",
    ),
    "windows": Text(
        "This header exists only on Windows, so it does not compile on a judge. Remove it.",
        "这个头文件只有 Windows 才有，在评测机上无法通过编译，请删掉。",
    ),
}


def no_keyword(word: str) -> Text:
    return Text(
        f"Luogu compiles with `-fno-asm`, so there is no `{word}`.",
        f"洛谷编译时加了 `-fno-asm`，不能使用 `{word}`。",
    )


def wide_character(typed: str, meant: str) -> Text:
    if meant == " ":
        return Text(
            "This line has a full-width or no-break space. Type an ordinary space there.",
            "这一行有全角空格或不换行空格，请改成普通空格。",
        )
    return Text(
        f"`{typed}` is a full-width character. Type `{meant}` there.",
        f"`{typed}` 是中文全角字符，请改成英文的 `{meant}`。",
    )


def bessel_name(name: str) -> Text:
    return Text(
        f"`{name}` is a function of `<cmath>` on Linux, so it cannot name a global. Rename it.",
        f"在 Linux 上 `{name}` 是 `<cmath>` 里的函数，全局变量不能叫这个名字，请改名。",
    )


def missing_header(name: str, header: str) -> Text:
    return Text(
        f"With g++, `{name}` needs `#include <{header}>`.",
        f"用 g++ 编译时，`{name}` 需要 `#include <{header}>`。",
    )


def newer_python(said: str) -> Text:
    return Text(
        f"Luogu has Python 3.13, where this is a syntax error: {said}.",
        f"洛谷用的是 Python 3.13，这种写法在那里是语法错误：{said}。",
    )


def early_annotation(name: str) -> Text:
    return Text(
        f"`{name}` is not defined yet at this annotation, so Luogu's Python 3.13 stops here. "
        "Put the annotation in quotes.",
        f"执行到这个类型注解时 `{name}` 还没有定义，洛谷的 Python 3.13 会在这里报错。"
        "请给注解加上引号。",
    )


def unset_variable(name: str) -> Text:
    return Text(
        f"`{name}` can be read before it is given a value. A judge gives it any value.",
        f"`{name}` 可能还没赋值就被读取，在评测机上它的值是不确定的。",
    )


def gcc_only(said: str) -> Text:
    return (
        Text(
            f"The browser has Clang, which lacks this feature of GCC: {said}.",
            f"浏览器里的编译器是 Clang，不支持 GCC 的这项功能：{said}。",
        )
        + _USE_COMMAND_LINE
    )
