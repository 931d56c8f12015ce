"""The `errdex` command groups all the others."""

import gc
import io
import sys
from importlib import import_module

import click

COMMANDS = {
    "add-release": "upkeep",
    "build": "sites",
    "check": "sites",
    "doctor": "doctor",
    "links": "upkeep",
    "lookup": "lookups",
    "mcp": "mcp",
    "names": "names",
    "new": "upkeep",
    "run": "run",
    "serve": "sites",
    "show": "show",
    "update": "upkeep",
    "update-names": "upkeep",
    "verify": "upkeep",
}
"""This maps each command to its module in this folder."""


class _Commands(click.Group):
    """This group imports only the command that is run. Importing them all takes several times a lookup."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        gc.set_threshold(100_000)  # Modules, and a catalog's millions of objects, all stay alive.
        for name in [cmd_name] if cmd_name in COMMANDS else COMMANDS:  # Click suggests among all.
            module = import_module(f"errdex.cli.{COMMANDS[name]}")
            self.add_command(getattr(module, name.replace("-", "_")), name)
        return super().get_command(ctx, cmd_name)


@click.group(cls=_Commands)
@click.version_option(package_name="errdex")
def main() -> None:
    """A website with one page for each error that a library can raise."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # For terminals that only know ASCII.
