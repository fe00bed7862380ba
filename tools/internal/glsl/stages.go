package glsl

import (
	"cmp"
	"slices"
	"strconv"
)

// The variables that mote's part of the text shares.
type frame struct {
	fragment, vertex *function // the second is nil if all layers are of pixels
	layer, color     *symbol
}

func (f *frame) mains() []*function {
	if f.vertex == nil {
		return []*function{f.fragment}
	}
	return []*function{f.vertex, f.fragment}
}

// stages translates each layer's shader, and writes the main functions that call
// them. Those do what package gpu's Render does in Go.
func (t *translator) stages() *frame {
	slices.SortStableFunc(t.layers, func(a, b *layer) int { return cmp.Compare(rank(a), rank(b)) })
	t.Layers, t.Slots = len(t.layers), 1
	for _, l := range t.layers {
		if f := t.function(l.shader); l.kind != pixels && t.readsPicture(f) {
			t.refuse(l.calls[0], "a particle's shader cannot read the picture, as "+l.shader.Name()+" does", "call gpu.Drawn and gpu.Last in a layer of gpu.Pixels")
		}
		t.Stateless = t.Stateless || l.kind == particles
	}
	t.ReadsDrawn, t.ReadsLast = t.samplers[0] != nil, t.samplers[1] != nil
	t.Deep = t.Stateless || t.ReadsDrawn || t.ReadsLast
	first := t.layers[0]
	t.Lone = t.Layers == 1 && first.kind == pixels && first.always && !t.Deep

	f := &frame{layer: &symbol{global: true}, color: &symbol{global: true}, fragment: newFunction(nil)}
	dots := 0
	for dots < t.Layers && t.layers[dots].kind != pixels {
		dots++
	}
	f.fragment.body = t.fragmentStage(f, dots)
	if dots > 0 {
		f.vertex = newFunction(nil)
		f.vertex.body = t.vertexStage(f, dots)
	}
	return f
}

func rank(l *layer) int { return slices.Index([]string{particles, system, pixels}, l.kind) }

func (t *translator) readsPicture(f *function) bool {
	return f.body.has(func(n *node) bool {
		return n.kind == variable && n.sym.global || n.kind == call && t.readsPicture(n.sym.body)
	})
}

// when returns a statement for the layers that compare so with a number.
func (t *translator) when(f *frame, comparison string, layer int, list ...*node) []*node {
	if t.Layers == 1 || comparison == "<" && layer == t.Layers {
		return list
	}
	test := operate(of(variable, f.layer), comparison, number(strconv.Itoa(layer)))
	return []*node{newNode(branch, "", test, blockOf(list...), blockOf())}
}

func set(name string, value *node) *node { return newNode(assign, "=", fill(name), value) }

func (t *translator) shade(layer int, subject *node) *node {
	return of(call, t.function(t.layers[layer].shader).sym, subject, seconds())
}

func (t *translator) fragmentStage(f *frame, dots int) *node {
	var list []*node
	if dots > 0 {
		off := &symbol{typ: vec2Type}
		list = t.when(f, "<", dots, of(declare, off, fill("gl_PointCoord*2-1")),
			set("gl_FragColor", fill("$*pow(max(1-dot(@,@),0),2)", of(variable, f.color), of(variable, off), of(variable, off))))
	}
	if dots < t.Layers {
		at := &symbol{typ: vec2Type}
		list = append(list, of(declare, at, operate(operate(fill("gl_FragCoord.xy*2"), "-", size()), "/", height())))
		for i := dots; i < t.Layers; i++ {
			list = append(list, t.when(f, "==", i, set("gl_FragColor", fill("vec4(@,1)", t.shade(i, of(variable, at)))))...)
		}
	}
	return blockOf(list...)
}

// The fields of a gpu.Dot, and of a psys.Particle.
const (
	dotPos, dotSize, dotColor, dotCover = 0, 1, 2, 3

	particleVel, particleAngle, particleSpin = 1, 2, 3
)

// attributes are where opengl.System sends each field of a particle.
var attributes = []string{"gl_Vertex.xyz", "gl_Normal", "gl_Color.y", "gl_Color.z", "int(gl_MultiTexCoord0.x)", "int(gl_MultiTexCoord0.y)"}

func (t *translator) vertexStage(f *frame, dots int) *node {
	dot := &symbol{typ: t.function(t.layers[0].shader).sym.typ}
	list := []*node{of(declare, dot, zero(dot.typ))} // which is behind the eye
	for i, l := range t.layers[:dots] {
		subject, alive := fill("uint(gl_VertexID)"), (*node)(nil)
		if l.kind == system {
			subject, alive = t.particle(t.function(l.shader).params[0].typ), fill("gl_MultiTexCoord0.x>-1&&gl_MultiTexCoord0.y>0")
		}
		draw := newNode(assign, "=", of(variable, dot), t.shade(i, subject))
		switch {
		case alive != nil:
			list = append(list, t.when(f, "==", i, newNode(branch, "", alive, blockOf(draw), blockOf()))...)
		case dots == 1:
			list[0].args[0] = draw.args[1]
		default:
			list = append(list, t.when(f, "==", i, draw)...)
		}
	}
	part := func(i int) *node { return field(of(variable, dot), dot.typ, i) }
	cover, width := zero(floatType), &symbol{typ: floatType}
	if dot.typ.record.fields[dotCover].used {
		cover = part(dotCover)
	}
	list = append(list,
		of(declare, width, fill("$*$/$.z", part(dotSize), height(), part(dotPos))),
		newNode(assign, "=", of(variable, f.color), fill("$*min($*$/4,1)", of(construct, &symbol{typ: vec4Type}, part(dotColor), cover), of(variable, width), of(variable, width))),
		set("gl_PointSize", fill("max(@,2)", of(variable, width))),
		set("gl_Position", fill("vec4($.xy*$/$,.001,$.z)", part(dotPos), height(), size(), part(dotPos))))
	if dots < t.Layers {
		list = append(list, t.when(f, ">", dots-1, set("gl_Position", fill("gl_Vertex")))...)
	}
	return blockOf(list...)
}

func (t *translator) particle(typ *glType) *node {
	fields := typ.record.fields
	t.ReadsVel, t.ReadsAngle = fields[particleVel].used, fields[particleAngle].used || fields[particleSpin].used
	n := zero(typ)
	for i, text := range attributes {
		n.args[i] = fill(text)
	}
	return n
}
