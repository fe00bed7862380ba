//go:build motebare

package screen

// bare gives up safety for bytes, as "mote pack --bare" asks. docs/size.md lists the risks.
const bare = true
