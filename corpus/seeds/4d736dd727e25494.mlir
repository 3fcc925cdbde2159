module {
  util.global private mutable @g1 {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.global private @g2 {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.global private @g3 {inlining_policy = #util.inline.never} = -0.000000e+00 : f32
  util.global public @g4 : f32
  util.initializer {
    %0 = util.unfoldable_constant -1.270000e+02 : f32
    %ptr_g1 = util.global.address @g1 : !util.ptr<f32>
    util.global.store.indirect %0, %ptr_g1 : f32 -> !util.ptr<f32>
    %g1 = util.global.load @g1 : f32
    util.global.store %g1, @g4 : f32
    util.return
  }
  func.func @f10() -> (bf16, bf16) {
    %g7 = util.global.load @g7 : bf16
    %g8 = util.global.load @g8 : bf16
    return %g8, %g7 : bf16, bf16
  }
  util.global private mutable @g7 : bf16
  util.global private mutable @g8 : bf16
  func.func @f9(%arg0: bf16, %arg1: i1) -> (f32, i1, i1) {
    %idx0 = index.constant 0
    %idx16 = index.constant 16
    %idx4 = index.constant 4
    %cst = arith.constant 0.000000e+00 : f32
    %0:3 = scf.for %arg2 = %idx0 to %idx16 step %idx4 iter_args(%arg3 = %arg1, %arg4 = %arg1, %arg5 = %cst) -> (i1, i1, f32) {
      %g7 = util.global.load @g7 : bf16
      util.global.store %g7, @g8 : bf16
      %cst_0 = arith.constant 1.270000e+02 : f32
      scf.yield %arg4, %arg3, %cst_0 : i1, i1, f32
    }
    return %0#2, %0#1, %0#0 : f32, i1, i1
  }
  func.func @f6() -> (f32, f32, f32) attributes {assay.note = @g3} {
    %g1 = util.global.load @g1 : f32
    %ptr_g2 = util.global.address immutable @g2 : !util.ptr<f32>
    %0 = util.global.load.indirect immutable %ptr_g2 : !util.ptr<f32> -> f32
    %g3 = util.global.load @g3 : f32
    return %g3, %0, %g1 : f32, f32, f32
  }
  util.func public @f5(%arg0: f32, %arg1: i1) {
    util.return
  }
}
