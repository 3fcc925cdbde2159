module @duplicates {
  util.global private @first {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.global private @second {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.global private @negative {inlining_policy = #util.inline.never} = -0.000000e+00 : f32
  util.global private @addressed {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.func public @get() -> (f32, f32, f32, !util.ptr<f32>, (f32, f32) -> f32) attributes {note.names = [@duplicates::@first, @second]} {
    %cst = arith.constant 5.000000e-01 : f32
    %second = util.global.load @second : f32
    %negative = util.global.load @negative : f32
    %ptr_addressed = util.global.address @addressed : !util.ptr<f32>
    %f = func.constant @f0 : (f32, f32) -> f32
    util.return %cst, %second, %cst, %ptr_addressed, %f : f32, f32, f32, !util.ptr<f32>, (f32, f32) -> f32
  }
  func.func private @f0(%arg0: f32, %arg1: f32) -> f32 {
    %0 = arith.cmpf uno, %arg1, %arg1 : f32
    %1:4 = scf.if %0 -> (index, f32, f32, f32) {
      %c-1 = arith.constant -1 : index
      %c1 = arith.constant 1 : index
      %c2 = arith.constant 2 : index
      %c64 = arith.constant 64 : index
      %3:4 = scf.for %arg2 = %c-1 to %c1 step %c2 iter_args(%arg3 = %arg0, %arg4 = %arg0, %arg5 = %arg0, %arg6 = %c64) -> (f32, f32, f32, index) {
        %c1_0 = arith.constant 1 : index
        %4 = arith.addi %arg2, %c1_0 : index
        %5 = arith.negf %arg5 : f32
        %6 = arith.cmpf oge, %arg4, %arg1 : f32
        cf.assert %6, "a1"
        scf.yield %arg3, %arg1, %arg4, %4 : f32, f32, f32, index
      }
      scf.yield %3#3, %3#2, %3#1, %3#0 : index, f32, f32, f32
    } else {
      %3 = arith.subf %arg1, %arg0 : f32
      %c0 = arith.constant 0 : index
      scf.yield %c0, %3, %3, %3 : index, f32, f32, f32
    }
    %2 = arith.addf %1#3, %1#2 : f32
    return %2 : f32
  }
}
