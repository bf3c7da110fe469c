"""What can be done next, and the plans that are offered."""
