"""The app, which routes events to screens."""
