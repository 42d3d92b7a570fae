"""The guide: the problem in our own words, and how to solve it."""
