"""Answers where errors happen. Each hook imports the rest of errdex only when there is an error."""
