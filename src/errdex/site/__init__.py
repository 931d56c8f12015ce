"""Turning the catalog into Markdown, and the Markdown into a site."""
