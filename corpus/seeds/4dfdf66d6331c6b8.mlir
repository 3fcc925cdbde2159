module {
  func.func private @f4(%arg0: i32) -> i32 {
    %g0 = util.global.load @g0 : i32
    %c1_i32 = arith.constant 1 : i32
    util.global.store %c1_i32, @g0 : i32
    %c1_i32_0 = arith.constant 1 : i32
    util.global.store %c1_i32_0, @g0 : i32
    %g0_1 = util.global.load @g0 : i32
    return %g0 : i32
  }
  util.global private mutable @g0 = 0 : i32
  util.initializer {
    %c1_i32 = arith.constant 1 : i32
    util.global.store %c1_i32, @g0 : i32
    %c1_i32_0 = arith.constant 1 : i32
    util.global.store %c1_i32_0, @g0 : i32
    util.return
  }
  util.func public @f1(%arg0: i32, %arg1: i1) -> (i1, i32) {
    %g0 = util.global.load @g0 : i32
    %0:2 = util.call @f2(%g0) : (i32) -> (i32, i1)
    %c1_i32 = arith.constant 1 : i32
    util.global.store %c1_i32, @g0 : i32
    util.return %0#1, %0#0 : i1, i32
  }
  func.func private @f3(%arg0: i32) -> (i1, i32) {
    %c1_i32 = arith.constant 1 : i32
    util.global.store %c1_i32, @g0 : i32
    %c-1461852622_i32 = arith.constant -1461852622 : i32
    %sum, %overflow = arith.addui_extended %arg0, %c-1461852622_i32 : i32, i1
    return %overflow, %sum : i1, i32
  }
  util.func private @f2(%arg0: i32) -> (i32, i1) {
    %c-1_i32 = arith.constant -1 : i32
    %0:2 = func.call @f3(%c-1_i32) : (i32) -> (i1, i32)
    %f = func.constant @f4 : (i32) -> i32
    %1 = func.call_indirect %f(%0#1) : (i32) -> i32
    util.return %1, %0#0 : i32, i1
  }
  func.func @f5() -> i32 attributes {no_inline} {
    %g0 = util.global.load @g0 : i32
    return %g0 : i32
  }
}
