.PHONY: generate screenshots

generate: .venv/installed pwa/node_modules/.package-lock.json ## Rewrite the app's types and catalogues
	$(BIN)/python -m scripts.generate_types
	npm --prefix pwa run messages

screenshots: setup ## Retake the pictures of the README and the manifest, and redraw the icons
	$(BIN)/python -m tests.browser.screenshots
	npm --prefix pwa run build

# The app shows the version.
pwa/dist/index.html: pyproject.toml
