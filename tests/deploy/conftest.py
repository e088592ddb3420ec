# `make test-deploy` and `make test-image` name these folders. They install tools, and take minutes.
collect_ignore = ["rehearsal", "image"]
