"""Which releases of several packages work together: installed and run, or computed."""
