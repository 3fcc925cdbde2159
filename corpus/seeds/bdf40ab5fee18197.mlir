module {
  util.global private mutable @g0 : i32
  util.global private @g1 : i32
  util.global private mutable @g2 : i32
  util.global public @g3 : i32
  func.func @f4(%arg0: i32, %arg1: i1) {
    %g0 = util.global.load @g0 : i32
    util.global.store %g0, @g2 : i32
    return
  }
  util.initializer {
    %g0 = util.global.load @g0 : i32
    util.global.store %g0, @g3 : i32
    util.return
  }
  util.initializer {
    %c6_i32 = arith.constant 6 : i32
    util.global.store %c6_i32, @g0 : i32
    %g0 = util.global.load @g0 : i32
    util.global.store %g0, @g1 : i32
    %g0_0 = util.global.load @g0 : i32
    util.global.store %g0_0, @g2 : i32
    util.return
  }
  util.func public @f5() -> (i32, i32, i32) {
    %g0 = util.global.load @g0 : i32
    %ptr_g1 = util.global.address immutable @g1 : !util.ptr<i32>
    %0 = util.global.load.indirect immutable %ptr_g1 : !util.ptr<i32> -> i32
    %g2 = util.global.load @g2 : i32
    util.return %g2, %0, %g0 : i32, i32, i32
  }
}
