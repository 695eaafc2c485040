"""The command line: one file a command, heavy imports on demand."""
