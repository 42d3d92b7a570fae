"""A process and all that it starts, on Windows: one job object."""

import ctypes
import sys
from collections.abc import Sequence
from ctypes.wintypes import HANDLE
from subprocess import PIPE, Popen
from typing import IO

assert sys.platform == "win32"

_CREATE_SUSPENDED, _CREATE_NEW_PROCESS_GROUP = 0x4, 0x200
_NO_ERROR_DIALOGS = 0x1 | 0x2  # SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX
_JOIN_AND_RESUME = 0x1 | 0x100 | 0x800  # PROCESS_TERMINATE | SET_QUOTA | SUSPEND_RESUME

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = HANDLE


class ProcessTree:
    def __init__(self, command: Sequence[str], source: IO[bytes]) -> None:
        # Children inherit the mode. Without it, a crash waits for someone to close a dialog.
        _kernel.SetErrorMode(_NO_ERROR_DIALOGS)
        # Suspended, so that it is in the job before it can start a process of its own.
        flags = _CREATE_SUSPENDED | _CREATE_NEW_PROCESS_GROUP
        self.process = Popen(command, stdin=source, stdout=PIPE, stderr=PIPE, creationflags=flags)
        self._job = HANDLE(_kernel.CreateJobObjectW(None, None))
        handle = HANDLE(_kernel.OpenProcess(_JOIN_AND_RESUME, False, self.process.pid))
        _kernel.AssignProcessToJobObject(self._job, handle)
        ctypes.WinDLL("ntdll").NtResumeProcess(handle)
        _kernel.CloseHandle(handle)

    def kill(self) -> None:
        _kernel.TerminateJobObject(self._job, 1)
        self.process.kill()

    def close(self) -> None:
        self.kill()
        self.process.wait()
        job, self._job = self._job, HANDLE()
        _kernel.CloseHandle(job)
