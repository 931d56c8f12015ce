"""Running a command as if nothing stood between it and its caller, and keeping what it printed last."""
