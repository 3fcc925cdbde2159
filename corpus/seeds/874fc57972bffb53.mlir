module {
  util.global private mutable @g0 : i8
  func.func @f5(%arg0: i8, %arg1: i1) -> (i8, i8, i8) {
    %g0 = util.global.load @g0 : i8
    util.global.store %g0, @g1 : i8
    %g1 = util.global.load @g1 : i8
    %g0_0 = util.global.load @g0 : i8
    util.global.store %g0_0, @g1 : i8
    %g1_1 = util.global.load @g1 : i8
    %g0_2 = util.global.load @g0 : i8
    return %g0_2, %g1_1, %g1 : i8, i8, i8
  }
  util.global private mutable @g1 : i8
  func.func private @f3(%arg0: i8) {
    %g0 = util.global.load @g0 : i8
    util.global.store %g0, @g1 : i8
    return
  }
  util.func private @f2(%arg0: i8) attributes {inlining_policy = #util.inline.always} {
    util.global.store %arg0, @g0 : i8
    func.call @f3(%arg0) : (i8) -> ()
    util.global.store %arg0, @g0 : i8
    util.return
  }
  util.func public @f6() -> (i8, i8) attributes {inlining_policy = #util.inline.never} {
    %g0 = util.global.load @g0 : i8
    %g1 = util.global.load @g1 : i8
    util.return %g1, %g0 : i8, i8
  }
  util.initializer {
    %g1 = util.global.load @g1 : i8
    util.call @f2(%g1) : (i8) -> ()
    func.call @f3(%g1) : (i8) -> ()
    util.return
  }
  func.func @f4(%arg0: i8, %arg1: i1) -> i8 attributes {no_inline} {
    util.global.store %arg0, @g0 : i8
    return %arg0 : i8
  }
}
