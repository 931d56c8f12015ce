"""This package knows which releases of a library have each of its names."""
