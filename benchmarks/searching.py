"""How fast and how well Material's search dialog answers, in Chromium."""

import time
from collections.abc import Sequence
from urllib.parse import quote

from playwright.sync_api import Browser

RESULT = ".md-search-result__link"
# Material rewrites the line above the results whenever an answer arrives, even an empty one.
ASK = """(text) => new Promise((resolve) => {
  const input = document.querySelector(".md-search__input");
  const observer = new MutationObserver(() => {
    observer.disconnect();
    const first = document.querySelector(".md-search-result__link");
    resolve([performance.now() - started, first ? first.href : ""]);
  });
  observer.observe(document.querySelector(".md-search-result__meta"), { childList: true });
  const started = performance.now();
  input.value = text.replaceAll("\\n", " ");
  input.dispatchEvent(new KeyboardEvent("keyup"));
})"""


def first_result(browser: Browser, address: str, query: str) -> float:
    """Seconds from opening `?q=` with empty caches until a result shows."""
    with browser.new_context() as context:
        page = context.new_page()
        started = time.monotonic()
        page.goto(f"{address}?q={quote(query)}", wait_until="commit")
        page.wait_for_function(f"document.querySelector('{RESULT}')", timeout=300_000)
        return time.monotonic() - started


def ask(
    browser: Browser, address: str, warm_up: str, texts: Sequence[str]
) -> list[tuple[float, str]]:
    """For each text, on a page that has answered once: milliseconds, and the first result's path."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{address}?q={quote(warm_up)}")
        page.wait_for_selector(RESULT, timeout=300_000)
        answers = []
        for n, text in enumerate(texts):
            # Material ignores a query that equals the one before.
            milliseconds, link = page.evaluate(ASK, text + " " * (n % 2))
            answers.append((milliseconds, link.removeprefix(address).partition("#")[0]))
        return answers
