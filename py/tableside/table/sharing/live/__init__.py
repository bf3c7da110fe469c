"""The live table's protocol, as plain text between phones. See docs/protocol.md."""
