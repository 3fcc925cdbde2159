module {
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
  util.global private mutable @g2 {inlining_policy = #util.inline.never} = -2 : i2
  util.global private mutable @g3 : i32
  ml_program.global private mutable @g4(128 : i31) : i31
  func.func private @e6()
  util.func public @f5(%arg0: i31, %arg1: i2, %arg2: i32, %arg3: i2) -> (i2, i2, i31, i31) {
    %g2 = util.global.load @g2 : i2
    %g4 = ml_program.global_load @g4 : i31
    func.call @e6() : () -> ()
    ml_program.global_store @g4 = %arg0 : i31
    %c0_i31 = arith.constant 0 : i31
    %c1_i31 = arith.constant 1 : i31
    %c1073741823_i31 = arith.constant 1073741823 : i31
    %0 = arith.minsi %arg0, %c1_i31 : i31
    %1 = scf.for %arg4 = %c0_i31 to %0 step %c1073741823_i31 iter_args(%arg5 = %g4) -> (i31)  : i31 {
      scf.yield %arg5 : i31
    }
    %c3_i32 = arith.constant 3 : i32
    %2 = arith.andi %arg2, %c3_i32 : i32
    %3 = arith.cmpi ult, %g2, %arg3 : i2
    %c-2_i2 = arith.constant -2 : i2
    cf.cond_br %3, ^bb1(%2, %c-2_i2 : i32, i2), ^bb2(%2, %arg1 : i32, i2)
  ^bb1(%4: i32, %5: i2):  // 2 preds: ^bb0, ^bb3
    %ptr_g0 = util.global.address @g0 : !util.ptr<i32>
    %c0_i32 = arith.constant 0 : i32
    %6 = arith.cmpi sgt, %4, %c0_i32 : i32
    %c0_i31_0 = arith.constant 0 : i31
    %c1_i32 = arith.constant 1 : i32
    %7 = arith.subi %4, %c1_i32 : i32
    cf.cond_br %6, ^bb3(%7, %5 : i32, i2), ^bb4(%4, %5, %ptr_g0, %5, %c0_i31_0 : i32, i2, !util.ptr<i32>, i2, i31)
  ^bb2(%8: i32, %9: i2):  // pred: ^bb0
    %ptr_g0_1 = util.global.address @g0 : !util.ptr<i32>
    %c0_i32_2 = arith.constant 0 : i32
    %10 = arith.cmpi sgt, %8, %c0_i32_2 : i32
    %c0_i31_3 = arith.constant 0 : i31
    %c1_i32_4 = arith.constant 1 : i32
    %11 = arith.subi %8, %c1_i32_4 : i32
    cf.cond_br %10, ^bb3(%11, %9 : i32, i2), ^bb4(%8, %9, %ptr_g0_1, %9, %c0_i31_3 : i32, i2, !util.ptr<i32>, i2, i31)
  ^bb3(%12: i32, %13: i2):  // 2 preds: ^bb1, ^bb2
    %ptr_g0_5 = util.global.address @g0 : !util.ptr<i32>
    %c0_i32_6 = arith.constant 0 : i32
    %14 = arith.cmpi sgt, %12, %c0_i32_6 : i32
    %c0_i31_7 = arith.constant 0 : i31
    %c1_i32_8 = arith.constant 1 : i32
    %15 = arith.subi %12, %c1_i32_8 : i32
    cf.cond_br %14, ^bb1(%15, %13 : i32, i2), ^bb4(%12, %13, %ptr_g0_5, %13, %c0_i31_7 : i32, i2, !util.ptr<i32>, i2, i31)
  ^bb4(%16: i32, %17: i2, %18: !util.ptr<i32>, %19: i2, %20: i31):  // 3 preds: ^bb1, ^bb2, ^bb3
    ml_program.global_store @g4 = %20 : i31
    ml_program.global_store @g4 = %arg0 : i31
    %g4_9 = ml_program.global_load @g4 : i31
    cf.br ^bb5(%g4_9, %19, %18, %17 : i31, i2, !util.ptr<i32>, i2)
  ^bb5(%21: i31, %22: i2, %23: !util.ptr<i32>, %24: i2):  // pred: ^bb4
    util.global.store.indirect %arg2, %23 : i32 -> !util.ptr<i32>
    util.return %24, %22, %21, %1 : i2, i2, i31, i31
  }
  util.func private @e8(%arg0: i32, %arg1: i31, %arg2: !util.ptr<i32>) -> i31
  util.func public @f7(%arg0: i31, %arg1: i2, %arg2: i32, %arg3: i2) -> (i31, i31) {
    ml_program.global_store @g4 = %arg0 : i31
    ml_program.global_store @g4 = %arg0 : i31
    %c2_i31 = arith.constant 2 : i31
    %0 = arith.shrsi %arg0, %c2_i31 : i31
    %c2_i31_0 = arith.constant 2 : i31
    %1 = arith.shrsi %0, %c2_i31_0 : i31
    %ptr_g3 = util.global.address @g3 : !util.ptr<i32>
    %2 = util.call @e8(%arg2, %arg0, %ptr_g3) : (i32, i31, !util.ptr<i32>) -> i31
    util.return %2, %1 : i31, i31
  }
}
