# Targets that belong to one tool are in tools/NAME/NAME.mk.

.PHONY: run test lint promises dist docs docs-demos mote sdl test-tools

run: mote ## play the gallery, or write a GIF where there is no display
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY$$SDL_VIDEODRIVER" ] || [ "$$(uname)" != Linux ]; then \
		./mote play; \
	else \
		./mote render fountain -o fountain.gif && echo "There is no display, so mote wrote $(CURDIR)/fountain.gif"; \
	fi

# With -trimpath, as mote builds programs, so that go-sdl2 is compiled once for both.
mote: sdl ## build ./mote
	go build -trimpath -o mote .

test: test-tools ## run the tests; MOTE_LONG=1 adds the exhaustive ones
	go test -timeout 80m ./...

lint: sdl ## gofmt, go vet and staticcheck
	@unformatted=$$(gofmt -l .) && [ -z "$$unformatted" ] || { echo "gofmt would change: $$unformatted"; exit 1; }
	go vet ./...
	CGO_ENABLED=0 go vet -tags purego,motecapture ./psys/... ./draw/...
	CGO_ENABLED=0 GOOS=windows go vet ./draw/...
	go run honnef.co/go/tools/cmd/staticcheck@v0.8.2 ./...

promises: ## add new names, commands and flags to the listings that tests keep
	go test ./tools -run Kept -extend

docs: docs-demos ## draw the manual's pictures again; each tool adds its own

DEMOS = starfield twinkle fountain spray waterfall explosion comet grass retro

docs-demos: mote
	@sh tools/setup.sh montage
	mkdir -p docs/pictures
	stills=$$(mktemp -d) && for demo in $(DEMOS); do ./mote render $$demo -o $$stills/$$demo.png || exit; done && \
	montage $(DEMOS:%=$$stills/%.png) -tile 3x -geometry 320x180+1+1 -background black -strip -quality 92 docs/pictures/demos.jpg && rm -r $$stills

DIST = mote-$(shell go env GOOS)-$(shell go env GOARCH)
WINDOWS = mote-windows-amd64

dist: sdl ## build archives of the tool for this system and Windows, with the class page, the viewer and the manual
	@sh tools/setup.sh npm x86_64-w64-mingw32-gcc zip
	rm -rf dist/$(DIST) dist/$(WINDOWS) dist/$(WINDOWS).zip
	go build -trimpath -ldflags='-s -w' -o dist/$(DIST)/ .
	GOOS=windows GOARCH=amd64 CGO_ENABLED=1 CC=x86_64-w64-mingw32-gcc go build -tags static -trimpath -ldflags='-s -w' -o dist/$(WINDOWS)/ .
	dist/$(DIST)/mote web --lessons -o dist/$(DIST)/class.html
	dist/$(DIST)/mote web --viewer -o dist/$(DIST)/viewer.html
	cp -R LICENSE README.md docs dist/$(DIST)/
	cp -R LICENSE README.md docs dist/$(DIST)/*.html dist/$(WINDOWS)/
	tar -czf dist/$(DIST).tar.gz -C dist $(DIST)
	cd dist && zip -qr $(WINDOWS).zip $(WINDOWS)

sdl:
	@sh tools/setup.sh cc pkg-config sdl2

test-tools:
	@sh tools/setup.sh cc pkg-config sdl2 Xvfb xauth xdotool xz mesa glslangValidator

include $(wildcard tools/*/*.mk)
