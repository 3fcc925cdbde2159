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
    %c0_i32 = arith.constant 0 : i32
    %c-1_i32 = arith.constant -1 : i32
    %low, %high = arith.mului_extended %c0_i32, %c-1_i32 : i32
    %0 = arith.minsi %high, %low : i32
    %c706956833_i32 = arith.constant 706956833 : i32
    ml_program.global_store @g1 = %c706956833_i32 : i32
    util.global.store %0, @g2 : i32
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
    %c-86_i8 = arith.constant -86 : i8
    %c1_i8 = arith.constant 1 : i8
    %6 = arith.minui %c-86_i8, %c1_i8 : i8
    %true_0 = arith.constant true
    %c1_i64 = arith.constant 1 : i64
    %7:5 = scf.while (%arg4 = %6, %arg5 = %5, %arg6 = %true_0, %arg7 = %c1_i64) : (i8, i2, i1, i64) -> (i8, i2, i1, i1, i64) {
      %17 = arith.extsi %true : i1 to i64
      %18 = arith.trunci %17 : i64 to i1
      %c0_i8 = arith.constant 0 : i8
      %19 = arith.cmpi ugt, %arg4, %c0_i8 : i8
      %c4_i32 = arith.constant 4 : i32
      %20 = arith.cmpi sle, %c-2147483648_i32, %c4_i32 : i32
      %21 = arith.andi %19, %20 : i1
      scf.condition(%21) %arg4, %arg5, %18, %arg6, %arg7 : i8, i2, i1, i1, i64
    } do {
    ^bb0(%arg4: i8, %arg5: i2, %arg6: i1, %arg7: i1, %arg8: i64):
      %c-1_i2_2 = arith.constant -1 : i2
      %17 = arith.maxsi %5, %c-1_i2_2 : i2
      %18 = arith.ori %17, %arg5 : i2
      %c-2_i2 = arith.constant -2 : i2
      %c1_i2_3 = arith.constant 1 : i2
      %19 = arith.andi %18, %c1_i2_3 : i2
      %20 = arith.shli %c-2_i2, %19 : i2
      %c5_i64 = arith.constant 5 : i64
      %c-1_i8 = arith.constant -1 : i8
      %21 = arith.addi %arg4, %c-1_i8 : i8
      scf.yield %21, %20, %arg6, %c5_i64 : i8, i2, i1, i64
    }
    %8 = arith.trunci %7#4 : i64 to i1
    %9 = arith.extui %7#3 : i1 to i64
    %c1_i64_1 = arith.constant 1 : i64
    %10 = arith.shli %9, %c1_i64_1 : i64
    %11 = arith.cmpi sgt, %g4, %c-2147483648_i32 : i32
    cf.cond_br %7#2, ^bb6(%5 : i2), ^bb7(%ptr_g3, %7#1 : !util.ptr<i32>, i2)
  ^bb5(%12: !util.ptr<i32>):  // 2 preds: ^bb0, ^bb3
    %c-7_i32 = arith.constant -7 : i32
    ml_program.global_store @g1 = %c-7_i32 : i32
    %c512_i31 = arith.constant 512 : i31
    %13 = arith.cmpi sge, %arg0, %c512_i31 : i31
    cf.cond_br %13, ^bb7(%12, %arg1 : !util.ptr<i32>, i2), ^bb7(%ptr_g0, %arg1 : !util.ptr<i32>, i2)
  ^bb6(%14: i2):  // 2 preds: ^bb2, ^bb4
    cf.cond_br %arg3, ^bb7(%ptr_g3, %14 : !util.ptr<i32>, i2), ^bb7(%ptr_g3, %arg1 : !util.ptr<i32>, i2)
  ^bb7(%15: !util.ptr<i32>, %16: i2):  // 6 preds: ^bb2, ^bb4, ^bb5, ^bb5, ^bb6, ^bb6
    util.global.store.indirect %arg2, %15 : i32 -> !util.ptr<i32>
    return %16 : i2
  }
  util.func public @f7(%arg0: i31, %arg1: i2, %arg2: i32, %arg3: i31, %arg4: i31, %arg5: i1) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.shrsi %arg2, %c1_i32 : i32
    util.return %0 : i32
  }
}
