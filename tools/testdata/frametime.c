// Preloaded into a packed intro, this makes every step due at once, and prints
// the microseconds of CPU time that each takes to make its sound and picture.
#include <stdio.h>
#include <time.h>

static long began;

static long now(void) {
	struct timespec t;
	clock_gettime(CLOCK_THREAD_CPUTIME_ID, &t);
	return t.tv_sec * 1000000 + t.tv_nsec / 1000;
}

int SDL_GetQueuedAudioSize(void) { began = now(); return 1; }
int SDL_UpdateTexture(void) { return dprintf(1, "%ld\n", now() - began) < 0; }

// Scaling the picture is the graphics card's work.
int SDL_RenderClear(void) { return 0; }
int SDL_RenderCopy(void) { return 0; }
void SDL_RenderPresent(void) {}
