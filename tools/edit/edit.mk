.PHONY: docs-toml docs-editor

docs: docs-toml docs-editor

docs-toml: ## rewrite the reference in docs/toml.md
	go test ./psys/format/toml -run TestReferenceIsCurrent -update

docs-editor: sdl ## draw the picture of docs/editor.md
	go test ./tools/edit -run PackedSize -picture "$(CURDIR)/docs/pictures/editor.png"
