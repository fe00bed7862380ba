.PHONY: lint-web bench-web docs-lessons docs-web
lint: lint-web
docs: docs-lessons docs-web

lint-web: ## type-check and lint the pages' scripts, and vet the Go that runs in them
	@sh tools/setup.sh npm
	cd tools/web/page && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error && npm run lint
	GOOS=js GOARCH=wasm go vet -tags moteweb ./draw ./draw/screen ./tools/web/viewer

bench-web: ## time the pages in Chromium, and their frames beside a native build's
	@sh tools/setup.sh npm chromium
	go test ./tools/web -run '^$$' -bench . -benchtime 3x

docs-lessons: mote ## write docs/lessons.md from the lessons' folders, with its pictures and sizes
	go test ./tools -run TestTheManualHoldsTheLessons -extend
	set -e; work=$$(mktemp -d); trap 'rm -r "$$work"' EXIT; \
	for lesson in $(notdir $(wildcard demos/lessons/[1-9]*)); do \
		./mote render demos/lessons/$$lesson --from 179 -o docs/pictures/lesson-$$lesson.png; \
		./mote pack demos/lessons/$$lesson -o "$$work/packed"; \
		sed -i -E "/^\[$$lesson\]/s/[0-9]+ bytes/$$(wc -c < "$$work/packed") bytes/" docs/lessons.md; \
	done

docs-web: ## photograph the class page
	@sh tools/setup.sh npm chromium
	MOTE_LONG=1 go test ./tools/web -run TestPagesFit -screenshot $(CURDIR)/docs/pictures/class.png
