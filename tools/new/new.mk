.PHONY: docs-intro
docs: docs-intro

docs-intro: mote ## draw each scene of the intro; needs ImageMagick
	mkdir -p docs/pictures
	set -e; work=$$(mktemp -d); trap 'rm -r "$$work"' EXIT; \
	for step in 0200 0727 1246 1526 2050 2530 2900 3370; do \
		./mote render intro --from $$(expr $$step + 0) -o "$$work/$$step.png"; \
	done; \
	montage "$$work"/*.png -tile 4x -geometry 400x225+0+0 -strip -quality 90 docs/pictures/intro-scenes.jpg

.PHONY: docs-odyssey
docs: docs-odyssey

docs-odyssey: mote ## draw odyssey's places, still and moving; needs ImageMagick and ffmpeg
	set -e; work=$$(mktemp -d); trap 'rm -r "$$work"' EXIT; \
	for step in 0900 2000 2900 4000 5200 6600; do \
		./mote render odyssey --from $$(expr $$step + 0) --frames 10 --fps 10 --size 480x270 -o "$$work/$$step-%d.png"; \
	done; \
	montage "$$work"/*-0.png -tile 3x -geometry +0+0 -strip -quality 90 docs/pictures/odyssey.jpg; \
	ffmpeg -v error -y -framerate 10 -pattern_type glob -i "$$work/*.png" \
		-vf 'split[a][b];[a]palettegen=128[p];[b][p]paletteuse=bayer:4' docs/pictures/odyssey.gif
