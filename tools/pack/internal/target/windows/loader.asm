; The beginning of a program. It is given r11 within the first 64 KiB of a flat
; file; any other start sets rbp itself, and enters at load.
        mov ebp, r11d
        mov bp, FLAT_THUNKS             ; LoadLibraryA, and then GetProcAddress

; The list of names follows this code. Each is of a function in the latest
; library, or else of the next library. All but the first get a slot.
load:   sub rsp, 40                     ; the callee's room, and alignment
        mov esi, ORIGIN + names
        mov edi, SLOTS
library:
        mov ecx, esi
        call [rbp]
        xchg rbx, rax
skip:   lodsb
        test al, al
        jnz skip
        mov rcx, rbx
        mov edx, esi
        call [rbp + 8]
        stosq
        test rax, rax
        jnz skip
        cmp al, [rsi]
        jnz library
        db 0xe9                         ; jmp to the entry
        dd 0
names:
