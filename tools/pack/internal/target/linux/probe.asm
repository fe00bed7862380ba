; The code of the probe, which is preloaded in front of SDL. See package probe.

surface_of:
        dq 0                            ; SDL_GetWindowSurface, which the loader fills in

; The pixels are in the window's surface, so that is passed on in its place.
update_window:
        push rax
        db 0xff, 0x15                   ; call [rip + ...]
        dd surface_of - called
called: pop rcx
        mov rdi, rax
        jmp fake_SDL_UpdateWindowSurface

        include stubs

ask:    mov r11, rsp
        push r9
        push r8
        push rcx
        push rdx
        push rsi
        push rdi
        push rax
        mov r8, r11                     ; which a system call keeps
        mov rsi, rsp
        mov edx, 8 + ARGS_SIZE
        mov eax, TO_SEND
        call transfer

obey:   mov rsi, rsp
        mov edx, ORDER_SIZE
        xor eax, eax
        call transfer
        mov rax, [rsp]
        mov rsi, [rsp + 8]
        mov rdx, [rsp + 16]
        cmp eax, TO_RETURN
        jz return
        call transfer
        jmp obey
return: mov rax, rsi
        mov rsp, r8
        ret

; An order's kind is the number of read or of write, and its pipe is 3 or 4.
transfer:
        lea edi, [rax + 3]
        syscall
        cmp rax, rdx
        jnz broken
        ret
broken: hlt
