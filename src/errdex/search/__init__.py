"""Writing the files under `search/`, which lookups in a browser and a terminal read."""
