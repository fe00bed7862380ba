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
	t.Deep = t.ReadsDrawn || t.ReadsLast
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
	dotType := t.function(t.layers[0].shader).sym.typ
	// A variable for each field is shorter than the struct, which so may go.
	var list []*node
	parts := make([]*node, len(dotType.record.fields))
	for i, field := range dotType.record.fields {
		if parts[i] = zero(field.typ); field.used || i == dotPos {
			field.used = true
			parts[i] = of(variable, &symbol{typ: field.typ})
			list = append(list, of(declare, parts[i].sym, nil))
		}
	}
	for i, l := range t.layers[:dots] {
		subject, dot := fill("uint(gl_VertexID)"), &symbol{typ: dotType}
		if l.kind == system {
			subject = t.particle(t.function(l.shader).params[0].typ)
		}
		draw := []*node{of(declare, dot, t.shade(i, subject))}
		for j, part := range parts {
			if value := of(member, dotType.record.fields[j], of(variable, dot)); part.kind == variable && dots == 1 {
				draw, list = append(draw, of(declare, part.sym, value)), nil
			} else if part.kind == variable {
				draw = append(draw, newNode(assign, "=", part.clone(), value))
			}
		}
		if l.kind == system { // the dead are put where the eye is, and so clipped
			draw = append(draw, newNode(assign, "*=", parts[dotPos].clone(), fill("float(gl_MultiTexCoord0.x>-1&&gl_MultiTexCoord0.y>0)")))
		}
		if dots > 1 {
			draw = t.when(f, "==", i, draw...)
		}
		list = append(list, draw...)
	}
	pos, width := parts[dotPos], of(variable, &symbol{typ: floatType})
	list = append(list,
		of(declare, width.sym, operate(operate(parts[dotSize], "*", height()), "/", newNode(swizzle, "z", pos.clone()))),
		set("gl_PointSize", fill("max(@,2)", width.clone())),
		set("gl_Position", fill("vec4($.xy*$/$,.001,$.z)", pos.clone(), height(), size(), pos.clone())),
		newNode(assign, "=", of(variable, f.color),
			fill("$*min($*$/4,1)", of(construct, &symbol{typ: vec4Type}, parts[dotColor], parts[dotCover]), width.clone(), width.clone())))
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
