"""A solution beside the picture: reads the record of one run, for any problem."""
