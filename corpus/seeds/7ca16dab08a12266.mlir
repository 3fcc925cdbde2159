module {
  util.global private mutable @g0 {inlining_policy = #util.inline.never} = 0 : i64
  util.global public mutable @g1 {inlining_policy = #util.inline.never} = 0 : i64
  util.func public @f4() -> (i64, i64, i64) {
    %g0 = util.global.load @g0 : i64
    %g1 = util.global.load @g1 : i64
    %g2 = util.global.load @g2 : i64
    util.return %g2, %g1, %g0 : i64, i64, i64
  }
  util.func public @f3(%arg0: i64, %arg1: i1) {
    %g1 = util.global.load @g1 : i64
    util.global.store %g1, @g0 : i64
    util.return
  }
  util.global private mutable @g2 {inlining_policy = #util.inline.never} = 0 : i64
  util.initializer {
    %g0 = util.global.load @g0 : i64
    util.global.store %g0, @g1 : i64
    util.return
  }
}
