# Run by sam build, from a copy of this folder.
build-AwsLayer:
	cd "$$(dirname "$(strip $(MAKEFILE_LIST))")/../.." && python3 -m scripts.build_layer aws "$(ARTIFACTS_DIR)"
