"""The five-dice board: its keys, its layouts, the sheet, and moving about the sheet to change it."""
