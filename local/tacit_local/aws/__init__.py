"""`tacit serve --aws`: the deployed handlers on this machine. It needs the extra `[aws]`."""
