"""The live table on the page: hosting one, and joining one."""
