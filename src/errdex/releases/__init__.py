"""Which releases of a library have each of its names."""
