"""The saved format, which storage, files and links share."""
