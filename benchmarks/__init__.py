"""errdex against stock Material, in one run: `make benchmark`."""
