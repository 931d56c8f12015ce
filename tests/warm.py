"""Imported only by the process that `forked.py` forks, which does here what each run would repeat."""

import contextlib
import io
import os
import tempfile
from importlib import import_module
from pathlib import Path

import jinja2
from helpers import write
from sample import SAMPLE

from errdex.cli.main import COMMANDS
from errdex.project import Inputs
from errdex.site.build import SiteBuilder
from errdex.site.config import load_settings
from errdex.site.mkdocs.render import job_for
from errdex.site.mkdocs.shard import render_share
from errdex.support.parallel import single_process

compiled = {}
compile_template = jinja2.Environment.compile


def compile_once(environment, source, *names, **options):
    key = environment.autoescape, source, names, *options.items()
    if key not in compiled:
        compiled[key] = compile_template(environment, source, *names, **options)
    return compiled[key]


def build_a_site(folder):
    """In this very process, so that it has MkDocs's plugins, the lexers and the templates."""
    inputs = Inputs([write(folder / "data", SAMPLE)])
    catalog, builder = inputs.catalog(), SiteBuilder(folder, load_settings(inputs, None, None))
    sources = builder.write_markdown(catalog)
    builder.export(catalog)
    render_share(job_for(sources, ["index.md"], is_first=True), lambda: None)


for name in COMMANDS.values():
    import_module(f"errdex.cli.{name}")
jinja2.Environment.compile = compile_once
with (
    tempfile.TemporaryDirectory() as scratch,
    contextlib.chdir(scratch),
    contextlib.redirect_stderr(io.StringIO()),
    single_process(),
):
    os.environ["ERRDEX_CACHE"] = scratch  # Each fork gets the variables of its own test.
    build_a_site(Path(scratch))
