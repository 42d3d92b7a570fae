"""The problems, each with the same folders. They never import each other."""
