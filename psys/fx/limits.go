package fx

// The limits that [Effect.Validate] enforces. Within them a step takes a
// bounded time, and gives no particle a NaN or an infinity.
const (
	MaxValue    = 1e9       // the size of any number, either way
	MaxEmitters = 256       // in an effect
	MaxPool     = 4_194_304 // particles in all its pools; also in a burst, or a step of a rate
	MaxChildren = 8         // of an emitter
	MaxList     = 1024      // entries in any other list: keys, phases, inputs…
	MaxPrewarm  = 60        // seconds
)

// Values that are each within those can still multiply. These bound the products.
const (
	maxWork      = 1 << 23 // children started and lists searched, in a step with every pool full
	maxPrewarmed = 1 << 26 // that and the particles, times the steps of a Prewarm
	perWork      = 32      // entries of a list that take about as long to search as a child to start
	maxFields    = 16      // of an emitter
	maxName      = 64      // bytes in the name of an input
)
