"""Programs with the habits of contests. All are model-written.

Some are edits of a right solution. Those in programs/habits were written without sight of the page.
"""

from pathlib import Path
from typing import NamedTuple

from frostboard.core.sources import source_text
from tests.checking.solutions import CORRECT

SAME, CE, NOT_JUDGED = "the judge's score", "refused by Luogu", "not judged"


class Habit(NamedTuple):
    problem: str
    source: str
    expected: str = SAME
    blamed: str | None = None  # words of the line that the scoreboard names
    language: str = "cpp"
    files: str | None = None


def edited(name, edits, *expected, **options):
    solution = CORRECT[name]
    source = solution.source
    for old, new in edits.items():
        assert old in source, old
        source = source.replace(old, new)
    return Habit(solution.problem, source, *expected, language=solution.language, **options)


def ice(*arguments, **options):
    return edited("cpp-ice", *arguments, **options)


TOP, MAIN = "using namespace std;\n", "int main() {\n"
FREEZED = 'printf("CIRNO FREEZED %d BLOCK(S)\\n", count);'
READ_SIZES = "cin >> n >> hm >> hr >> hc >> hx >> hy >> m;"
READ_PUT = "cin >> r >> c >> h;\n            put(r, c, h);"
READ_BARRAGE = "cin >> r >> c >> d >> s;"
IS_BARRAGE = 'if (command == "ICE_BARRAGE") {'
READ = "int read() { int x; cin >> x; return x; }\n"
FREOPEN = 'freopen("ice.in", "r", stdin);\nfreopen("ice.out", "w", stdout);\n'
UNSYNC = "ios::sync_with_stdio(false); cin.tie(0);\n"
ALL_LONG = {TOP: TOP + "#define int long long\n", "max(0,": "max(0LL,", "int main": "signed main"}
PYTHON_FILES = 'import sys\nsys.stdin = open("ice.in")\nsys.stdout = open("ice.out", "w")\n'
DEPTH_FIRST = """vector<Move> plan;
void search(int i) {
    if (i == 0 || gone[i] || !try_pair(i, plan)) return;
    for (int k = 0; k < 2; k++)
        for (char d : {'U', 'D', 'L', 'R'}) search(look(px[i][k], py[i][k], d));
}
vector<Move> deep_plan() {
    set_up();
    for (int i = 1; i <= n; i++) search(i);
    return plan;
}
"""

EDITED = {
    "int as long long, printed by %d, with sizes below 0": ice(
        ALL_LONG
        | {
            "    stock += made;": "vector<int> none;\n#define SIZE size()\n"
            "for (int i = none.SIZE - 1; i >= 0; i--) made++;\nstock += made;",
            IS_BARRAGE: 'int at = command.find("BARRAGE");\nif (at != -1) {',
        }
    ),
    "formats of other lengths, and one for each system": ice(
        {
            TOP: TOP + '#ifdef __linux__\n#define F "%d"\n#else\n#define F "%I64d"\n#endif\n',
            "CIRNO MADE %d": 'CIRNO MADE " F "',
            FREEZED: 'printf("CIRNO FREEZED %lld BLOCK(%c)\\n", vector<int>(count).size(), 83);',
            READ_BARRAGE: 'int64_t R; long C; size_t D; scanf("%ld%ld%zu%d", &R, &C, &D, &s);\n'
            "r = R, c = C, d = D;",
        }
    ),
    "long and size_t as keys of 64 bits": ice(
        {
            "stock += made;": "long key = 1L << 40 | made; size_t top = ~size_t(0) >> 63;\n"
            "stock += key % (1L << 40) * top * (LONG_MAX >> 62) * min(top, string(2, 0).size());"
        }
    ),
    "npos in an unsigned": ice(
        {IS_BARRAGE: 'unsigned at = command.find("BARRAGE");\nif (at != string::npos) {'}
    ),
    "arguments that read": ice({MAIN: READ + MAIN, READ_PUT: "put(read(), read(), read());"}),
    "braces that read, and arguments that read backwards": ice(
        {
            MAIN: READ + "void tup(int h, int c, int r) { put(r, c, h); }\n" + MAIN,
            READ_PUT: "tup(read(), read(), read());",
            READ_BARRAGE: "vector<int> v{read(), read(), read(), read()};\n"
            "r = v[0], c = v[1], d = v[2], s = v[3];",
        }
    ),
    "unsynced cout among printf": ice(
        {
            MAIN: MAIN + UNSYNC,
            'puts("CIRNO HAS NO ICE_BLOCK")': 'cout << "CIRNO HAS NO ICE_BLOCK" << endl',
        },
        blamed="sync_with",
    ),
    "unsynced cin after scanf": ice(
        {READ_SIZES: UNSYNC + READ_SIZES.replace("cin >> n", 'scanf("%d", &n); cin')},
        blamed="sync_with",
    ),
    "unsynced cout before printf, a try, a full switch, a guarded freopen and a pause": ice(
        {
            MAIN: "int one(char d) { switch (d) { case 'U': return 1; case 'D': return 1; } }\n"
            + f'{MAIN}{UNSYNC}if (fopen("ice.in", "r")) {{ {FREOPEN} }}\n',
            READ_SIZES: f"try {{ {READ_SIZES} m *= one('U'); }} catch (...) {{}}\n"
            "if (m < 0) cout << m;",
            "    return 0;\n}": 'getchar(); system("pause");\n}',
        }
    ),
    "a missing return": ice(
        {"void make_blocks": "int make_blocks", "made, stock);\n}": "made, stock);\n} // end"},
        blamed="// end",
    ),
    "freopen": ice({MAIN: MAIN + FREOPEN}, blamed="ice.in"),
    "freopen in a contest with files": ice({MAIN: MAIN + FREOPEN}, files="ice"),
    "a stream on a file": ice(
        {TOP: TOP + 'ifstream fin("ice.in");\n#define cin fin\n'}, blamed="ice.in"
    ),
    "a stream, but no output file, in a contest with files": ice(
        {TOP: TOP + 'ifstream fin("ice.in");\n#define cin fin\n'}, files="ice"
    ),
    "%I64d": ice({"FREEZED %d": "FREEZED %I64d"}, blamed="%I64d"),
    "a caught exception": ice(
        {"stock += made;": "try { throw made; } catch (int more) { stock += more; }"},
        NOT_JUDGED,
        "throw",
    ),
    "%lld into an int": ice(
        {READ_BARRAGE: 'scanf("%lld%d%d%d", &r, &c, &d, &s);'}, NOT_JUDGED, "%lld"
    ),
    "no-break spaces": ice({"    stock += made": "\xa0\xa0stock += made"}, CE, "\xa0"),
    "Python with a pause": edited(
        "ice", {"stock = 0\n": "stock = 0\nimport os; os.system('pause')\n"}
    ),
    "Python with files": edited("ice", {"import sys\n": PYTHON_FILES}, blamed="ice.in"),
    "Python in a contest with files": edited("ice", {"import sys\n": PYTHON_FILES}, files="ice"),
    "a recursive search": edited(
        "cpp-chess", {MAIN: DEPTH_FIRST + MAIN, ", best_plan())": ", deep_plan())"}
    ),
}

_UNLIKE_THE_REST = {
    "exceptions_at_out_of_range.cpp": NOT_JUDGED,
    "global_y1_with_cmath.cpp": CE,
    "gnu_pbds_gbk_crlf.cpp": NOT_JUDGED,
    "numpy_grid.py": NOT_JUDGED,
    "pragma_gcc_optimize.cpp": CE,
}
WRITTEN = {
    path.name: Habit(
        "chess" if "board" in path.name else "ice",
        source_text(path.read_bytes()),
        _UNLIKE_THE_REST.get(path.name, SAME),
        language="cpp" if path.suffix == ".cpp" else "python",
    )
    for path in sorted((Path(__file__).parent / "programs/habits").glob("*.*"))
}
