; A whole flat file, which has no sections. Windows maps it as it is, writable
; and executable, with zeros behind it. Code and names live in the fields that
; Windows does not read. header_test.go has the rules that it keeps.

        db 'M', 'Z', 0, 0
        db 'P', 'E', 0, 0
        dw 0x8664, 0                    ; x86-64, no sections
kernel32:
        db 'k', 'e', 'r', 'n', 'e', 'l', '3', '2', 0, 0, 0, 0
        dw 0                            ; the optional header's size, which only finds the sections
        dw CHARACTERISTICS

        at 0x1c
        dw 0x20b                        ; a 64-bit optional header
more:   mov edi, ORIGIN
        push rdi
        push 1
        pop rbp
        db 0xe9                         ; jmp
        dd last - after_more
after_more:
        at 0x2c
        dd entry, 0
        dq BASE
        dd 4                            ; the alignment in memory; also where 'PE' is
        dd 4                            ; and in the file
entry:  xor r9d, r9d
        xor r12d, r12d
        jmp more
        at 0x4c
        dw SUBSYSTEM_VERSION, 0
        dd 0                            ; Win32VersionValue
        dd IMAGE_SIZE
        dd 64                           ; the headers' size, which the entry is not below
        dd 0                            ; no checksum
        dw SUBSYSTEM, 0
        dq STACK_SIZE, STACK_SIZE, HEAP_SIZE, PAGE
        dd 0, 2                         ; no loader flags; two directories
        dd 0, 0                         ; no exports
        dd imports, 40

imports:
        dd 0, 0, 0, kernel32, thunks
load_library:                           ; also the empty descriptor, which is known by its last two fields
        db 'L', 'o', 'a', 'd', 'L', 'i', 'b', 'r', 'a', 'r', 'y', 'A'
        dd 0, 0
        at FLAT_THUNKS
thunks: dq load_library - 2, get_address - 2, 0

last:   xor ecx, ecx
        if PARSES
        xor r13d, r13d
        endif
        mov ebx, 0x8000
        mov r11d, BASE + stream
next_bit:
        xor r10d, r10d
OUTPUT equ ORIGIN
        include decoder
        ret                             ; to the program

        include tables
get_address:
        db 'G', 'e', 't', 'P', 'r', 'o', 'c', 'A', 'd', 'd', 'r', 'e', 's', 's', 0
stream:
