package fx

// The limits that [Effect.Validate] enforces. Within them a step takes a
// bounded time, and gives no particle a NaN or an infinity.
const (
	MaxValue     = 1e9       // the size of any number, either way
	MaxEmitters  = 256       // in an effect
	MaxPool      = 4_194_304 // particles in all its pools; also in a burst, or a step of a rate
	MaxChildren  = 8         // of an emitter
	MaxStarts    = 8_388_608 // emitters that all its particles together could start in a step
	MaxList      = 1024      // entries in any other list: keys, phases, inputs…
	MaxPrewarm   = 60        // seconds
	MaxPrewarmed = 1 << 28   // particles in all its pools, times the steps of its Prewarm
)
