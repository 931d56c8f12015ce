"""Permanent addresses: giving them out, and keeping every one that `links.tsv` records."""
