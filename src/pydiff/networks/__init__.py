"""The torch networks, and their import and export."""
