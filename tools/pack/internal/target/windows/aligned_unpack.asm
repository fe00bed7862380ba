; What an aligned file's entry begins with, if its program is packed.
        xor ecx, ecx
        xor r9d, r9d
        xor r12d, r12d
        xor r13d, r13d
        mov ebp, 1
        mov ebx, 0x8000
        mov edi, ORIGIN
        mov r11d, BASE + MOVED + stream
next_bit:
        xor r10d, r10d
OUTPUT equ ORIGIN
        include decoder
