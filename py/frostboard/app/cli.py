"""The `frostboard` command.

Each command imports what it needs when it runs, so that solving an input starts quickly.
"""

import argparse
import sys
from collections.abc import Sequence

from frostboard import link
from frostboard.app.registry import PROBLEMS, generate, pack, solve
from frostboard.app.streams import forgiving_streams
from frostboard.app.system_errors import describe
from frostboard.core.errors import FrostboardError
from frostboard.core.messages import Text
from frostboard.core.tokens import read_file

BAD_INPUT = 2
INTERRUPTED = 130
SENDABLE_LINK_CHARACTERS = 8000


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    with forgiving_streams():
        arguments = _parse(list(sys.argv[1:] if argv is None else argv))
        try:
            status: int = arguments.run(arguments)
        except FrostboardError as error:
            _tell(error.message, arguments)
            return BAD_INPUT
        except OSError as error:
            _tell(describe(error), arguments)
            return BAD_INPUT
        except KeyboardInterrupt:
            return INTERRUPTED
        return status


def _parse(argv: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="frostboard",
        description=" and ".join(listing.title for listing in PROBLEMS.values()) + ".",
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(
        name: str, run: object, summary: str, *, problem: bool = False
    ) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=summary, description=summary)
        command.set_defaults(run=run)
        command.add_argument("--lang", choices=("en", "zh"), default="en", help="for messages")
        if problem:
            command.add_argument("problem", choices=PROBLEMS)
        return command

    def add_file(command: argparse.ArgumentParser) -> None:
        command.add_argument("file", nargs="?", default="-", help="default: standard input")

    for problem_id, listing in PROBLEMS.items():
        solver = add(problem_id, _solve, f"print the judge's output for {listing.an_input}")
        solver.set_defaults(problem=problem_id)
        for flag, summary in listing.flags.items():
            solver.add_argument(f"--{flag}", action="store_true", help=summary)
        add_file(solver)

    generator = add("generate", _generate, "print a seeded input", problem=True)
    generator.add_argument("--family", help="the kind of input; a wrong name lists them")
    generator.add_argument("--size", type=int)
    generator.add_argument("--seed", type=int, default=1)

    linker = add("link", _link, "print a link that opens an input", problem=True)
    add_file(linker)
    linker.add_argument("--step", type=_natural, default=0, help="commands applied on opening")
    linker.add_argument("--base", metavar="URL", help="the site; default: `frostboard serve`")

    check = add("check", _check, "judge an output and explain its first mistake", problem=True)
    check.add_argument("input")
    check.add_argument("output")

    stress = add(
        "stress", _stress, "find and shrink an input that a program gets wrong", problem=True
    )
    choices = ",".join(PROBLEMS)
    stress.usage = (
        f"frostboard stress {{{choices}}} [--seconds T] [--out FILE] "
        "(--source FILE | -- COMMAND...)"
    )
    stress.add_argument("--source", metavar="FILE", help="a .cpp or .py file to build and test")
    stress.add_argument(
        "--seconds",
        type=_duration,
        metavar="T",
        help="search for this long, in place of a fixed set of inputs",
    )
    stress.add_argument("--out", metavar="FILE", help="save the first shrunk input")

    judge = add("judge", _judge, "score source files on the test set", problem=True)
    judge.add_argument(
        "paths", nargs="+", metavar="PATH", help="a .cpp or .py file, a folder or a ZIP"
    )
    judge.add_argument("--csv", action="store_true", help="print a row for each file")
    judge.add_argument("--out", metavar="FILE", help="write that CSV for a spreadsheet")
    judge.add_argument(
        "--time", type=_duration, metavar="T", help="CPU seconds a test; default: by the machine"
    )
    judge.add_argument("--memory", type=_megabytes, metavar="MB", help="default: 256")
    judge.add_argument(
        "--files",
        type=_file_stem,
        dest="stem",
        metavar="NAME",
        help="programs read NAME.in and write NAME.out",
    )

    packer = add("pack", _pack, "write the test set as a ZIP for Luogu and Hydro", problem=True)
    packer.add_argument("out", metavar="OUT.zip")

    serve = add("serve", _serve, "serve the page")
    serve.add_argument("--port", type=_port, default=8000)
    serve.add_argument("--lan", action="store_true", help="open it to the local network")

    add("export", _export, "write the page to a folder").add_argument("directory")

    if argv[:1] == ["stress"]:
        split = argv.index("--") if "--" in argv else len(argv)
        arguments = parser.parse_args(argv[:split], argparse.Namespace(program=argv[split + 1 :]))
        if bool(arguments.program) == bool(arguments.source):
            stress.error("name the program to test either with --source or after --")
        return arguments
    for name, command in (("link", linker), ("judge", judge)):
        if argv[:1] == [name]:
            # Plain parsing would not find a further FILE that follows an option.
            return command.parse_intermixed_args(argv[1:])
    return parser.parse_args(argv)


def _natural(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"expected a whole number from 0 up, found {text!r}")
    return int(text)


def _port(text: str) -> int:
    if (port := _natural(text)) >= 2**16:
        raise argparse.ArgumentTypeError(f"expected a port up to 65535, found {text!r}")
    return port


def _megabytes(text: str) -> int:
    if not (megabytes := _natural(text)):
        raise argparse.ArgumentTypeError(f"expected a positive number of MB, found {text!r}")
    return megabytes


def _file_stem(text: str) -> str:
    if not text.replace("_", "").replace("-", "").isalnum():
        raise argparse.ArgumentTypeError(f"expected a name such as ice, for ice.in, found {text!r}")
    return text


def _duration(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal() or not float(text):
        raise argparse.ArgumentTypeError(f"expected a positive number of seconds, found {text!r}")
    return float(text)


def _tell(message: Text, arguments: argparse.Namespace) -> None:
    print(f"frostboard: {message.in_language(arguments.lang)}", file=sys.stderr)


def _solve(arguments: argparse.Namespace) -> int:
    flags = {flag: getattr(arguments, flag) for flag in PROBLEMS[arguments.problem].flags}
    answer = solve(arguments.problem, read_file(arguments.file), **flags)
    sys.stdout.write(answer.output)
    for notice in answer.notices:
        _tell(notice.message, arguments)
    return 0


def _generate(arguments: argparse.Namespace) -> int:
    text = generate(arguments.problem, arguments.family, arguments.size, arguments.seed)
    sys.stdout.write(text)
    for notice in solve(arguments.problem, text).notices:
        if notice.kind == "open":
            warning = Text(
                "This input is open, so unfit for a judge.", "这份输入有歧义，不宜用作评测数据。"
            )
            _tell(warning + notice.message, arguments)
    return 0


def _link(arguments: argparse.Namespace) -> int:
    address = link(
        arguments.problem, read_file(arguments.file), step=arguments.step, base=arguments.base
    )
    print(address)
    if len(address) > SENDABLE_LINK_CHARACTERS:
        advice = Text(
            "This link is too long for most chat programs. Save it to a file and send that: "
            "the page opens such a file.",
            "这个链接太长，多数聊天软件发不了。可以把它存成文件再发送，页面能直接打开这种文件。",
        )
        _tell(advice, arguments)
    return 0


def _check(arguments: argparse.Namespace) -> int:
    from frostboard.app.commands import run_check

    return run_check(arguments.problem, arguments.input, arguments.output, arguments.lang)


def _stress(arguments: argparse.Namespace) -> int:
    from frostboard.app.commands import run_stress

    solution = arguments.source or arguments.program
    return run_stress(arguments.problem, solution, arguments.seconds, arguments.out, arguments.lang)


def _judge(arguments: argparse.Namespace) -> int:
    from frostboard.app.commands.judge import run_judge
    from frostboard.checking.timing import Allowance

    allowance = Allowance(arguments.time, arguments.memory or Allowance().megabytes, arguments.stem)
    return run_judge(
        arguments.problem, arguments.paths, allowance, arguments.csv, arguments.out, arguments.lang
    )


def _pack(arguments: argparse.Namespace) -> int:
    from pathlib import Path

    Path(arguments.out).write_bytes(pack(arguments.problem))
    return 0


def _serve(arguments: argparse.Namespace) -> int:
    from frostboard.app.hosting import serve

    serve(arguments.port, arguments.lan)
    return 0


def _export(arguments: argparse.Namespace) -> int:
    from frostboard.app.hosting import export

    export(arguments.directory)
    return 0
