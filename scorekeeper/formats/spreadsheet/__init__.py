"""Score sheets in spreadsheets: a page of cells, then a layout's drafts, then checked games."""
