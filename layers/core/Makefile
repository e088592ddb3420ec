# Run by sam build, from a copy of this folder.
build-CoreLayer:
	cd "$$(dirname "$(strip $(MAKEFILE_LIST))")/../.." && python3 -m scripts.build_layer core "$(ARTIFACTS_DIR)"
