"""The runtime that runs on a phone, in Pyodide. See docs/code/offline.md."""
