"""A solution's score on a problem's test set, a class's table, and the set as a judge's pack."""
