"""Proving the guides' examples by running them."""
