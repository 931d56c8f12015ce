"""data/ in, Markdown under docs/ out. Then `mkdocs build` makes the site."""

from errdex.cli.sites import build_pages

if __name__ == "__main__":
    build_pages()
