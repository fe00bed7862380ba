;; The twin of blitPlain in WebAssembly, whose vector instructions Go cannot
;; write. It takes four pixels at a time. A colour that is being weighted has 16
;; bits to a channel, so a vector holds two.
(module
  (import "go" "memory" (memory 0))

  ;; mix moves each channel from a towards b by weight / 256, rounded.
  (func $mix (param $a v128) (param $b v128) (param $weight v128) (param $half v128) (result v128)
    (i16x8.shr_u
      (i16x8.add
        (i16x8.add (i16x8.shl (local.get $a) (i32.const 8)) (local.get $half))
        (i16x8.mul (i16x8.sub (local.get $b) (local.get $a)) (local.get $weight)))
      (i32.const 8)))

  ;; scale keeps weight / 256 of each channel, rounded.
  (func $scale (param $color v128) (param $weight v128) (param $half v128) (result v128)
    (i16x8.shr_u (i16x8.add (i16x8.mul (local.get $color) (local.get $weight)) (local.get $half)) (i32.const 8)))

  ;; byteWeight stretches 0 to 255 over 0 to 256.
  (func $byteWeight (param $b v128) (result v128)
    (i16x8.add (local.get $b) (i16x8.shr_u (local.get $b) (i32.const 7))))

  ;; subpixel is as in Go. It gives 0 for NaN, so that every lane can be loaded from.
  (func $subpixel (param $share v128) (param $length v128) (param $last v128) (param $half v128) (result v128)
    (i32x4.min_s (local.get $last)
      (i32x4.sub
        (i32x4.max_s (local.get $half) (i32x4.trunc_sat_f32x4_s (f32x4.mul (local.get $share) (local.get $length))))
        (local.get $half))))

  ;; twice copies the low half of each 32 bits to the high half.
  (func $twice (param $n v128) (result v128)
    (v128.or (local.get $n) (i32x4.shl (local.get $n) (i32.const 16))))

  ;; down returns a texel and its right neighbour, each mixed with the one below.
  (func $down (param $texel i32) (param $stride i32) (param $weight v128) (param $half v128) (result v128)
    (call $mix
      (v128.load8x8_u (local.get $texel))
      (v128.load8x8_u (i32.add (local.get $texel) (local.get $stride)))
      (local.get $weight) (local.get $half)))

  ;; across takes two results of down, and mixes the left of each with its right.
  (func $across (param $a v128) (param $b v128) (param $weight v128) (param $half v128) (result v128)
    (call $mix
      (i8x16.shuffle 0 1 2 3 4 5 6 7 16 17 18 19 20 21 22 23 (local.get $a) (local.get $b))
      (i8x16.shuffle 8 9 10 11 12 13 14 15 24 25 26 27 28 29 30 31 (local.get $a) (local.get $b))
      (local.get $weight) (local.get $half)))

  ;; uncovered returns the share of two background pixels that two colours let through.
  (func $uncovered (param $background v128) (param $color v128) (param $half v128) (result v128)
    (call $scale (local.get $background)
      (i16x8.sub (i16x8.add (local.get $half) (local.get $half))
        (call $byteWeight (i8x16.shuffle 6 7 6 7 6 7 6 7 14 15 14 15 14 15 14 15 (local.get $color) (local.get $color))))
      (local.get $half)))

  (func $blit (export "blit")
    (param $canvas i32) (param $width i32) (param $sprite i32) (param $spriteW i32) (param $spriteH i32) (param $tint i32)
    (param $left i32) (param $right i32) (param $top i32) (param $bottom i32)
    (param $centreX f32) (param $centreY f32) (param $ux f32) (param $uy f32) (param $vx f32) (param $vy f32)
    (local $x i32) (local $start i32) (local $stride i32) (local $target i32) (local $dy f32)
    (local $half v128) (local $halfTexel v128) (local $belowOne v128) (local $weights v128)
    (local $lengthX v128) (local $lengthY v128) (local $lastX v128) (local $lastY v128) (local $lastLeft v128) (local $lastUpper v128)
    (local $rowU v128) (local $rowV v128) (local $xs v128) (local $u v128) (local $v v128) (local $inside v128)
    (local $column v128) (local $row v128) (local $texels v128) (local $first v128) (local $second v128) (local $background v128)

    (local.set $half (i16x8.splat (i32.const 128)))
    (local.set $halfTexel (i32x4.splat (i32.const 128)))
    (local.set $belowOne (i32x4.splat (i32.const 0x3f7fffff)))
    (local.set $weights (call $byteWeight (i16x8.extend_low_i8x16_u (i32x4.splat (local.get $tint)))))
    (local.set $stride (i32.shl (local.get $spriteW) (i32.const 2)))

    ;; Each side's length and last texel in 256ths, and its last texel with a neighbour after it.
    (local.set $lengthX (f32x4.splat (f32.convert_i32_s (i32.shl (local.get $spriteW) (i32.const 8)))))
    (local.set $lengthY (f32x4.splat (f32.convert_i32_s (i32.shl (local.get $spriteH) (i32.const 8)))))
    (local.set $lastX (i32x4.splat (i32.shl (i32.sub (local.get $spriteW) (i32.const 1)) (i32.const 8))))
    (local.set $lastY (i32x4.splat (i32.shl (i32.sub (local.get $spriteH) (i32.const 1)) (i32.const 8))))
    (local.set $lastLeft (i32x4.splat (i32.sub (local.get $spriteW) (i32.const 2))))
    (local.set $lastUpper (i32x4.splat (i32.sub (local.get $spriteH) (i32.const 2))))

    ;; A row starts early rather than ends late, as the canvas may be the last thing in memory.
    (local.set $start (i32.sub (local.get $left) (i32.and (i32.sub (local.get $left) (local.get $right)) (i32.const 3))))

    (loop $rows
      (local.set $dy (f32.sub (f32.convert_i32_s (local.get $top)) (local.get $centreY)))
      (local.set $rowU (f32x4.splat (f32.add (f32.mul (local.get $dy) (local.get $uy)) (f32.const 0.5))))
      (local.set $rowV (f32x4.splat (f32.add (f32.mul (local.get $dy) (local.get $vy)) (f32.const 0.5))))
      (local.set $target (i32.add (local.get $canvas)
        (i32.shl (i32.add (i32.mul (local.get $top) (local.get $width)) (local.get $start)) (i32.const 2))))
      (local.set $x (local.get $start))
      (local.set $xs (i32x4.add (i32x4.splat (local.get $start)) (v128.const i32x4 0 1 2 3)))

      (loop $fours
        (local.set $v (f32x4.sub (f32x4.convert_i32x4_s (local.get $xs)) (f32x4.splat (local.get $centreX))))
        (local.set $u (f32x4.add (f32x4.mul (local.get $v) (f32x4.splat (local.get $ux))) (local.get $rowU)))
        (local.set $v (f32x4.add (f32x4.mul (local.get $v) (f32x4.splat (local.get $vx))) (local.get $rowV)))

        ;; As unsigned integers, floats that are negative or NaN are above 1.
        (local.set $inside (v128.and
          (i32x4.le_u (i32x4.max_u (local.get $u) (local.get $v)) (local.get $belowOne))
          (i32x4.ge_s (local.get $xs) (i32x4.splat (local.get $left)))))

        (if (v128.any_true (local.get $inside)) (then
          (local.set $u (call $subpixel (local.get $u) (local.get $lengthX) (local.get $lastX) (local.get $halfTexel)))
          (local.set $v (call $subpixel (local.get $v) (local.get $lengthY) (local.get $lastY) (local.get $halfTexel)))
          (local.set $column (i32x4.min_s (i32x4.shr_u (local.get $u) (i32.const 8)) (local.get $lastLeft)))
          (local.set $row (i32x4.min_s (i32x4.shr_u (local.get $v) (i32.const 8)) (local.get $lastUpper)))
          (local.set $texels (i32x4.add (i32x4.splat (local.get $sprite))
            (i32x4.shl (i32x4.add (i32x4.mul (local.get $row) (i32x4.splat (local.get $spriteW))) (local.get $column)) (i32.const 2))))

          ;; What is left of u and v weighs the texels to the right and below.
          (local.set $u (call $twice (i32x4.sub (local.get $u) (i32x4.shl (local.get $column) (i32.const 8)))))
          (local.set $v (call $twice (i32x4.sub (local.get $v) (i32x4.shl (local.get $row) (i32.const 8)))))

          (local.set $first (call $across
            (call $down (i32x4.extract_lane 0 (local.get $texels)) (local.get $stride)
              (i8x16.shuffle 0 1 2 3 0 1 2 3 0 1 2 3 0 1 2 3 (local.get $v) (local.get $v)) (local.get $half))
            (call $down (i32x4.extract_lane 1 (local.get $texels)) (local.get $stride)
              (i8x16.shuffle 4 5 6 7 4 5 6 7 4 5 6 7 4 5 6 7 (local.get $v) (local.get $v)) (local.get $half))
            (i8x16.shuffle 0 1 2 3 0 1 2 3 4 5 6 7 4 5 6 7 (local.get $u) (local.get $u)) (local.get $half)))
          (local.set $second (call $across
            (call $down (i32x4.extract_lane 2 (local.get $texels)) (local.get $stride)
              (i8x16.shuffle 8 9 10 11 8 9 10 11 8 9 10 11 8 9 10 11 (local.get $v) (local.get $v)) (local.get $half))
            (call $down (i32x4.extract_lane 3 (local.get $texels)) (local.get $stride)
              (i8x16.shuffle 12 13 14 15 12 13 14 15 12 13 14 15 12 13 14 15 (local.get $v) (local.get $v)) (local.get $half))
            (i8x16.shuffle 8 9 10 11 8 9 10 11 12 13 14 15 12 13 14 15 (local.get $u) (local.get $u)) (local.get $half)))

          ;; From here first holds all four colours. A pixel outside gets a clear one.
          (local.set $first (v128.and (local.get $inside) (i8x16.narrow_i16x8_u
            (call $scale (local.get $first) (local.get $weights) (local.get $half))
            (call $scale (local.get $second) (local.get $weights) (local.get $half)))))

          (local.set $background (v128.load (local.get $target)))
          (if (i32.shr_u (local.get $tint) (i32.const 24)) (then ;; light hides nothing
            (local.set $background (i8x16.narrow_i16x8_u
              (call $uncovered (i16x8.extend_low_i8x16_u (local.get $background)) (i16x8.extend_low_i8x16_u (local.get $first)) (local.get $half))
              (call $uncovered (i16x8.extend_high_i8x16_u (local.get $background)) (i16x8.extend_high_i8x16_u (local.get $first)) (local.get $half))))))
          (v128.store (local.get $target) (i8x16.add_sat_u (local.get $first) (local.get $background)))))

        (local.set $xs (i32x4.add (local.get $xs) (i32x4.splat (i32.const 4))))
        (local.set $target (i32.add (local.get $target) (i32.const 16)))
        (br_if $fours (i32.lt_s (local.tee $x (i32.add (local.get $x) (i32.const 4))) (local.get $right))))

      (br_if $rows (i32.lt_s (local.tee $top (i32.add (local.get $top) (i32.const 1))) (local.get $bottom))))))
