"""Finding the errors in a library's source, which is read and never run."""
