; The decoder, which each target's start includes. The function decode is the
; same in Go. Names in capitals are filled in by stub.go, but for OUTPUT, which
; the start defines as the low half of the first value of rdi.
;
;   r11  the coded stream       r12d  how many of its bits have been read
;   ebp  the coder's range      r9d   the coder's value
;   rdi  the byte being made    bh    the bit being made, as a mask
;   rcx  counts the models      r10   the votes: for 1 below, for 0 above
;   r13d the place in an instruction, if PARSES: see parse.go
;
; The start sets r11 and rdi, ebp to 1, ebx to 0x8000 and the others to zero.
; It has a label next_bit, close before this, which clears r10 and goes on at
; predict. Control leaves at the end, with rdi behind the program.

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
        cmp edi, OUTPUT + LENGTH
        jnz halfway
