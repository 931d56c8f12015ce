"""`errdex doctor` checks an environment, and the code that must run in it, without importing either."""
