; The probe: a whole DLL, which stands in for winmm. See package probe.
; It is flat, like flat.asm, so offsets are addresses from BASE.

        db 'M', 'Z', 0, 0
        db 'P', 'E', 0, 0
        dw 0x8664, 0
        dd 0, 0, 0
        dw 128, 0x2023                  ; a library, which cannot be moved
        dw 0x20b, 0
        dd 0, 0, 0, attach, 0
        dq BASE
        dd 4, 4
        dw 4, 0, 0, 0, 4, 0
        dd 0, end, exports, 0
        dw 2, 0
        dq 0, 0, 0, 0
        dd 0, 2, exports, 40, imports, 40

exports:
        dd 0, 0, 0, kernel32, 1, COUNT, COUNT, addresses, names, ordinals
imports:
        dd 0, 0, 0, kernel32, get_address
        dd 0, 0, 0, 0, 0
get_address:
        dq name_0 - 2
get_handle:
        dq name_1 - 2
read:   dq name_2 - 2                   ; in the order of the kinds of order
write:  dq name_3 - 2, 0
        include names

; The program's loader is made to look here first, whichever library it asks.
attach: mov eax, BASE + look_up
        mov [LOADER_THUNK], rax
        ret                             ; not 0, which says that all is well

look_up:
        push rcx
        push rdx
        sub rsp, 40
        mov ecx, BASE
        call [BASE + get_address]
        mov rdx, [rsp + 40]
        mov rcx, [rsp + 48]
        test rax, rax
        jnz found
        call [BASE + get_address]
found:  add rsp, 56
        ret

        include stubs

ask:    mov [rsp + 8], rcx
        mov [rsp + 16], rdx
        mov [rsp + 24], r8
        mov [rsp + 32], r9
        push rbx
        push rsi
        push rdi
        sub rsp, ORDER_SIZE + 8
        mov [rsp], rax
        mov ebx, TO_SEND
        mov rsi, rsp
        mov edi, 8
        call transfer
        lea rsi, [rsp + ORDER_SIZE + 40]
        mov edi, ARGS_SIZE
        call transfer

obey:   xor ebx, ebx
        mov rsi, rsp
        mov edi, ORDER_SIZE
        call transfer
        mov rbx, [rsp]
        mov rsi, [rsp + 8]
        mov rdi, [rsp + 16]
        cmp ebx, TO_RETURN
        jz return
        call transfer
        jmp obey
return: mov rax, rsi
        add rsp, ORDER_SIZE + 8
        pop rdi
        pop rsi
        pop rbx
        ret

; Moves rdi bytes at rsi: from the standard input if rbx is 0, else to the output.
transfer:
        sub rsp, 56
        mov ecx, -10
        sub ecx, ebx
        call [BASE + get_handle]
        mov rcx, rax
        mov rdx, rsi
        mov r8, rdi
        lea r9, [rsp + 40]
        mov qword [rsp + 32], 0
        call [rbx*8 + BASE + read]
        cmp edi, [rsp + 40]
        jnz broken
        add rsp, 56
        ret
broken: hlt
end:
