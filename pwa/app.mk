.PHONY: generate screenshots

generate: .venv/installed ## Rewrite the app's types from the Python core
	$(BIN)/python -m scripts.generate_types

screenshots: setup ## Retake the pictures of the README and the manifest, and redraw the icons
	$(BIN)/python -m tests.browser.screenshots
	npm --prefix pwa run build
