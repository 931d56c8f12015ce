"""`errdex run` runs another command, and answers its error."""

import os
import sys
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from errdex.cli.options import data_option, failing_with, site_option
from errdex.support.progress import say

if TYPE_CHECKING:
    from errdex.integrations.run.checks import CheckedRun
    from errdex.integrations.run.job import Ending

NOT_FOUND, NOT_RUNNABLE = 127, 126
"""A shell exits with these statuses too."""


@click.command(context_settings={"allow_interspersed_args": False})
@click.argument("command", nargs=-1, required=True, metavar="-- COMMAND...")
@click.option(
    "--check",
    is_flag=True,
    help="Turn on the libraries' own checks, and answer what they find and any warning.",
)
@site_option
@data_option
@failing_with(2)
def run(command: tuple[str, ...], check: bool, site: str | None, data: tuple[Path, ...]) -> None:
    """Run COMMAND. If it fails, add the answer to standard error. Exits as COMMAND did."""
    if site and data:
        raise click.UsageError("give --site or --data, not both")
    if os.name != "posix":
        raise click.UsageError("this needs Linux or macOS; call errdex.install() in the script")
    from errdex.integrations.run.job import run_job  # These import what Windows lacks.
    from errdex.integrations.run.signals import end_as

    with _checked_run(site, data) if check else nullcontext() as checks:
        try:
            ending = run_job(command, checks.environment() if checks else None)
        except OSError as error:
            say(f"errdex: cannot run {command[0]}: {error.strerror}")
            sys.exit(NOT_FOUND if isinstance(error, FileNotFoundError) else NOT_RUNNABLE)
        if failure := ending.write_failure:
            with suppress(OSError):  # Unbuffered, since this may be the very stream that failed.
                os.write(2, f"errdex: cannot write the job's output: {failure.strerror}\n".encode())
        else:
            with suppress(Exception, KeyboardInterrupt):  # Nothing may cost the job its status.
                for text in _answers(command, ending, checks, site, data):
                    say(text)
    end_as(ending.status)


def _checked_run(site: str | None, data: tuple[Path, ...]) -> "CheckedRun":
    from errdex.answer.finder import Finder
    from errdex.integrations.run.checks import CheckedRun

    checks = CheckedRun(Finder(site, data, offline=True))
    say(checks.announcement())
    return checks


def _answers(
    command: tuple[str, ...],
    ending: "Ending",
    checks: "CheckedRun | None",
    site: str | None,
    data: tuple[Path, ...],
) -> Iterator[str]:
    is_answered = "\nerrdex: " in ending.text  # By a hook within the job.
    needs_answer = ending.has_failed and not is_answered
    if not (checks or needs_answer):
        return
    from errdex.integrations.auto_explain import Explainer
    from errdex.integrations.run.environment import package_folders

    folders = package_folders(command, ending.text)
    if checks:
        yield from checks.answers(ending, folders)
    if needs_answer and (explanation := Explainer(site, data).explain(ending.text, folders)):
        yield explanation.text
