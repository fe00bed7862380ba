package compress

// dropperLine unpacks the rest of its own file and runs it. The unpacked file
// is opened and removed first, so it is gone however the program ends. Starting
// it through the dynamic loader spares a chmod, and the program need not name
// the loader.
const dropperLine = "a=`mktemp`;sed 1d \"$0\"|lzcat>$a;exec<$a;rm $a;exec ld.so /dev/fd/0\n"
