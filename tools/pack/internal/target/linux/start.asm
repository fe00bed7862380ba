; A whole ELF file, which decodes the program that follows it into a file in
; memory and then becomes that program. Linux starts it with every register zero.

; The file header and the one program header overlap, and code lives in the
; fields that Linux does not read.
header:
        db 0x7f, 'E', 'L', 'F', 2, 1, 1 ; 64 bits, little-endian, version 1
start:  pop r11                         ; the call at entry pushed it
        mov bh, 0x80
        inc ebp
        lea rdi, [r11 + 0x003e0002]     ; also e_type, executable; e_machine, x86-64
        at 0x14
        push rdi
        jmp next_bit
        db 0
        at 0x18
        db entry - 0x100                ; e_entry, which runs on into the next two
segment:
        dd 1                            ; p_type: load
        db 7, 0, 0                      ; p_flags: read, write, execute
        db segment                      ; e_phoff, which runs on into the next
        dq 0                            ; p_offset
        dq 0x070000000000               ; p_vaddr, as e_entry has come to demand
next_bit:
        xor r10d, r10d
        jmp predict
        at 0x36
        dw 56                           ; e_phentsize
        db 1                            ; e_phnum, which runs on into the next
        dq FILE_SIZE                    ; p_filesz, so a multiple of 256
        dq MEMORY_SIZE                  ; p_memsz

OUTPUT equ stream + 0x003e0002
        include decoder

; Start the program, with our own arguments and environment.
launch: xor esi, esi
        mov ax, 319                     ; memfd_create("", 0)
        syscall
        mov edx, edi                    ; more than the length; the rest is zeros
        xchg eax, edi
        pop rsi
        push 1                          ; write(file, program, size)
        pop rax
        syscall
        add rsi, rdx
        pop rax                         ; argc
        push rsp
        pop rdx
        lea r10, [rdx + rax*8 + 8]
        mov ax, 322                     ; execveat(file, "", argv, envp, AT_EMPTY_PATH)
        syscall
        hlt                             ; it was refused

        include tables
entry:  mov r8w, 0x1000                 ; AT_EMPTY_PATH
        call start
stream:
