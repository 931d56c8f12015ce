"""This package turns a paste into an answer. `docs/assets/match/` has the same files, for the browser.

    read (paste.py) -> find.py -> judge.py -> order.py -> advise.py -> answer.py

Each step hands on values that nothing changes afterwards. `matcher.py` joins them.
"""
