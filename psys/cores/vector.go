package cores

// AVX2 says whether to use the kernels that need those instructions. It starts
// true where the processor has them, unless the build has the tag purego. A test
// may turn it off, and back, while nothing else is running.
var AVX2 = hasAVX2()
