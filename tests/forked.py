"""Running errdex in a fork of a warm process, since a cold start takes longer than most runs."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from functools import cache
from multiprocessing import forkserver
from pathlib import Path
from unittest import mock

from errdex.cli.main import main

USUAL_START = multiprocessing.get_start_method()


@cache
def _server():
    forkserver.set_forkserver_preload(["pytest", "warm"])
    folders = [str(Path(__file__).parent), os.environ.get("PYTHONPATH")]
    with mock.patch.dict(os.environ, PYTHONPATH=os.pathsep.join(filter(None, folders))):
        forkserver.ensure_running()
    return multiprocessing.get_context("forkserver")


def run_forked(arguments, text=None, cwd=".", env=None):
    """Like `subprocess.run`, but for the variables that Python reads only as it starts."""
    with tempfile.TemporaryDirectory() as scratch:
        streams = given, *written = [Path(scratch, name) for name in ("in", "out", "err")]
        given.write_text(text or "", encoding="utf-8")
        setting = streams, Path(cwd).absolute(), dict(env or os.environ)
        child = _server().Process(target=_as_errdex, args=(arguments, *setting))
        child.start()
        child.join()
        printed = [path.read_text("utf-8") for path in written]
    return subprocess.CompletedProcess(arguments, child.exitcode, *printed)


def _as_errdex(arguments, streams, folder, environment):
    for number, path in enumerate(streams):
        opened = os.open(path, os.O_RDWR | os.O_CREAT)
        os.dup2(opened, number)
        os.close(opened)
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8")  # noqa: SIM115
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    multiprocessing.set_start_method(USUAL_START, force=True)
    main(arguments, prog_name="errdex")
