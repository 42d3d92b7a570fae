"""The C++ compiler's files, as web/sandbox/cpp.js loads them."""

import re
import tarfile
from pathlib import Path

_LIBRARY = "llvm-resources.tar"
# Other processors' headers, shared libraries and the C++03 library: half of the archive.
_UNUSED = re.compile(
    r"share(/|$)|.*\.so$|include/c\+\+/v1/__cxx03|include/[^/]*(intrin|altivec|opencl|hexagon)"
    r"|include/(sanitizer|hlsl|\w+_wrappers)"
)
# GCC's `sort` takes an `operator<` that is not marked const, and many solutions have one.
_STRICT = b"operator()(const _Tp& __lhs, const _Up& __rhs)"
_LENIENT = b"operator()(_Tp&& __lhs, _Up&& __rhs)"
# The checks in `operator[]`, which are to report the index. See web/sandbox/include/assertions.h.
_INDEX_CHECK = re.compile(
    rb'_LIBCPP_ASSERT_VALID_ELEMENT_ACCESS\((__\w+) (<=?) (size\(\)|_Size), "[^"]*of.bounds[^"]*"\)'
)
# Its licence has a changed file say so. This takes the place of a rule in the header's banner.
_CHANGED = b" Changed for Frostboard: see py/builder/cpp.py in its source "
# g++ evaluates a call's arguments from right to left, as Clang does only for Windows. This is the
# choice in Clang's `EmitCallArgs`: for other systems, `order != RIGHT_TO_LEFT` means left to right.
# It becomes `order == LEFT_TO_RIGHT`, which leaves alone what the standard prescribes.
_COMPILER = "llvm.core.wasm"
_CLANGS_ORDER = bytes.fromhex("2006 4102 47 2006 4101 46 2003 1b 2112")
_GCCS_ORDER = bytes.fromhex("2006 4101 46 2006 4101 46 2003 1b 2112")


def cpp_assets(node_modules: Path) -> dict[str, bytes]:
    folder = node_modules / "@yowasp/clang/gen"
    files = {path.name: path.read_bytes() for path in sorted(folder.glob("*.wasm"))}
    if files[_COMPILER].count(_CLANGS_ORDER) != 1:
        raise ValueError("This is another build of Clang: find `EmitCallArgs` in it anew.")
    files[_COMPILER] = files[_COMPILER].replace(_CLANGS_ORDER, _GCCS_ORDER)
    files[_LIBRARY] = _contest_library(folder / _LIBRARY)
    return {f"cpp/{name}": content for name, content in files.items()}


def _contest_library(path: Path) -> bytes:
    """Copied byte for byte, since the compiler cannot read the folders that tarfile writes."""
    archive = path.read_bytes()
    with tarfile.open(path) as entries:
        members = entries.getmembers()
    ends = [member.offset for member in members[1:]] + [len(archive)]
    return b"".join(
        _patched(archive[member.offset : end])
        for member, end in zip(members, ends, strict=True)
        if not _UNUSED.match(member.name)
    ) + bytes(2 * tarfile.BLOCKSIZE)


def _patched(entry: bytes) -> bytes:
    """Of the same length, so that the entry's header stays true."""
    patched = _INDEX_CHECK.sub(
        lambda check: check.expand(rb"__CHECK_INDEX(\1, \2, \3)").ljust(len(check[0])),
        entry.replace(_STRICT, _LENIENT.ljust(len(_STRICT))),
    )
    if patched == entry:
        return entry
    return patched.replace(b"-" * len(_CHANGED), _CHANGED, 1)
