module {
  func.func private @f6(%arg0: i32, %arg1: i32, %arg2: i32) -> i32 {
    %g3 = util.global.load @g3 : i32
    return %g3 : i32
  }
  util.global public mutable @g0 = 1960334786 : i32
  util.initializer {
    %c536870913_i31 = arith.constant 536870913 : i31
    %c0_i31 = arith.constant 0 : i31
    %0 = arith.shrsi %c536870913_i31, %c0_i31 : i31
    %c1_i32 = arith.constant 1 : i32
    util.global.store %c1_i32, @g0 : i32
    util.return
  }
  ml_program.global private mutable @g1(1960334786 : i32) : i32
  util.global public @g2 : i32
  util.initializer {
    %c2_i32 = arith.constant 2 : i32
    ml_program.global_store @g1 = %c2_i32 : i32
    %g0 = util.global.load @g0 : i32
    %ptr_g0 = util.global.address @g0 : !util.ptr<i32>
    %c706956833_i32 = arith.constant 706956833 : i32
    ml_program.global_store @g1 = %c706956833_i32 : i32
    util.global.store %g0, @g2 : i32
    util.return
  }
  util.global private mutable @g3 : i32
  util.initializer {
    %g2 = util.global.load @g2 : i32
    util.global.store %g2, @g0 : i32
    util.global.store %g2, @g3 : i32
    util.return
  }
  ml_program.global public mutable @g4(2 : i32) : i32
  func.func @f5(%arg0: i31, %arg1: i2, %arg2: i32, %arg3: i1) -> i2 {
    %g1 = ml_program.global_load @g1 : i32
    %g0 = util.global.load @g0 : i32
    %0 = call @f6(%g0, %g1, %g1) : (i32, i32, i32) -> i32
    ml_program.global_store @g4 = %arg2 : i32
    %g4 = ml_program.global_load @g4 : i32
    %ptr_g0 = util.global.address @g0 : !util.ptr<i32>
    ml_program.global_store @g4 = %g4 : i32
    %ptr_g3 = util.global.address @g3 : !util.ptr<i32>
    %true = arith.constant true
    cf.cond_br %true, ^bb5(%ptr_g0 : !util.ptr<i32>), ^bb1
  ^bb1:  // pred: ^bb0
    util.global.store %0, @g0 : i32
    cf.br ^bb2
  ^bb2:  // pred: ^bb1
    %c-1_i2 = arith.constant -1 : i2
    cf.switch %g0 : i32, [
      default: ^bb4(%arg1 : i2),
      0: ^bb3,
      1: ^bb4(%arg1 : i2),
      2: ^bb7(%ptr_g0, %c-1_i2 : !util.ptr<i32>, i2),
      3: ^bb6(%arg1 : i2)
    ]
  ^bb3:  // pred: ^bb2
    ml_program.global_store @g4 = %arg2 : i32
    %1 = arith.cmpi slt, %arg2, %g1 : i32
    %2 = arith.select %1, %ptr_g3, %ptr_g0 : !util.ptr<i32>
    cf.br ^bb5(%2 : !util.ptr<i32>)
  ^bb4(%3: i2):  // 2 preds: ^bb2, ^bb2
    ml_program.global_store @g1 = %g0 : i32
    %c1_i2 = arith.constant 1 : i2
    %4 = arith.minui %arg1, %c1_i2 : i2
    %5 = arith.shrsi %3, %4 : i2
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %6 = arith.cmpi sgt, %g4, %c-2147483648_i32 : i32
    cf.cond_br %6, ^bb6(%5 : i2), ^bb7(%ptr_g3, %arg1 : !util.ptr<i32>, i2)
  ^bb5(%7: !util.ptr<i32>):  // 2 preds: ^bb0, ^bb3
    %c-7_i32 = arith.constant -7 : i32
    ml_program.global_store @g1 = %c-7_i32 : i32
    %c512_i31 = arith.constant 512 : i31
    %8 = arith.cmpi sge, %arg0, %c512_i31 : i31
    cf.cond_br %8, ^bb7(%7, %arg1 : !util.ptr<i32>, i2), ^bb7(%ptr_g0, %arg1 : !util.ptr<i32>, i2)
  ^bb6(%9: i2):  // 2 preds: ^bb2, ^bb4
    cf.cond_br %arg3, ^bb7(%ptr_g3, %9 : !util.ptr<i32>, i2), ^bb7(%ptr_g3, %arg1 : !util.ptr<i32>, i2)
  ^bb7(%10: !util.ptr<i32>, %11: i2):  // 6 preds: ^bb2, ^bb4, ^bb5, ^bb5, ^bb6, ^bb6
    util.global.store.indirect %arg2, %10 : i32 -> !util.ptr<i32>
    return %11 : i2
  }
  util.func public @f7(%arg0: i31, %arg1: i2, %arg2: i32, %arg3: i31, %arg4: i31, %arg5: i1) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.shrsi %arg2, %c1_i32 : i32
    util.return %0 : i32
  }
}
