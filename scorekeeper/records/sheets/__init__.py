"""Score sheets in CSV and xlsx: cells, then a layout, then games."""
