"""`errdex mcp` serves these tools. An agent reads their docstrings."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

from errdex.answer.finder import Finder
from errdex.answer.guide import whole_guide
from errdex.answer.text import name_histories, short_answer
from errdex.data.layers import data_folders
from errdex.doctor.checkup import check_up
from errdex.errors import ErrdexError

MOST_PAGES = 10
INSTRUCTIONS = (
    "errdex explains libraries' errors. When a program fails, give its output to lookup_error "
    "before you guess at a fix. Only an exact or likely match is that error. "
    "Each fix says on which releases it was run, if any."
)


def server(site: str | None) -> MCPServer:
    made = MCPServer(
        "errdex", version=version("errdex"), instructions=INSTRUCTIONS, log_level="WARNING"
    )
    tool = made.tool(annotations=ToolAnnotations(read_only_hint=True), structured_output=False)

    @tool
    def lookup_error(text: str) -> str:
        """Find the cause of an error and the fix for it, with an example.

        Give the whole traceback or log as it was printed: its frames choose among the causes.
        A few words or a question search the full text, and list pages instead.
        """
        with _asking(site) as finder:
            result = finder.lookup(text)
            pages = [f"{hit.page.id} ({hit.confidence})" for hit in result.hits[:MOST_PAGES]]
            ids = f"\n\nIds for get_guide, best first: {', '.join(pages)}" if pages else ""
            return short_answer(finder, result).strip() + ids

    @tool
    def get_guide(id_or_class: str) -> str:
        """Get the whole guide for a page's id or an error's class: every cause, fix and example."""
        with _asking(site) as finder:
            return whole_guide(finder, id_or_class)

    @tool
    def name_history(name: str) -> str:
        """Tell which releases of a library have a name, what replaces it, and what to install.

        Give a dotted name such as jax.tree_map, or the last part of one.
        """
        with _asking(site) as finder:
            return name_histories(finder, name)

    @tool
    def doctor(python: str | None = None, paths: list[str] | None = None) -> str:
        """Check whether the installed releases work together, and get the pip command that mends them.

        python is the environment's interpreter; by default the active one. paths are scripts, notebooks
        or project folders that must work there too. Nothing is imported, run or installed.
        """
        with _asking(site) as finder:
            return check_up(finder, python, list(map(Path, paths or ())), data_folders()).text()

    return made


@contextmanager
def _asking(site: str | None) -> Iterator[Finder]:
    """Each call reads the site anew, since the server outlives its builds."""
    try:
        yield Finder(site)
    except ErrdexError as error:
        raise ToolError(str(error)) from None
