"""The five-dice score sheet, as it is drawn and as other people's files hold it."""
