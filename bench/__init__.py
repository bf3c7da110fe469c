"""`make bench`: Tableside beside its baselines. docs/performance.md gives the method."""
