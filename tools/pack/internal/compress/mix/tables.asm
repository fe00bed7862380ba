; What the decoder reads. The last model must lie within a signed byte's reach
; of the label stream.
        if PARSES
opcodes:
        bytes OPCODES
addresses:
        bytes ADDRESSES
        endif
models: bytes MODEL_LIST
