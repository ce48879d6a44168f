"""Runs the `hexbook` command for the app, a process to each job, and follows its progress."""

import os
import re
import secrets
import shutil
import subprocess
import sys
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from generator.core.errors import HexbookError
from generator.web.folder import Folder

MOST_RUNNING = 3
GRACE_SECONDS = 5
# What a command writes when HEXBOOK_PROGRESS is set.
_PROGRESS = re.compile(r"Progress: (\d+)/(\d+) (.*)")
_NOT_FOR_THE_APP = ("Wrote ", "Usage: ", "Try '")


class PrintJob:
    """All that it writes goes in a folder of its own, which is removed unless it succeeds."""

    def __init__(self, title: str, arguments: Sequence[str], output: Path, folder: Folder) -> None:
        self.id, self.title, self.output = secrets.token_hex(6), title, output
        self.state: Literal["running", "done", "failed", "canceled"] = "running"
        self.doing = "Starting"
        self.percent: int | None = None
        self.said: list[str] = []
        self._folder, self._canceled = folder, False
        # -P, so that no file of the GM's can stand in for a module.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "generator", *arguments],
            env=os.environ | {"HEXBOOK_PROGRESS": "1"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        self._follower = threading.Thread(target=self._follow, daemon=True)
        self._follower.start()

    @property
    def problem(self) -> str:
        """Why it failed, in the command's words."""
        return "\n".join(self.said).rpartition("Error: ")[2] or "It stopped without saying why."

    def files(self) -> dict[str, Path]:
        """What it wrote, by the path from its folder."""
        found = sorted(self.output.rglob("[!.]*")) if self.state == "done" else []
        return {
            path.relative_to(self.output).as_posix(): self._folder.inside(path)
            for path in found
            if path.is_file()
        }

    def cancel(self) -> None:
        """Being terminated lets the command end its workers and clear its drafts away."""
        self._canceled = True
        self._process.terminate()
        self._follower.join(GRACE_SECONDS)
        if self._follower.is_alive():
            self._process.kill()

    def _follow(self) -> None:
        with self._process as process:
            for line in map(str.rstrip, process.stdout or ()):
                if step := _PROGRESS.fullmatch(line):
                    self.percent, self.doing = 100 * int(step[1]) // max(int(step[2]), 1), step[3]
                elif line and not line.startswith(_NOT_FOR_THE_APP):
                    self.said.append(self._folder.told(line))
        if process.returncode or not any(self.output.iterdir()):
            shutil.rmtree(self.output, ignore_errors=True)
        self.state = "canceled" if self._canceled else "failed" if process.returncode else "done"


class Jobs:
    """Those of this run of the server, the latest first."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._starting = threading.Lock()
        self.all: list[PrintJob] = []

    def start(
        self, title: str, name: str, options: Sequence[str], ending: str, operands: Sequence[str]
    ) -> PrintJob:
        """``options`` opens with the command. With no ``ending``, the command fills a folder."""
        with self._starting:
            if len(self.running()) >= MOST_RUNNING:
                raise HexbookError(f"{MOST_RUNNING} jobs are running. Wait, or cancel one.")
            output = self._folder.new_printing(name)
            target = output / f"{output.name}.{ending}" if ending else output
            arguments = [*options, f"--output={target}", "--", *operands]
            job = PrintJob(title, arguments, output, self._folder)
            self.all = [job, *self.all]  # a new list, since other threads may be reading the old
        return job

    def find(self, key: str) -> PrintJob | None:
        return next((job for job in self.all if job.id == key), None)

    def running(self) -> list[PrintJob]:
        return [job for job in self.all if job.state == "running"]

    def cancel_all(self) -> None:
        for job in self.running():
            job.cancel()
