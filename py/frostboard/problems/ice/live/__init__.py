"""The run, its pictures and its gestures."""
