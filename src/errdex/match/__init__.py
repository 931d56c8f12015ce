"""Finding the page for a paste. `docs/assets/match/` does the same in the browser."""
