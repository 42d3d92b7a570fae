"""The problems, each with the same five rooms. They never import each other."""
