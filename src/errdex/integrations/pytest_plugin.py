"""This plugin adds `pytest --errdex`. Every pytest beside errdex loads it, so it keeps to what old ones have."""

from __future__ import annotations

from collections.abc import Generator
from contextlib import suppress
from typing import Any

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("errdex")
    group.addoption("--errdex", action="store_true", help="Add the answer to each failure.")
    group.addoption("--errdex-site", metavar="DIR|URL", help="The site that --errdex asks.")


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("errdex"):
        config.pluginmanager.register(_Answers(config))


class _Answers:
    """This plugin's wrappers are the outermost, and so see a report after `xfail` has changed it."""

    def __init__(self, config: pytest.Config) -> None:
        from errdex.integrations.auto_explain import Explainer
        from errdex.integrations.unpatched import Unpatched

        self.explainer = Explainer(config.getoption("errdex_site"))
        self.unpatched = Unpatched(config.invocation_params.dir)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> Generator[None, Any, None]:
        report = (yield).get_result()
        if report.failed and call.excinfo:
            self._add(report, call.excinfo.value)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_make_collect_report(self) -> Generator[None, Any, None]:
        report = (yield).get_result()
        if report.failed:
            self._add(report, report.longreprtext)

    def _add(self, report: Any, error: str | BaseException) -> None:
        explanation = None
        with suppress(Exception), self.unpatched.restored():  # Fixtures are torn down later.
            explanation = self.explainer.explain(error)
        if explanation:
            section = "errdex", explanation.text.strip()
            if hasattr(report.longrepr, "addsection"):  # JUnit files have these too.
                report.longrepr.addsection(*section)
            else:
                report.sections.append(section)
