"""The files that games travel in, read and written."""
