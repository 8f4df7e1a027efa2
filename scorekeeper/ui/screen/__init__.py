"""The full-screen table and replay."""
