"""Looking after a site: its data folder and address, backup, restore and the audit."""
