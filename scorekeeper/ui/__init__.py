"""What people see and press: plain text, questions, line mode and the table screen."""
