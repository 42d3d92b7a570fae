"""Finds which of a program's variables hold the problem's world."""
