"""The `tableside` command, which builds and serves the site. No browser receives this code."""
