.PHONY: generate screenshots test-webkit

generate: .venv/installed ## Rewrite the app's types from the Python core
	$(BIN)/python -m scripts.generate_types

screenshots: setup ## Retake the pictures of the README and the manifest, and redraw the icons
	$(BIN)/python -m scripts.screenshots

test-webkit: setup ## Play a level in WebKit, the engine of Safari
	$(BIN)/python -m scripts.play_in_webkit
