"""The command line: Typer commands, menus, and the one place where errors become exit codes."""

import gc

# Set before anything else is imported: at the default, modules and long histories are swept over and over as they load.
gc.set_threshold(100_000)
