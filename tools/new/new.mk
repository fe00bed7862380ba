.PHONY: docs-lessons docs-intro
docs: docs-lessons docs-intro

docs-lessons: mote ## redo the pictures and sizes in docs/lessons.md
	mkdir -p docs/pictures
	set -e; work=$$(mktemp -d); trap 'rm -r "$$work"' EXIT; \
	for lesson in $(notdir $(wildcard demos/lessons/[1-9]-*)); do \
		./mote render demos/lessons/$$lesson --from 179 -o docs/pictures/lesson-$$lesson.png; \
		./mote pack demos/lessons/$$lesson -o "$$work/packed"; \
		sed -i -E "/^\[$$lesson\]/s/[0-9]+ bytes/$$(wc -c < "$$work/packed") bytes/" docs/lessons.md; \
	done

docs-intro: mote ## draw the intro's title, and each of its scenes; needs ImageMagick
	mkdir -p docs/pictures
	set -e; work=$$(mktemp -d); trap 'rm -r "$$work"' EXIT; \
	for step in 0200 0727 1246 1526 2050 2530 2900 3370; do \
		./mote render intro --from $$(expr $$step + 0) -o "$$work/$$step.png"; \
	done; \
	convert "$$work/0727.png" -colors 256 -strip PNG8:docs/pictures/intro.png; \
	montage "$$work"/*.png -tile 4x -geometry 400x225+0+0 -strip -quality 90 docs/pictures/intro-scenes.jpg
