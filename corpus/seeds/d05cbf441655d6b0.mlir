module @duplicates {
  util.global private @first {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.global private @second {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.global private @negative {inlining_policy = #util.inline.never} = -0.000000e+00 : f32
  util.global private @addressed {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.func public @get() -> (f32, f32, f32, !util.ptr<f32>, i32) attributes {note.names = [@duplicates::@first, @second]} {
    %first = util.global.load @first : f32
    %second = util.global.load @second : f32
    %c1_i32 = arith.constant 1 : i32
    %true = arith.constant true
    %0 = scf.for %arg0 = %c1_i32 to %c1_i32 step %c1_i32 iter_args(%arg1 = %c1_i32) -> (i32)  : i32 {
      %1 = scf.if %true -> (i32) {
        %2 = arith.addi %arg1, %c1_i32 : i32
        scf.yield %2 : i32
      } else {
        scf.yield %arg0 : i32
      }
      scf.yield %1 : i32
    }
    %negative = util.global.load @negative : f32
    %ptr_addressed = util.global.address @addressed : !util.ptr<f32>
    util.return %first, %second, %negative, %ptr_addressed, %0 : f32, f32, f32, !util.ptr<f32>, i32
  }
}
