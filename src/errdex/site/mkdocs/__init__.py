"""Running MkDocs over the written Markdown."""
