.PHONY: size

size: sdl ## print every size beside its budget, and the ladder; MOTE_LONG=1 or all adds the corpus
	go test -timeout 3h -table
