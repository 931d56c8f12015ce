"""The commands that write to a data folder."""
