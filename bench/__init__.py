"""The figures in docs/code/performance.md. Run them with `make bench`."""
