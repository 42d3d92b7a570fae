"""Standard output and error that outlast their readers, so that an exit status stays true."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import TextIO

# Windows reports a pipe without a reader as an invalid argument.
_NO_READER = (errno.EPIPE, errno.EINVAL)


@contextmanager
def forgiving_streams() -> Iterator[None]:
    with redirect_stdout(_Forgiving(sys.stdout)), redirect_stderr(_Forgiving(sys.stderr)):
        yield


class _Forgiving(io.TextIOBase):
    """Drops what is written once the reader, such as `head`, has had enough, or if none is open."""

    def __init__(self, stream: TextIO | None) -> None:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace", newline="\n")
        self._stream = stream

    def isatty(self) -> bool:
        return self._stream is not None and self._stream.isatty()

    def write(self, text: str) -> int:
        if stream := self._stream:
            try:
                stream.write(text)
                stream.flush()
            except OSError as error:
                # Keep the flush at exit from failing too.
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
                if error.errno not in _NO_READER:
                    raise
        return len(text)
