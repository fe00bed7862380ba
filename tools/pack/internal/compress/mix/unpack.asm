; The unpacker: a whole ELF file, which decodes the program that follows it
; into a file in memory and then becomes that program. The function decode
; is the same decoder in Go. Names in capitals are filled in by stub.go.
;
;   r11  the coded stream       r12d  how many of its bits have been read
;   ebp  the coder's range      r9d   the coder's value
;   rdi  the byte being made    bh    the bit being made, as a mask
;   rcx  counts the models      r10   the votes: for 1 below, for 0 above
;   r13d the place in an instruction, if PARSES: see parse.go
;
; Linux starts a program with all of these at zero.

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

; Each model finds the counts of its context, and adds them to the votes.
predict:
        mov cl, MODELS
model:  mov eax, [r11 + rcx*2 + models - stream - 2]
        mov bl, al                      ; the bits of each byte that it looks at
        mov edx, ebx                    ; the hash starts from that and the bit's place
        stc                             ; it always picks the byte being made
        rcr ah, 1                       ; the bytes that it picks, oldest first
        jnc same_weight
        add r10, r10                    ; the models so far count double
same_weight:
        lea rsi, [rdi - 7 + PARSES]
        if PARSES
        shr ah, 1                       ; the place stands in for the oldest byte
        jnc hash
        add edx, r13d
        endif
hash:   lodsb
        and al, bl
        shr ah, 1
        jnc hash
        crc32 edx, eax
        jnz hash
        rcr edx, 1                      ; sets the top bit: never 0, and clear of the output

        mov esi, edx                    ; a slot is a hash and two counts
        shr esi, HASH_SHIFT
        imul esi, esi, 12
        add rsi, r11
probe:  lodsq
        xor eax, eax
        cmpxchg [rsi], edx              ; take the slot if it is empty
        lodsd
        cmp eax, edx
        jnz probe
        add r10, [rsi]
        push rsi
        loop model

; The arithmetic decoder splits its range as the votes are split.
refill: test ebp, ebp
        js split
        bt [r11], r12d
        adc r9d, r9d
        inc r12d
        add ebp, ebp
        jmp refill
halfway:
        jmp next_bit                    ; two short jumps are less than a long one
split:  lea eax, [r10 + PRIOR]
        shr r10, 32
        lea esi, [r10 + rax + PRIOR]
        mul ebp
        div esi                         ; the part of the range that means 1
        sub ebp, eax
        sub r9d, eax
        jnc decoded
        or [rdi], bh
        add r9d, eax                    ; carries again
        xchg eax, ebp
decoded:
        sbb eax, eax
        cdq
        neg eax                         ; the count that was wrong
        inc edx                         ; the count that was right

; Each model learns the bit.
        mov cl, MODELS
learn:  pop rsi
        dec dword [rsi + rax*4]
        sar dword [rsi + rax*4], FORGET
        inc dword [rsi + rax*4]
        jnz doubted
        add dword [rsi + rdx*4], TRUST
doubted:
        inc dword [rsi + rdx*4]
        loop learn

        ror bh, 1
        jnc halfway

; The byte is whole. The parser moves on to the next place.
        if PARSES
        xchg eax, r13d
        test al, 0x0f
        jnz parsed
        lea rsi, [r11 + opcodes - stream]
        mov dl, [rdi]
        shr al, 5                       ; the size of an immediate; carries at a ModRM byte
        xchg eax, ecx
        jnc span
        and dl, 0xc7
        add rsi, addresses - opcodes
span:   lodsb
        cmp dl, al
        lodsb
        ja span
        add eax, ecx
parsed: dec eax
        xchg eax, r13d
        endif
        scasb
        cmp edi, stream + 0x003e0002 + LENGTH
        jnz halfway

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

        if PARSES
opcodes:
        bytes OPCODES
addresses:
        bytes ADDRESSES
        endif
models: bytes MODEL_LIST
entry:  mov r8w, 0x1000                 ; AT_EMPTY_PATH
        call start
stream:
