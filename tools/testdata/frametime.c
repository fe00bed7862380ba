// Preloaded into a packed intro, this moves the clock on by one step for each
// picture, and prints the microseconds of CPU time that its sound and picture take.
#include <stdio.h>
#include <time.h>

static long began, pictures;

static long now(void) {
	struct timespec t;
	clock_gettime(CLOCK_THREAD_CPUTIME_ID, &t);
	return t.tv_sec * 1000000 + t.tv_nsec / 1000;
}

int SDL_GetTicks(void) { began = now(); return (pictures * 1000 + 59) / 60; }
int SDL_UpdateTexture(void) { pictures++; return dprintf(1, "%ld\n", now() - began) < 0; }

// Scaling the picture is the graphics card's work.
int SDL_RenderClear(void) { return 0; }
int SDL_RenderCopy(void) { return 0; }
void SDL_RenderPresent(void) {}
