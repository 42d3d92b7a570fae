"""What a sandbox recorded of one run, read back in the same terms for every language."""
