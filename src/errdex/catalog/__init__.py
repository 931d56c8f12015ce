"""Merging what was read and harvested into one addressed, grouped, immutable catalog."""
