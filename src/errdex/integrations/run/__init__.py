"""This package runs a command as if nothing stood between it and its caller, and keeps what it printed last."""
