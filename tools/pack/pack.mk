.PHONY: size

size: sdl ## print every size beside its budget, and the ladder; MOTE_LONG=all packs the whole corpus
	go test -timeout 3h -table

.PHONY: docs-pack

docs: docs-pack

docs-pack: mote ## picture the size report; needs chromium
	page=$$(mktemp -d)/report.html && ./mote pack fountain --report=$$page && \
	chromium --headless --no-sandbox --disable-gpu --hide-scrollbars --window-size=1400,760 --screenshot=docs/pictures/report.png $$page
