"""What the solver has to say at the table: hints, chances and today's marks."""
