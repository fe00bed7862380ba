package tools

// glibc reserves 64 MB of addresses for each thread that calls malloc, as all
// of Go's do. Under "ulimit -v" that would leave no room for the heap.

/*
#include <malloc.h>
#ifdef M_ARENA_MAX
__attribute__((constructor)) static void share_one_arena(void) { mallopt(M_ARENA_MAX, 1); }
#endif
*/
import "C"
