// Several times the heap in garbage, among values that must survive it.
package main

type node struct {
	next  *node
	value int
	text  string
}

type holder struct {
	small byte
	part  *int // into the middle of a slice
}

var (
	list   *node
	table  [500]holder
	boxed  any
	recent [8][]byte
)

func churn(n int) int {
	b := make([]byte, 1<<16+n%50000)
	b[n%len(b)], recent[n%len(recent)] = 1, b
	for i := range 20 {
		boxed = &node{value: i}
	}
	return int(b[0]) + int(b[len(b)-1])
}

// hold keeps a value only on the stack, or in a register, while garbage is made.
func hold(depth int) int {
	mine := make([]int, 10+depth)
	mine[depth] = depth
	boxed = &mine
	sum := 0
	for i := range 300 {
		sum += churn(i + 1)
	}
	if depth > 0 {
		sum += hold(depth - 1)
	}
	return sum + mine[depth]
}

func main() {
	for i := range 200000 {
		list = &node{list, i, string(rune('a' + i%26))}
	}
	var closures []func() int
	for i := range table {
		numbers := make([]int, 100+i)
		numbers[70] = i
		table[i].part = &numbers[70]
		closures = append(closures, func() int { numbers[0]++; return numbers[0] + i })
		report(churn(i))
	}
	report(hold(25))
	sum := 0
	for n := list; n != nil; n = n.next {
		sum += n.value * int(n.text[0])
	}
	for i, h := range table {
		sum += *h.part * closures[i]()
	}
	report(sum)
}
