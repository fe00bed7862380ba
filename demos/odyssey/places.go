package odyssey

import (
	"github.com/mote4k/mote/draw/gpu"
	"github.com/mote4k/mote/psys"
)

// Every place is made of the same million grains. They lie in rows across the
// way, and are drawn from the farthest, so that the nearer hide them.
const (
	rows, rowLength = 1024, 1024
	rowsInAUnit     = 32
)

// haze is the colour of the horizon.
func haze() gpu.Vec3 {
	switch {
	case place < sea:
		return gpu.V3(0, 0, 0.002)
	case place < canyon:
		return gpu.V3(1, 0.2, 0.05)
	case place < city:
		return gpu.V3(0.3, 0.5, 0.6)
	case place < fountain:
		return gpu.V3(0.3, 0.02, 0.2)
	}
	return gpu.V3(0.002, 0.02, 0.05)
}

// roll is how far the eye leans, in radians.
func roll(time float32) float32 { return gpu.Sin(time/3) / (1 + place*place) }

// view returns a point as the eye sees it, from a little above the ground.
func view(p gpu.Vec3, time float32) gpu.Vec3 {
	return p.Sub(gpu.V3(gpu.Sin(time/4)/2, 2+gpu.Sin(time/3), 0)).TurnZ(roll(time))
}

// ridges is the height of sharp crests, with ever finer ones on them.
func ridges(at gpu.Vec2) (height float32) {
	for size := float32(1); size > 0.01; size /= 2 {
		height += size - size*gpu.Abs(gpu.Sin(at.X+gpu.Sin(at.Y)))
		at = at.Turn(1).Scale(2)
	}
	return height
}

// sky has one ball in it: a sun, a planet or a moon.
func sky(at gpu.Vec2, time float32) gpu.Vec3 {
	at = at.Turn(-roll(time))
	light := haze().Mul(gpu.V3(-6, -4, -2).Scale(gpu.Abs(at.Y)).Exp())
	light = light.Add(haze().Scale(ridges(at.Scale(0.5/(gpu.Abs(at.Y)+0.1)).Plus(time/20)) * gpu.Abs(at.Y) / 8))
	ball := at.Sub(gpu.V2(gpu.Sin(gpu.Floor(place)*2)*0.7, 0.2)).Scale(8)
	if gpu.Floor(place) == rings {
		ball = ball.Scale(0.2 / place)
		lit := max(gpu.Sqrt(max(1-ball.Dot(ball), 0))/2-ball.X+ball.Y/2, 0.01)
		if ball.Length() < 1 {
			return gpu.V3(1, 0.4, 0.1).Mix(gpu.V3(0.6, 0.5, 0.5), ridges(ball.Mul(gpu.V2(0.3, 6)))/2).Scale(lit * lit)
		}
		return gpu.V3(0, 0.01, 0.05).Scale(gpu.Exp(6 - 6*ball.Length()))
	}
	return light.Add(haze().Plus(0.1).Scale(min(gpu.Exp(30-30*ball.Length())*9, 9) + 0.5/(1+ball.Dot(ball))))
}

// grain is one speck of whatever the present place is made of.
func grain(number uint32, time float32) gpu.Dot {
	travelled := time * 3
	if place < rings {
		travelled *= place * 3
	} else if place >= fountain {
		travelled = time / 2
	}
	row := uint32(travelled*rowsInAUnit) + rows - number/rowLength
	dice := gpu.Random3(row*rowLength + number%rowLength)
	across := dice.X*2 - 1
	at := gpu.V2(across*gpu.Abs(across)*60, (float32(row)+dice.Y)/rowsInAUnit) // most lie near the way
	ahead := at.Y - travelled
	height := ridges(at.Scale(0.2))
	slope := ridges(at.Scale(0.2).Plus(0.01)) - height
	glint := gpu.Pow(dice.Z, 200) * (1 + thump*4)
	dot := gpu.Dot{Size: 0.05 + gpu.Abs(across)/5, Cover: 1}
	switch {
	case place < rings:
		height = (gpu.Fract(dice.Z*99) - 0.5) * 50
		cloud := gpu.Pow(ridges(gpu.V2(at.X+at.Y/2, height).Scale(0.1))/1.5, 6)
		dot.Color = gpu.V3(cloud, 0.2, 1).Scale(cloud / 20).Plus(glint * 4)
		dot.Size, dot.Cover = 0.02/(0.04+glint*0.5+dice.Z), 0
	case place < sea:
		band := ridges(gpu.V2(at.Sub(gpu.V2(30, travelled+40)).Length(), 0))
		height = dice.Z * band / 4
		dot.Color = gpu.V3(0.5, 0.3, 0.2).Scale(band * band * dice.Y / 2).Add(gpu.V3(1, 4, 9).Scale(glint))
		dot.Size *= band * band / 4
	case place < canyon || place >= fountain:
		height = ridges(at.Scale(0.6).Plus(time/4)) / 3
		slope = ridges(at.Scale(0.6).Plus(time/4-0.02))/3 - height
		shine := gpu.Pow(gpu.Clamp(0.5+slope*30, 0, 1), 6)
		dot.Color = gpu.V3(0.002, 0.006, 0.02).Add(haze().Scale(shine * (0.2 + 3*gpu.Exp(-gpu.Abs(at.X/ahead-gpu.Sin(gpu.Floor(place)*2)*0.7)*9))))
	case place < city:
		wall := min(at.X*at.X/6, 5)
		dot.Color = gpu.V3(0.2, 0.06, 0.03).Mix(gpu.V3(1, 1, 1), gpu.Smoothstep(5, 6, height*wall)).Scale(max(0.3+slope*40, 0.05))
		height *= wall
		dot.Size *= 1.5
	default:
		block := at.Scale(0.5).Floor()
		height = gpu.Random(uint32(block.X+99+block.Y*99)) * min(gpu.Abs(block.X+0.5)-0.5, 4) * 3 * gpu.Sqrt(dice.Z)
		at = block.Scale(2).Add(at.Sub(block.Scale(2)).Min(gpu.V2(1.4, 1.4)))
		window := gpu.V3(at.X, height, at.Y).Scale(4).Floor()
		dot.Color = gpu.V3(2, 1, 0.3).Mix(gpu.V3(0, 1, 2), gpu.Fract(block.Y*0.3)).Scale(gpu.Pow(gpu.Random(uint32(window.Dot(gpu.V3(3, 99, 7))+9999)), 12) * (1 + thump))
	}
	dot.Pos = view(gpu.V3(at.X, height, at.Y-travelled), time)
	dot.Color = dot.Color.Mix(haze().Scale(dot.Cover), ahead*ahead/1024)
	return dot
}

// drop is one of the fountain's, which its life sends into one of many jets.
func drop(p psys.Particle, time float32) gpu.Dot {
	tier := float32(p.Life % 4)
	reach := gpu.V2(tier*float32(p.Age)/80, 0).Turn(float32(p.Life) + time/4)
	height := gpu.Abs(p.Pos.Y) * (1.5 - tier/3)
	return gpu.Dot{
		Pos:   view(gpu.V3(p.Pos.X+reach.X, height*mirror, p.Pos.Z+reach.Y+42-place*6), time),
		Size:  0.03,
		Color: gpu.V3(1, 0.4, 0.1).Mix(gpu.V3(0.1, 0.4, 1), tier/3).Scale((1 - p.Progress()) * (1.3 + mirror) / 3),
	}
}

// develop adds glow, and turns light into what a screen can show.
func develop(at gpu.Vec2, time float32) gpu.Vec3 {
	light := gpu.Drawn(at, 0).Add(gpu.Drawn(at, 0.03).Scale(0.3)).Plus(flash * flash * flash)
	light = light.Scale(gpu.Clamp(min(time, 120-time)/4, 0, 1) * (1.2 - at.Dot(at)/5))
	return light.Div(light.Plus(0.6)).Sqrt()
}
