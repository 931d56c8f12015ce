"""The package index: listing, downloading and opening releases."""
