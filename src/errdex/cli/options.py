"""Several commands share these options, and this way of ending on a failure."""

import functools
import sys
import traceback
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from errdex.errors import ErrdexError
from errdex.support.progress import plural, say

if TYPE_CHECKING:
    from errdex.project import Inputs

Command = Callable[..., None]
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)

data_option = click.option(
    "--data",
    multiple=True,
    type=FOLDER,
    metavar="DIR",
    help="A data folder to use in place of the default. Repeat it to unite several.",
)
site_option = click.option(
    "--site", metavar="DIR|URL", help="The site to ask. Default: site/, else errdex's own data."
)
site_url_option = click.option(
    "--site-url", metavar="URL", help="The address at which the site will be published."
)
repo_option = click.option(
    "--repo",
    metavar="OWNER/NAME",
    envvar="GITHUB_REPOSITORY",
    help="The site's own repository, for links that edit a data file.",
)


def with_inputs(command: Command) -> Command:
    """Give a command the options that choose its inputs, as one `inputs` argument."""

    @data_option
    @click.option("--no-harvest", is_flag=True, help="Leave out the libraries' source.")
    @click.option("--checkout", type=FOLDER, metavar="DIR", help="Also harvest this git checkout.")
    @failing_with(1)  # The project's mkdocs.yml may name the data.
    @functools.wraps(command)
    def wrapped(
        data: tuple[Path, ...], no_harvest: bool, checkout: Path | None, **options: Any
    ) -> None:
        from errdex.project import Inputs  # Slow to import, and a lookup has no use for it.

        command(Inputs(data, not no_harvest, checkout), **options)

    return wrapped


def with_only(command: Command) -> Command:
    """Let a command that writes no data narrow its `inputs`."""

    @click.option(
        "--only",
        multiple=True,
        metavar="OWNER/NAME",
        help="Read just this repository of the data. Repeat it for several.",
    )
    @functools.wraps(command)
    def wrapped(inputs: "Inputs", only: tuple[str, ...], **options: Any) -> None:
        command(replace(inputs, only=only), **options)

    return wrapped


def failing_with(status: int) -> Callable[[Command], Command]:
    """Report what the user can mend without a traceback."""

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def wrapped(*arguments: Any, **options: Any) -> None:
            try:
                command(*arguments, **options)
            except ErrdexError as error:
                say(str(error))
                if len(error.problems) > 1:
                    say(f"Stopped: {plural(len(error.problems), 'problem')}.")
                sys.exit(status)
            except BrokenPipeError:
                raise  # Click ends quietly on this.
            except OSError as error:
                say(f"{error.filename or 'errdex'}: {error.strerror or error}")
                sys.exit(status)
            except (click.ClickException, click.Abort, click.exceptions.Exit):
                raise
            except Exception:
                traceback.print_exc()  # Python would exit with 1, which can mean "no match".
                sys.exit(status)

        return wrapped

    return decorate
