.PHONY: docs-intro
docs: docs-intro

docs-intro: mote ## draw the intro's title, and each of its scenes; needs ImageMagick
	mkdir -p docs/pictures
	set -e; work=$$(mktemp -d); trap 'rm -r "$$work"' EXIT; \
	for step in 0200 0727 1246 1526 2050 2530 2900 3370; do \
		./mote render intro --from $$(expr $$step + 0) -o "$$work/$$step.png"; \
	done; \
	convert "$$work/0727.png" -colors 256 -strip PNG8:docs/pictures/intro.png; \
	montage "$$work"/*.png -tile 4x -geometry 400x225+0+0 -strip -quality 90 docs/pictures/intro-scenes.jpg
