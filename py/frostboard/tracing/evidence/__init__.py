"""What a recorded run shows to be wrong, and the lines behind that."""
