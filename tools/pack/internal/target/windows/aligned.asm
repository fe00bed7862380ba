; A whole file to the letter of the PE specification. Its first section has the
; imports and the code below, and reaches to the program, which is the second.
; The program is either in the file, or unpacked.

        db 'M', 'Z', 0, 0
        dq 0, 0, 0, 0, 0, 0, 0
        dd signature
signature:
        db 'P', 'E', 0, 0
        dw 0x8664, 2                    ; x86-64, two sections
        dd 0, 0, 0                      ; no time, no symbols
        dw sections - optional, CHARACTERISTICS

optional:
        dw 0x20b, 0                     ; 64 bits
        dd START_SIZE, PROGRAM_SIZE, 0  ; of code, of data and of zeros
        dd MOVED + entry, PAGE
        dq BASE
        dd PAGE, SECTOR                 ; the alignments
        dw SUBSYSTEM_VERSION, 0, 0, 0, SUBSYSTEM_VERSION, 0
        dd 0                            ; Win32VersionValue
        dd IMAGE_SIZE, SECTOR, 0
        dw SUBSYSTEM, 0
        dq STACK_SIZE, STACK_SIZE, HEAP_SIZE, PAGE
        dd 0, 16                        ; no loader flags; all the directories
        dd 0, 0, MOVED + imports, 40
        dq 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
        dd MOVED + thunks, 24
        dq 0, 0, 0

sections:
        db '.', 's', 't', 'a', 'r', 't', 0, 0
        dd ORIGIN - BASE - PAGE, PAGE, START_SIZE, SECTOR, 0, 0, 0, ANY_USE
        db '.', 'p', 'r', 'o', 'g', 'r', 'a', 'm'
        dd IMAGE_SIZE + BASE - ORIGIN, ORIGIN - BASE, PROGRAM_SIZE, PROGRAM_AT, 0, 0, 0, ANY_USE
        dq 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
ANY_USE equ 0xe0000060                  ; code and data; to read, write and run

        at SECTOR
MOVED equ PAGE - SECTOR                 ; from the file to memory
thunks: dq MOVED + load_library, MOVED + get_address, 0
lookup: dq MOVED + load_library, MOVED + get_address, 0
imports:
        dd MOVED + lookup, 0, 0, MOVED + kernel32, MOVED + thunks
        dd 0, 0, 0, 0, 0
load_library:
        db 0, 0, 'L', 'o', 'a', 'd', 'L', 'i', 'b', 'r', 'a', 'r', 'y', 'A', 0, 0
get_address:
        db 0, 0, 'G', 'e', 't', 'P', 'r', 'o', 'c', 'A', 'd', 'd', 'r', 'e', 's', 's', 0, 0
kernel32:
        db 'k', 'e', 'r', 'n', 'e', 'l', '3', '2', '.', 'd', 'l', 'l', 0

entry:  include unpack
        mov ebp, BASE + MOVED + thunks
        mov eax, ORIGIN + LOAD
        push rax
        ret
