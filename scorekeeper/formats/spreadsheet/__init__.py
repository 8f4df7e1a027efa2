"""Score sheets in spreadsheets: cells, then a layout, then games."""
