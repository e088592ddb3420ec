# Run by sam build, from a copy of this folder.
build-PushLayer:
	cd "$$(dirname "$(strip $(MAKEFILE_LIST))")/../.." && python3 -m scripts.build_layer push "$(ARTIFACTS_DIR)"
