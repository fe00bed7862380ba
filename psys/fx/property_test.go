package fx

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/mote4k/mote/psys/cores"
	"github.com/mote4k/mote/tools/alloctest"
)

var (
	ordinary = []float32{-40, -1, -0.3, 0.01, 0.1, 0.25, 0.5, 0.9, 1, 2, 7, 90, 400}
	extreme  = []float32{-MaxValue, -1e5, -1, -1e-30, 1e-44, 1e-30, 1e-9, 0.01, 0.5, 1, 60, 1e5, MaxValue}
)

// samples returns how many random effects a test should try.
func samples(quick int) uint64 {
	if os.Getenv("MOTE_LONG") != "" {
		return 20 * uint64(quick)
	}
	return uint64(quick)
}

// randomize sets about half of all the fields under v.
func randomize(v reflect.Value, r *rand.Rand, numbers []float32) {
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		randomize(v.Elem(), r, numbers)
	case reflect.Struct:
		for i := range v.NumField() {
			if name := v.Type().Field(i).Name; r.IntN(5) < 2 && name != "Data" {
				continue
			} else if strings.HasSuffix(name, "Input") || name == "Driver" {
				v.Field(i).SetString([]string{"a", "b"}[r.IntN(2)])
			} else if name != "Data" {
				randomize(v.Field(i), r, numbers)
			}
		}
	case reflect.Slice:
		n := 1 + r.IntN(3)
		v.Set(reflect.MakeSlice(v.Type(), n, n))
		for i := range n {
			randomize(v.Index(i), r, numbers)
		}
	case reflect.Float32:
		v.SetFloat(float64(numbers[r.IntN(len(numbers))]))
	case reflect.Int:
		v.SetInt(r.Int64N(4))
	case reflect.Bool:
		v.SetBool(r.IntN(2) == 0)
	case reflect.Uint8:
		v.SetUint(r.Uint64N(uint64(len(v.Interface().(interface{ Names() []string }).Names()))))
	}
}

// randomEffect returns a valid effect that uses any of the parts, in any way.
func randomEffect(t *testing.T, seed uint64, numbers []float32) *Effect {
	r := rand.New(rand.NewPCG(seed, 0))
	e := &Effect{Space: Space(r.IntN(3)), Inputs: make([]Input, 2), Emitters: make([]Emitter, 3)}
	for i := range e.Inputs {
		randomize(reflect.ValueOf(&e.Inputs[i]).Elem(), r, numbers)
		e.Inputs[i].Name = string(rune('a' + i))
	}
	for i := range e.Emitters {
		emitter := &e.Emitters[i]
		randomize(reflect.ValueOf(emitter).Elem(), r, numbers)
		emitter.Pool, emitter.Group = 1+r.IntN(100), []string{"", "", "young"}[i]
		for j := range emitter.Children {
			emitter.Children[j].Group = "young"
		}
		if r.IntN(2) == 0 {
			emitter.Emit = Emit{Burst: Exactly(9), Rate: Exactly(200), Trail: emitter.Emit.Trail}
		}
	}
	for err := e.Validate(); err != nil; err = e.Validate() {
		mend(t, e, err.(*FieldError).Path)
	}
	return e
}

// mend clears the field at a path, or the list or the part that it cannot be without.
func mend(t *testing.T, e *Effect, path string) {
	v := reflect.ValueOf(e)
	var trail []reflect.Value
	for _, name := range strings.FieldsFunc(path, func(r rune) bool { return strings.ContainsRune(".[]", r) }) {
		var index int
		if _, err := fmt.Sscan(name, &index); err == nil {
			v = v.Index(index)
		} else {
			v = reflect.Indirect(v).FieldByName(name)
		}
		trail = append(trail, v)
	}
	if strings.HasSuffix(path, "]") {
		trail = trail[:len(trail)-1]
	}
	for _, v := range slices.Backward(trail) {
		if !v.IsZero() {
			v.SetZero()
			return
		}
	}
	t.Fatalf("cannot mend %s", path)
}

// exercise takes an instance through all that a host can do.
func exercise(in *Instance, each func(*Particle)) {
	for step := range 50 {
		switch step {
		case 10:
			in.Fire()
			in.Aim(xyz(1, -2, 3))
		case 20:
			in.Trail(xyz(0, 9, 9), xyz(30, 0, 1))
			in.Set("a", 0.3)
		case 30:
			in.Burst(5)
			in.Shift(xyz(1, 2, 3))
			in.EmitFor(0.2)
		}
		in.MoveTo(xyz(float32(step%7), 3, float32(step%3)))
		if in.Step(); step%7 == 0 {
			in.Each(each)
		}
	}
}

func record(in *Instance) (all []Particle) {
	in.World = &Ground{Up: in.effect.Space.Up(), Floor: -2, Water: new(float32(1))}
	exercise(in, func(p *Particle) { all = append(all, *p) })
	return all
}

func TestExtremeValuesStayFinite(t *testing.T) {
	seen := 0
	for seed := range samples(600) {
		for _, p := range record(New(randomEffect(t, seed, extreme), 1)) {
			seen++
			for _, x := range []float32{
				p.Pos.X, p.Pos.Y, p.Pos.Z, p.Vel.X, p.Vel.Y, p.Vel.Z, p.Age, p.Life,
				p.Size, p.wider, p.taller, p.Angle, p.Color.R, p.Color.G, p.Color.B, p.Alpha,
			} {
				if math.IsNaN(float64(x)) || math.IsInf(float64(x), 0) {
					t.Fatalf("effect %d gave %+v", seed, p)
				}
			}
		}
	}
	if seen < 100_000 {
		t.Errorf("only %d particles were seen", seen)
	}
}

func TestShortcutsChangeNothing(t *testing.T) {
	for seed := range samples(300) {
		e := randomEffect(t, seed, ordinary)
		plain := New(e, 1)
		for i := range plain.pools {
			plain.pools[i].fast = shortcuts{}
		}
		var want []Particle
		withoutVectors(func() { want = record(plain) })
		if !slices.Equal(record(New(e, 1)), want) {
			t.Fatalf("effect %d differs", seed)
		}
	}
}

func withoutVectors(do func()) {
	defer func(was bool) { cores.AVX2 = was }(cores.AVX2)
	cores.AVX2 = false
	do()
}

func TestResetForgetsEverything(t *testing.T) {
	for seed := range samples(100) {
		e := randomEffect(t, seed, ordinary)
		used := New(e, 9)
		record(used)
		used.JumpTo(Vec{})
		used.Aim(Vec{})
		used.Set("a", float64(e.Inputs[0].Value))
		if used.Reset(1); !slices.Equal(record(used), record(New(e, 1))) {
			t.Fatalf("effect %d differs", seed)
		}
	}
}

func TestNothingAllocatesAfterNew(t *testing.T) {
	for seed := range samples(50) {
		in := New(randomEffect(t, seed, ordinary), 1)
		in.World = &Ground{Up: Vec{Y: 1}}
		if err := alloctest.None(1, func() { in.Reset(2); exercise(in, func(*Particle) {}) }); err != nil {
			t.Fatalf("effect %d: %v", seed, err)
		}
	}
}

// crowd returns an emitter with a pool that is always full and much death.
func crowd(pool int, order Order) Emitter {
	return Emitter{
		Pool: pool, Life: Range{0.01, 0.2}, Emit: Emit{Fill: true}, Launch: Launch{Box: xyz(1, 1, 1)},
		Forces: Forces{Gravity: Vec{Y: -1}}, Draw: Draw{Order: order},
	}
}

func TestAnyNumberOfThreadsGivesTheSameParticles(t *testing.T) {
	defer runtime.GOMAXPROCS(cores.Count())
	for _, order := range []Order{OrderAny, OrderOldestFirst} {
		e := crowd(sharedRows*3/2+5, order)
		e.Forces.Tangential, e.Forces.Friction = Range{1, 2}, Range{0, 1}
		plain := play(t, e)
		plain.pools[0].fast = shortcuts{}
		plain.Seek(8)
		for _, threads := range []int{1, 2, 5} {
			runtime.GOMAXPROCS(threads)
			in := play(t, e)
			if in.Seek(8); !reflect.DeepEqual(in.pools[0].Columns(), plain.pools[0].Columns()) {
				t.Errorf("order %d differs on %d threads", order, threads)
			}
			if err := alloctest.None(10, in.Step); err != nil {
				t.Errorf("on %d threads: %v", threads, err)
			}
		}
	}
}

func TestFourMillionParticlesOf32Bytes(t *testing.T) {
	const n = 4_000_000
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	in := play(t, crowd(n, OrderAny))
	runtime.ReadMemStats(&after)
	near(t, "bytes for each", float32(after.TotalAlloc-before.TotalAlloc)/n, 32.25, 0.05)
	in.Step()
	// Lives run from 0.6 to 12 steps, and those of 1 or less are over.
	near(t, "the share that lives", float32(in.Live())/n, 11/11.4, 1e-3)
}

// A force may remember a place, as Radial does. To save bytes, the functions
// that move a particle list such columns by hand.
func TestEveryForceMovesWithItsParticle(t *testing.T) {
	by := xyz(30, -20, 10)
	for force := range reflect.TypeFor[Forces]().Fields() {
		for seed := range samples(10) {
			e := &Effect{Inputs: []Input{{Name: "a"}, {Name: "b"}}, Emitters: []Emitter{{Launch: Launch{Velocity: xyz(9, 5, 2)}}}}
			randomize(reflect.ValueOf(&e.Emitters[0].Forces).Elem().FieldByIndex(force.Index), rand.New(rand.NewPCG(seed, 0)), []float32{0.1, 0.5, 1})
			// The first of two is born half way back along the path.
			first := func(s source, shift Vec) Vec {
				in := playEffect(t, e)
				in.pools[0].spawn(&s, 2, true)
				in.pools[0].count = 1
				in.Shift(shift)
				return run(in, 30)[0].Pos
			}
			want := first(source{}, Vec{}).Add(by)
			nearVec(t, "the place under "+force.Name+" after Pool.shift", first(source{}, by), want, 1e-3)
			nearVec(t, "the place under "+force.Name+" after Pool.smear", first(source{path: by.Scale(2)}, Vec{}), want, 1e-3)
		}
	}
}
