"""The Typer commands, in modules named after them, and the one place where errors become exit codes."""
