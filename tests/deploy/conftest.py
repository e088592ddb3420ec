# `make test-deploy` names this folder. It installs tools, and takes minutes.
collect_ignore = ["rehearsal"]
