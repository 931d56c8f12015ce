"""`errdex run` runs another command, and answers its error."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import click

from errdex.cli.options import data_option, site_option
from errdex.support.progress import say

NOT_FOUND, NOT_RUNNABLE = 127, 126
"""A shell exits with these statuses too."""


@click.command(context_settings={"allow_interspersed_args": False})
@click.argument("command", nargs=-1, required=True, metavar="-- COMMAND...")
@site_option
@data_option
def run(command: tuple[str, ...], site: str | None, data: tuple[Path, ...]) -> None:
    """Run COMMAND. If it fails, add the answer to standard error. Exits as COMMAND did."""
    if site and data:
        raise click.UsageError("give --site or --data, not both")
    if os.name != "posix":
        raise click.UsageError("this needs Linux or macOS; call errdex.install() in the script")
    from errdex.integrations.run.environment import (
        package_folders,  # These import what Windows lacks.
    )
    from errdex.integrations.run.job import run_job
    from errdex.integrations.run.signals import end_as

    try:
        ending = run_job(command)
    except OSError as error:
        say(f"errdex: cannot run {command[0]}: {error.strerror}")
        sys.exit(NOT_FOUND if isinstance(error, FileNotFoundError) else NOT_RUNNABLE)
    if failure := ending.write_failure:
        with suppress(OSError):  # Unbuffered, since this may be the very stream that failed.
            os.write(2, f"errdex: cannot write the job's output: {failure.strerror}\n".encode())
        end_as(ending.status)
    is_answered = "\nerrdex: " in ending.text  # By a hook within the job.
    if ending.status and not ending.was_stopped and not is_answered:
        with suppress(Exception, KeyboardInterrupt):  # Nothing may cost the job its status.
            from errdex.integrations.auto_explain import Explainer

            folders = package_folders(command, ending.text)
            if explanation := Explainer(site, data).explain(ending.text, folders):
                say(explanation.text)
    end_as(ending.status)
