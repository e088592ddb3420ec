STACK ?= tacit
WHICH_STACK = --stack '$(STACK)' $(if $(REGION),--region '$(REGION)')

.PHONY: deploy upload reopen destroy test-deploy test-image wheel

# SET may hold a passphrase, so make neither expands nor prints it, and no shell reads it.
unexport SET
deploy: export TACIT_SETTINGS = $(value SET)
deploy: setup ## Put Tacit on AWS (STACK=name; REGION=name; SET="AlertEmail=you@example.com")
	$(BIN)/python -m scripts.deploy $(WHICH_STACK)

upload: setup ## Upload only the app, as after sam deploy --guided (STACK=name; REGION=name)
	$(BIN)/python -m scripts.deploy $(WHICH_STACK) --app-only

reopen: .venv/installed ## Open a stack that its monthly limit has closed (STACK=name; REGION=name)
	$(BIN)/python -m scripts.reopen $(WHICH_STACK)

destroy: .venv/installed ## Ask, then remove Tacit from AWS (STACK=name; REGION=name)
	$(BIN)/python -m scripts.destroy $(WHICH_STACK)

test-deploy: setup ## Rehearse deploy and destroy on an emulator, and each way to install
	$(BIN)/pytest --timeout 900 tests/deploy/rehearsal

test-image: .venv/installed ## Build the Dockerfile and play on it, with no Docker engine (as root)
	$(REQUIRE) buildah debootstrap ip sysctl
	$(BIN)/pytest --timeout 1800 tests/deploy/image

wheel: .venv/installed ## Build the package, with the app inside, in dist/
	$(BIN)/hatchling build --target wheel
