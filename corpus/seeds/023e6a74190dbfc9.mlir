module {
  util.func public @f8(%arg0: i31, %arg1: i2, %arg2: i32, %arg3: i2) -> (i32, i2, i32, !util.ptr<i32>) {
    %ptr_g1 = util.global.address @g1 : !util.ptr<i32>
    %ptr_g1_0 = util.global.address @g1 : !util.ptr<i32>
    %g1 = util.global.load @g1 : i32
    func.call @e7(%arg3, %arg0, %arg1) : (i2, i31, i2) -> ()
    %g5 = ml_program.global_load_const @g5 : i2
    %0 = util.global.load.indirect %ptr_g1_0 : !util.ptr<i32> -> i32
    util.return %0, %g5, %g1, %ptr_g1 : i32, i2, i32, !util.ptr<i32>
  }
  util.global public mutable @g0 = 1960334786 : i32
  util.initializer {
    %c536870913_i31 = arith.constant 536870913 : i31
    %c0_i31 = arith.constant 0 : i31
    %0 = arith.shrsi %c536870913_i31, %c0_i31 : i31
    %c536870913_i32 = arith.constant 536870913 : i32
    util.global.store %c536870913_i32, @g0 : i32
    util.return
  }
  util.global public mutable @g1 : i32
  util.global private @g2 : i31
  util.func private @f3() {
    %g1 = util.global.load @g1 : i32
    %true = arith.constant true
    %c-7_i32 = arith.constant -7 : i32
    %0 = arith.select %true, %g1, %c-7_i32 : i32
    %c-1_i31 = arith.constant -1 : i31
    util.global.store %c-1_i31, @g2 : i31
    util.return
  }
  util.initializer {
    util.call @f3() : () -> ()
    util.return
  }
  util.global private @g4 = -1073741824 : i31
  ml_program.global public @g5(-1 : i2) : i2
  func.func private @e7(i2, i31, i2)
  util.func public @f6(%arg0: i31, %arg1: i2, %arg2: i32, %arg3: i32, %arg4: i2) -> (i31, i2, i31) {
    %g2 = util.global.load immutable @g2 : i31
    %g4 = util.global.load @g4 : i31
    %0 = arith.addi %arg4, %arg1 : i2
    %1 = arith.subi %0, %arg1 : i2
    %2 = arith.xori %1, %0 : i2
    func.call @e7(%2, %g4, %1) : (i2, i31, i2) -> ()
    %c1_i2 = arith.constant 1 : i2
    cf.br ^bb8(%c1_i2, %arg0 : i2, i31)
  ^bb1:  // no predecessors
    %c0_i2 = arith.constant 0 : i2
    %3 = arith.shrsi %arg1, %c0_i2 : i2
    %c7_i8 = arith.constant 7 : i8
    %c-1_i2 = arith.constant -1 : i2
    %4 = arith.andi %3, %c-1_i2 : i2
    cf.switch %4 : i2, [
      default: ^bb2(%c7_i8, %arg0 : i8, i31)]
  ^bb2(%5: i8, %6: i31):  // 2 preds: ^bb1, ^bb2
    %c0_i8 = arith.constant 0 : i8
    %7 = arith.cmpi sgt, %5, %c0_i8 : i8
    %c-1_i8 = arith.constant -1 : i8
    %8 = arith.addi %5, %c-1_i8 : i8
    cf.cond_br %7, ^bb2(%8, %6 : i8, i31), ^bb3
  ^bb3:  // pred: ^bb2
    %9 = arith.cmpi ugt, %arg2, %arg3 : i32
    cf.cond_br %9, ^bb8(%1, %6 : i2, i31), ^bb4
  ^bb4:  // pred: ^bb3
    %10 = arith.maxsi %2, %0 : i2
    cf.br ^bb5(%10 : i2)
  ^bb5(%11: i2):  // pred: ^bb4
    %12 = arith.cmpi uge, %11, %2 : i2
    cf.cond_br %12, ^bb6, ^bb7
  ^bb6:  // pred: ^bb5
    %g5 = ml_program.global_load_const @g5 : i2
    %c-536870914_i32 = arith.constant -536870914 : i32
    %13 = arith.cmpi eq, %arg2, %c-536870914_i32 : i32
    cf.cond_br %13, ^bb8(%g5, %arg0 : i2, i31), ^bb8(%arg4, %arg0 : i2, i31)
  ^bb7:  // pred: ^bb5
    %g5_0 = ml_program.global_load_const @g5 : i2
    %c-536870914_i32_1 = arith.constant -536870914 : i32
    %14 = arith.cmpi eq, %arg3, %c-536870914_i32_1 : i32
    cf.cond_br %14, ^bb8(%g5_0, %arg0 : i2, i31), ^bb8(%1, %arg0 : i2, i31)
  ^bb8(%15: i2, %16: i31):  // 6 preds: ^bb0, ^bb3, ^bb6, ^bb6, ^bb7, ^bb7
    util.return %16, %15, %g2 : i31, i2, i31
  }
}
