"""How fast and how well Material's search dialog answers, in Chromium."""

from collections.abc import Sequence
from urllib.parse import quote

from playwright.sync_api import Browser

READING_MILLISECONDS = 2000
"""Between the first answer and the next query."""
RESULT = ".md-search-result__link"
NOTE_FIRST_RESULT = f"""new MutationObserver(() => {{
  if (document.querySelector("{RESULT}")) window.firstResult ??= performance.now();
}}).observe(document, {{ childList: true, subtree: true }})"""
# Material rewrites the line above the results whenever an answer arrives, even an empty one.
ASK = """(text) => new Promise((resolve) => {
  const input = document.querySelector(".md-search__input");
  const meta = document.querySelector(".md-search-result__meta");
  const observer = new MutationObserver(() => {
    if (meta.textContent.endsWith("…")) return; // Still waiting
    observer.disconnect();
    const links = document.querySelectorAll(".md-search-result__link");
    resolve([performance.now() - started, [...links].map((link) => link.href)]);
  });
  observer.observe(meta, { childList: true });
  const started = performance.now();
  input.value = text.replaceAll("\\n", " ");
  input.dispatchEvent(new KeyboardEvent("keyup"));
})"""


def path_of(link: str, address: str) -> str:
    return link.removeprefix(address).partition("#")[0]


def first_result(browser: Browser, address: str, query: str) -> tuple[float, list[str]]:
    """Seconds from opening `?q=` with empty caches until a result shows, and the files asked for."""
    with browser.new_context() as context:
        page, asked = context.new_page(), list[str]()
        context.on("request", lambda request: asked.append(request.url.removeprefix(address)))
        page.add_init_script(NOTE_FIRST_RESULT)
        page.goto(f"{address}?q={quote(query)}", wait_until="commit")
        shown = page.wait_for_function("window.firstResult", timeout=300_000)
        return shown.json_value() / 1000, asked[:]


def ask(
    browser: Browser, address: str, warm_up: str, texts: Sequence[str]
) -> list[tuple[float, str]]:
    """For each text, on a page that has answered once: milliseconds, and the first result's path."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{address}?q={quote(warm_up)}")
        page.wait_for_selector(RESULT, timeout=300_000)
        page.wait_for_timeout(READING_MILLISECONDS)
        answers = []
        for n, text in enumerate(texts):
            # Material ignores a query that equals the one before.
            milliseconds, links = page.evaluate(ASK, text + " " * (n % 2))
            answers.append((milliseconds, path_of(links[0], address) if links else ""))
        return answers
