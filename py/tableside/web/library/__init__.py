"""What this browser holds, and the encounter that is open."""
