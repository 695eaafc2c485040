"""The local server: one page, and an endpoint for scripts. It needs the extra `web`."""
