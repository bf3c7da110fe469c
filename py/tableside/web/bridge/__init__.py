"""The bridge to the browser."""
