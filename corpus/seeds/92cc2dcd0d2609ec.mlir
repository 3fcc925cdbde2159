module {
  util.global public mutable @g0 = 1960334786 : i32
  util.initializer {
    %c536870912_i31 = arith.constant 536870912 : i31
    %c30_i31 = arith.constant 30 : i31
    %0 = arith.shrsi %c536870912_i31, %c30_i31 : i31
    %c32_i32 = arith.constant 32 : i32
    util.global.store %c32_i32, @g0 : i32
    util.return
  }
  ml_program.global public @g1(-536870912 : i32) : i32
  util.global private mutable @g2 = 1 : i2
  util.global private mutable @g3 = 0 : i32
  func.func private @e5() -> i31
  func.func @f4(%arg0: i31, %arg1: i2, %arg2: i32) -> (i32, i32, i2, i2, !util.ptr<i32>, i32, i31) attributes {no_inline} {
    %ptr_g2 = util.global.address @g2 : !util.ptr<i2>
    %0 = util.global.load.indirect %ptr_g2 : !util.ptr<i2> -> i2
    %g3 = util.global.load @g3 : i32
    %1 = arith.cmpi uge, %arg2, %g3 : i32
    cf.cond_br %1, ^bb1(%arg0 : i31), ^bb2
  ^bb1(%2: i31):  // pred: ^bb0
    util.global.store %arg1, @g2 : i2
    cf.br ^bb3(%2, %0 : i31, i2)
  ^bb2:  // pred: ^bb0
    %c587210765_i32 = arith.constant 587210765 : i32
    %3 = arith.cmpi ule, %g3, %c587210765_i32 : i32
    %4 = arith.select %3, %0, %arg1 : i2
    %c-1_i2 = arith.constant -1 : i2
    %5 = arith.andi %arg1, %c-1_i2 : i2
    cf.switch %5 : i2, [
      default: ^bb3(%arg0, %4 : i31, i2),
      1: ^bb3(%arg0, %0 : i31, i2)
    ]
  ^bb3(%6: i31, %7: i2):  // 3 preds: ^bb1, ^bb2, ^bb2
    %low, %high = arith.mulsi_extended %7, %arg1 : i2
    util.global.store %high, @g2 : i2
    %c3_i31 = arith.constant 3 : i31
    %8 = arith.andi %arg0, %c3_i31 : i31
    cf.switch %8 : i31, [
      default: ^bb4(%arg2 : i32),
      1073741824: ^bb5(%arg0, %g3, %arg1 : i31, i32, i2)
    ]
  ^bb4(%9: i32):  // pred: ^bb3
    %10 = call @e5() : () -> i31
    cf.cond_br %1, ^bb5(%10, %9, %arg1 : i31, i32, i2), ^bb5(%arg0, %arg2, %arg1 : i31, i32, i2)
  ^bb5(%11: i31, %12: i32, %13: i2):  // 3 preds: ^bb3, ^bb4, ^bb4
    %ptr_g3 = util.global.address @g3 : !util.ptr<i32>
    %low_0, %high_1 = arith.mului_extended %13, %low : i2
    %ptr_g3_2 = util.global.address @g3 : !util.ptr<i32>
    %g1 = ml_program.global_load @g1 : i32
    %g0 = util.global.load @g0 : i32
    return %g0, %g1, %high_1, %low_0, %ptr_g3, %12, %11 : i32, i32, i2, i2, !util.ptr<i32>, i32, i31
  }
  util.global private @g6 = -536870912 : i32
  func.func private @f8(%arg0: i2) -> i32 attributes {no_inline} {
    %g1 = ml_program.global_load @g1 : i32
    %c0_i2 = arith.constant 0 : i2
    %0 = arith.cmpi ne, %arg0, %c0_i2 : i2
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %1 = arith.remui %arg0, %arg0 : i2
    cf.br ^bb3(%1 : i2)
  ^bb2:  // pred: ^bb0
    %c-2_i2 = arith.constant -2 : i2
    cf.br ^bb3(%c-2_i2 : i2)
  ^bb3(%2: i2):  // 2 preds: ^bb1, ^bb2
    return %g1 : i32
  }
  func.func private @f9(%arg0: i2) -> i32 {
    %c1_i2 = arith.constant 1 : i2
    %low, %high = arith.mului_extended %arg0, %c1_i2 : i2
    %0 = call @f8(%high) {no_inline} : (i2) -> i32
    %c-1_i32 = arith.constant -1 : i32
    util.global.store %c-1_i32, @g0 : i32
    %c0_i2 = arith.constant 0 : i2
    %1 = arith.shrsi %low, %c0_i2 : i2
    %2 = arith.cmpi eq, %1, %high : i2
    %3 = arith.select %2, %high, %1 : i2
    return %0 : i32
  }
  func.func @f7(%arg0: i31, %arg1: i2, %arg2: i32, %arg3: i31) -> (i32, i32, i32) {
    %g1 = ml_program.global_load_const @g1 : i32
    %g3 = util.global.load @g3 : i32
    %f = constant @f8 : (i2) -> i32
    %f_0 = constant @f9 : (i2) -> i32
    %0 = arith.cmpi eq, %arg3, %arg0 : i31
    %1 = arith.select %0, %f, %f_0 : (i2) -> i32
    %2 = call_indirect %1(%arg1) : (i2) -> i32
    return %2, %g3, %g1 : i32, i32, i32
  }
}
