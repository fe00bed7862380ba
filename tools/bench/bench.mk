.PHONY: bench

PEERS ?= ../shared/bench

bench: sdl ## time mote beside its peers; BENCH='-only fx -rounds 15' picks rows and rounds
	go run ./tools/bench -peers $(PEERS) $(BENCH)
