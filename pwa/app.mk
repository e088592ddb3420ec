.PHONY: dev gallery generate screenshots

dev: setup ## Serve the app from its sources, reloading as they are edited (PORT=N)
	$(BIN)/python -m scripts.dev $(if $(PORT),--port $(PORT))

gallery: setup ## Photograph every screen into build/gallery (ONLY="pages tower" picks some; TO=DIR)
	$(BIN)/python -m tests.browser.gallery $(ONLY) $(if $(TO),--to $(TO))

generate: .venv/installed pwa/node_modules/.package-lock.json ## Rewrite the app's types and catalogues, and the AsyncAPI document
	$(BIN)/python -m scripts.generate_types
	$(BIN)/python -m scripts.asyncapi
	npm --prefix pwa run messages

screenshots: setup ## Retake the pictures of the README and the manifest, and redraw the icons
	$(BIN)/python -m tests.browser.screenshots
	npm --prefix pwa run build

# The app shows the version.
pwa/dist/index.html: pyproject.toml
