module {
  func.func private @f4(%arg0: i8) -> i8 {
    %c0_i8 = arith.constant 0 : i8
    %0 = arith.subi %arg0, %c0_i8 : i8
    %1 = arith.subi %0, %arg0 : i8
    %2 = arith.subi %1, %arg0 : i8
    %3 = arith.extui %2 : i8 to i32
    return %1 : i8
  }
  util.func private @e2(%arg0: i8, %arg1: i8, %arg2: i8) -> (i8, i8)
  ml_program.global public mutable @g0(0 : i8) : i8
  util.global private mutable @g1 {inlining_policy = #util.inline.always} = 0 : i8
  func.func private @f3(%arg0: i8) -> i8 {
    %c104_i8 = arith.constant 104 : i8
    %0 = arith.ori %arg0, %c104_i8 : i8
    return %0 : i8
  }
  util.initializer {
    %g0 = ml_program.global_load @g0 : i8
    %c2_i8 = arith.constant 2 : i8
    %0:2 = util.call @e2(%g0, %c2_i8, %g0) : (i8, i8, i8) -> (i8, i8)
    %f = func.constant @f3 : (i8) -> i8
    %f_0 = func.constant @f4 : (i8) -> i8
    %1 = arith.cmpi ule, %0#1, %0#0 : i8
    %2 = arith.select %1, %f, %f_0 : (i8) -> i8
    %c4_i8 = arith.constant 4 : i8
    util.global.store %c4_i8, @g1 : i8
    util.return
  }
  util.func public @f5(%arg0: i8, %arg1: i1) -> (i8, i8) attributes {inlining_policy = #util.inline.always} {
    util.global.store %arg0, @g1 : i8
    util.global.store %arg0, @g1 : i8
    %c0_i8 = arith.constant 0 : i8
    %0 = arith.subi %arg0, %c0_i8 : i8
    %1:2 = util.call @e2(%0, %arg0, %0) : (i8, i8, i8) -> (i8, i8)
    %ptr_g1 = util.global.address @g1 : !util.ptr<i8>
    util.global.store %0, @g1 : i8
    %2 = arith.xori %1#1, %1#0 : i8
    %ptr_g1_0 = util.global.address @g1 : !util.ptr<i8>
    util.global.store %0, @g1 : i8
    %3 = arith.xori %2, %1#0 : i8
    %c1_i8 = arith.constant 1 : i8
    %4 = arith.shrsi %3, %c1_i8 : i8
    %5 = arith.muli %4, %2 : i8
    util.global.store %0, @g1 : i8
    util.global.store.indirect %2, %ptr_g1 : i8 -> !util.ptr<i8>
    %6 = util.global.load.indirect %ptr_g1_0 : !util.ptr<i8> -> i8
    util.return %6, %5 : i8, i8
  }
  func.func @f6(%arg0: i8) -> (i8, i32, i8) {
    %ptr_g1 = util.global.address @g1 : !util.ptr<i8>
    %c127_i8 = arith.constant 127 : i8
    %0 = arith.minsi %arg0, %c127_i8 : i8
    util.global.store %0, @g1 : i8
    util.global.store %0, @g1 : i8
    %low, %high = arith.mulsi_extended %0, %arg0 : i8
    %ptr_g1_0 = util.global.address @g1 : !util.ptr<i8>
    %ptr_g1_1 = util.global.address @g1 : !util.ptr<i8>
    %1 = arith.subi %high, %low : i8
    %2 = arith.muli %0, %1 : i8
    %ptr_g1_2 = util.global.address @g1 : !util.ptr<i8>
    %3 = arith.extui %high : i8 to i32
    %4 = util.global.load.indirect %ptr_g1 : !util.ptr<i8> -> i8
    %c-122_i8 = arith.constant -122 : i8
    util.global.store.indirect %c-122_i8, %ptr_g1_0 : i8 -> !util.ptr<i8>
    %c2_i8 = arith.constant 2 : i8
    util.global.store.indirect %c2_i8, %ptr_g1_1 : i8 -> !util.ptr<i8>
    util.global.store.indirect %1, %ptr_g1_2 : i8 -> !util.ptr<i8>
    return %4, %3, %2 : i8, i32, i8
  }
}
