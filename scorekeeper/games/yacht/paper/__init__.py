"""Five-dice cards as other people's files hold them. The readers of files import this package by name."""
