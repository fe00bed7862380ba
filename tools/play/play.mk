.PHONY: docs-viewer
docs: docs-viewer

docs-viewer: mote ## draw the built-in effects side by side, with ImageMagick
	mkdir -p docs/pictures
	stills=$$(mktemp -d) && trap 'rm -r "$$stills"' EXIT && \
	for effect in $(basename $(notdir $(wildcard demos/effects/*.toml))); do \
		./mote render $$effect -o "$$stills/$$effect.png" || exit; \
	done && \
	montage -label %t "$$stills"/*.png -tile 3x -geometry 320x180+3+3 -background '#181818' -fill white \
		-pointsize 14 -quality 85 docs/pictures/effects.jpg
