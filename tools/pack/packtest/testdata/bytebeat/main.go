// Half a minute of a bytebeat and no picture: what any 1k with sound must pay.
package main

import "github.com/mote4k/mote/draw/screen"

var t int32

func sound(samples []int16) {
	for i := range samples {
		t++
		samples[i] = int16(t & (t >> 10) << 6)
	}
}

func main() { screen.Show{Steps: 2048, Sound: sound}.Run() }
