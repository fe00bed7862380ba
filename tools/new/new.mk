.PHONY: docs-lessons docs-intro
docs: docs-lessons docs-intro

docs-lessons: mote ## draw the pictures of docs/lessons.md
	mkdir -p docs/pictures
	for lesson in demos/lessons/[1-9]-*; do \
		./mote render $$lesson --from 179 -o docs/pictures/lesson-$${lesson##*/}.png || exit; \
	done

docs-intro: mote ## draw the intro's title, and a picture of each scene
	mkdir -p docs/pictures
	./mote render intro --from 727 -o docs/pictures/intro.png
