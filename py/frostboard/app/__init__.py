"""What names the problems: their list, links, the bridge, the command line and hosting."""
