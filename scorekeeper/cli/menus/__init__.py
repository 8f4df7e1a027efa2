"""The menus, through which everything can be done without a flag."""
