"""A lookup: choosing the data to ask, and showing its answer as text or as JSON."""
