"""What `import` and `check` ask and say. `formats` reads a file, and `store.merging` stores its games."""
