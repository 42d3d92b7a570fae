"""A process and all that it starts, on Windows: one job object."""

import ctypes
import sys
from collections.abc import Mapping, Sequence
from ctypes.wintypes import HANDLE
from pathlib import Path
from subprocess import PIPE, Popen
from typing import IO

from frostboard.app.commands.usage import Usage

assert sys.platform == "win32"

_CREATE_SUSPENDED, _CREATE_NEW_PROCESS_GROUP = 0x4, 0x200
_NO_ERROR_DIALOGS = 0x1 | 0x2  # SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX
# PROCESS_TERMINATE | VM_READ | SET_QUOTA | QUERY_INFORMATION | SUSPEND_RESUME
_ACCESS = 0x1 | 0x10 | 0x100 | 0x400 | 0x800
_BASIC_ACCOUNTING, _PROCESS_ID_LIST = 1, 3
_MOST_PROCESSES = 64
_TWO_DWORDS = 8 // ctypes.sizeof(ctypes.c_size_t)  # as an index into an array of size_t
_TICKS_PER_SECOND = 10**7

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = HANDLE


class ProcessTree:
    def __init__(
        self,
        command: Sequence[str],
        source: IO[bytes],
        folder: Path | None,
        environment: Mapping[str, str],
    ) -> None:
        # Children inherit the mode. Without it, a crash waits for someone to close a dialog.
        _kernel.SetErrorMode(_NO_ERROR_DIALOGS)
        # Suspended, so that it is in the job before it can start a process of its own.
        flags = _CREATE_SUSPENDED | _CREATE_NEW_PROCESS_GROUP
        self.process = Popen(
            command,
            stdin=source,
            stdout=PIPE,
            stderr=PIPE,
            cwd=folder,
            env=environment,
            creationflags=flags,
        )
        self._job = HANDLE(_kernel.CreateJobObjectW(None, None))
        # By process id. An open handle keeps the peak of a process that has ended.
        self._handles: dict[int, HANDLE] = {}
        handle = self._open(self.process.pid)
        _kernel.AssignProcessToJobObject(self._job, handle)
        ctypes.WinDLL("ntdll").NtResumeProcess(handle)

    def usage(self) -> Usage:
        # JOBOBJECT_BASIC_ACCOUNTING_INFORMATION starts with the user and kernel times.
        times = (ctypes.c_int64 * 6)()
        _kernel.QueryInformationJobObject(
            self._job, _BASIC_ACCOUNTING, times, ctypes.sizeof(times), None
        )
        # All of its processes count, since a venv's python.exe is only a launcher. The job's own
        # peak would not do: that is memory which was reserved, and not which was touched.
        ids = (ctypes.c_size_t * (_TWO_DWORDS + _MOST_PROCESSES))()
        _kernel.QueryInformationJobObject(
            self._job, _PROCESS_ID_LIST, ids, ctypes.sizeof(ids), None
        )
        for process_id in filter(None, ids[_TWO_DWORDS:]):
            self._open(process_id)
        memory = sum(map(_peak_memory, list(self._handles.values())))
        return Usage((times[0] + times[1]) / _TICKS_PER_SECOND, memory)

    def wait(self) -> tuple[int, Usage]:
        return self.process.wait(), self.usage()

    def kill(self) -> None:
        _kernel.TerminateJobObject(self._job, 1)
        self.process.kill()

    def close(self) -> None:
        self.kill()
        self.process.wait()
        handles, self._job, self._handles = (self._job, *self._handles.values()), HANDLE(), {}
        for handle in handles:
            _kernel.CloseHandle(handle)

    def _open(self, process_id: int) -> HANDLE:
        if process_id not in self._handles:
            self._handles[process_id] = HANDLE(_kernel.OpenProcess(_ACCESS, False, process_id))
        return self._handles[process_id]


def _peak_memory(process: HANDLE) -> int:
    # In PROCESS_MEMORY_COUNTERS, the peak working set follows two DWORDs.
    counters = (ctypes.c_size_t * (_TWO_DWORDS + 8))()
    _kernel.K32GetProcessMemoryInfo(process, counters, ctypes.sizeof(counters))
    return int(counters[_TWO_DWORDS])
