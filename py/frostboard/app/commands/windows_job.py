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
_BASIC_ACCOUNTING = 1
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
        self._handle = HANDLE(_kernel.OpenProcess(_ACCESS, False, self.process.pid))
        _kernel.AssignProcessToJobObject(self._job, self._handle)
        ctypes.WinDLL("ntdll").NtResumeProcess(self._handle)

    def usage(self) -> Usage:
        # JOBOBJECT_BASIC_ACCOUNTING_INFORMATION starts with the user and kernel times.
        times = (ctypes.c_int64 * 6)()
        _kernel.QueryInformationJobObject(
            self._job, _BASIC_ACCOUNTING, times, ctypes.sizeof(times), None
        )
        # PROCESS_MEMORY_COUNTERS has two DWORDs, and then the peak working set.
        peak = 8 // ctypes.sizeof(ctypes.c_size_t)
        counters = (ctypes.c_size_t * (peak + 8))()
        _kernel.K32GetProcessMemoryInfo(self._handle, counters, ctypes.sizeof(counters))
        return Usage((times[0] + times[1]) / _TICKS_PER_SECOND, counters[peak])

    def wait(self) -> tuple[int, Usage]:
        return self.process.wait(), self.usage()

    def kill(self) -> None:
        _kernel.TerminateJobObject(self._job, 1)
        self.process.kill()

    def close(self) -> None:
        self.kill()
        self.process.wait()
        handles, self._job, self._handle = (self._job, self._handle), HANDLE(), HANDLE()
        for handle in handles:
            _kernel.CloseHandle(handle)
