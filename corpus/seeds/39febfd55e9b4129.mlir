module {
  util.func public @f2(%arg0: f16, %arg1: i1) -> (f16, f16, i64) {
    %g1 = util.global.load @g1 : f16
    %g0 = util.global.load immutable @g0 : f16
    util.global.store %g0, @g1 : f16
    %g1_0 = util.global.load @g1 : f16
    %c-1_i64 = arith.constant -1 : i64
    util.return %g1_0, %g1, %c-1_i64 : f16, f16, i64
  }
  util.global public @g0 {inlining_policy = #util.inline.never} = 0xFC00 : f16
  util.global private mutable @g1 {assay.note = @g0, inlining_policy = #util.inline.never} = 0.000000e+00 : f16
  util.func public @f3() -> (f16, f16) {
    %g0 = util.global.load @g0 : f16
    %g1 = util.global.load @g1 : f16
    util.return %g1, %g0 : f16, f16
  }
  ml_program.global public mutable @g4(0xFC00 : f16) : f16
}
