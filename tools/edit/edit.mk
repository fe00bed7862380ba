.PHONY: docs-toml

docs-toml: ## rewrite the reference in docs/toml.md
	go test ./psys/format/toml -run TestReferenceIsCurrent -update
