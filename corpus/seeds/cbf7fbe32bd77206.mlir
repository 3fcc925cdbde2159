#extern = #ml_program.extern : i32
module {
  func.func private @f6(%arg0: i2, %arg1: i31) -> i2 {
    %c-2_i2 = arith.constant -2 : i2
    %0 = arith.andi %arg0, %c-2_i2 : i2
    %c-2_i2_0 = arith.constant -2 : i2
    %1 = arith.andi %0, %c-2_i2_0 : i2
    %c1_i32 = arith.constant 1 : i32
    util.global.store %c1_i32, @g0 : i32
    %2 = call @f7(%1) : (i2) -> i2
    return %2 : i2
  }
  func.func private @f7(%arg0: i2) -> i2 {
    %c0_i2 = arith.constant 0 : i2
    %0 = arith.cmpi ne, %arg0, %c0_i2 : i2
    %1 = scf.if %0 -> (i2) {
      %2 = arith.ceildivui %arg0, %arg0 : i2
      scf.yield %2 : i2
    } else {
      scf.yield %arg0 : i2
    }
    return %1 : i2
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
  util.global private mutable @g2 {inlining_policy = #util.inline.never} = -2 : i2
  util.global private mutable @g3 = 8 : i32
  ml_program.global private @g4(#extern) : i32
  func.func private @f8(%arg0: i2, %arg1: i31) -> i2 {
    %c1_i2 = arith.constant 1 : i2
    %0 = arith.shrsi %arg0, %c1_i2 : i2
    return %0 : i2
  }
  util.func public @f5(%arg0: i31, %arg1: i2, %arg2: i32) -> (i2, i32) {
    %g2 = util.global.load @g2 : i2
    %g4 = ml_program.global_load_const @g4 : i32
    %c1_i2 = arith.constant 1 : i2
    %f = func.constant @f6 : (i2, i31) -> i2
    %f_0 = func.constant @f8 : (i2, i31) -> i2
    %0 = arith.cmpi eq, %c1_i2, %g2 : i2
    %1 = arith.select %0, %f, %f_0 : (i2, i31) -> i2
    %2 = func.call_indirect %1(%arg1, %arg0) : (i2, i31) -> i2
    util.return %2, %g4 : i2, i32
  }
  util.func public @f9(%arg0: i31, %arg1: i2, %arg2: i32, %arg3: i2) -> (i32, i2, i32) {
    %ptr_g3 = util.global.address @g3 : !util.ptr<i32>
    %c131072_i32 = arith.constant 131072 : i32
    %ptr_g1 = util.global.address @g1 : !util.ptr<i32>
    %0 = arith.cmpi ugt, %arg3, %arg1 : i2
    %1 = arith.select %0, %arg1, %arg3 : i2
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %2 = func.call @f7(%1) {no_inline} : (i2) -> i2
    %3 = arith.addi %2, %1 : i2
    %4 = arith.addi %3, %1 : i2
    %c64_i8 = arith.constant 64 : i8
    %c1_i8 = arith.constant 1 : i8
    %5 = arith.minui %c64_i8, %c1_i8 : i8
    %6:5 = scf.while (%arg4 = %5, %arg5 = %4, %arg6 = %c131072_i32, %arg7 = %ptr_g1) : (i8, i2, i32, !util.ptr<i32>) -> (i8, i2, !util.ptr<i32>, i32, !util.ptr<i32>) {
      %ptr_g1_1 = util.global.address @g1 : !util.ptr<i32>
      %c0_i8 = arith.constant 0 : i8
      %20 = arith.cmpi sgt, %arg4, %c0_i8 : i8
      scf.condition(%20) %arg4, %arg5, %ptr_g1_1, %arg6, %arg7 : i8, i2, !util.ptr<i32>, i32, !util.ptr<i32>
    } do {
    ^bb0(%arg4: i8, %arg5: i2, %arg6: !util.ptr<i32>, %arg7: i32, %arg8: !util.ptr<i32>):
      %g4 = ml_program.global_load_const @g4 : i32
      %c1_i8_1 = arith.constant 1 : i8
      %20 = arith.subi %arg4, %c1_i8_1 : i8
      scf.yield %20, %arg5, %g4, %arg6 : i8, i2, i32, !util.ptr<i32>
    }
    %7 = arith.cmpi ult, %6#1, %arg3 : i2
    cf.cond_br %7, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %8 = arith.cmpi ult, %4, %arg3 : i2
    %9 = arith.select %8, %6#4, %6#2 : !util.ptr<i32>
    cf.cond_br %8, ^bb4(%9 : !util.ptr<i32>), ^bb5(%ptr_g3 : !util.ptr<i32>)
  ^bb3:  // pred: ^bb1
    %10 = arith.cmpi ult, %3, %3 : i2
    %11 = arith.select %10, %ptr_g1, %6#4 : !util.ptr<i32>
    cf.cond_br %10, ^bb4(%11 : !util.ptr<i32>), ^bb5(%ptr_g1 : !util.ptr<i32>)
  ^bb4(%12: !util.ptr<i32>):  // 2 preds: ^bb2, ^bb3
    %c1_i2 = arith.constant 1 : i2
    %13:2 = util.call @f5(%arg0, %c1_i2, %arg2) : (i31, i2, i32) -> (i2, i32)
    cf.cond_br %7, ^bb6(%13#1, %13#0, %12 : i32, i2, !util.ptr<i32>), ^bb6(%6#3, %1, %6#2 : i32, i2, !util.ptr<i32>)
  ^bb5(%14: !util.ptr<i32>):  // 2 preds: ^bb2, ^bb3
    %c1_i2_0 = arith.constant 1 : i2
    %15:2 = util.call @f5(%arg0, %c1_i2_0, %c131072_i32) : (i31, i2, i32) -> (i2, i32)
    cf.cond_br %7, ^bb6(%15#1, %15#0, %14 : i32, i2, !util.ptr<i32>), ^bb6(%arg2, %6#1, %ptr_g1 : i32, i2, !util.ptr<i32>)
  ^bb6(%16: i32, %17: i2, %18: !util.ptr<i32>):  // 4 preds: ^bb4, ^bb4, ^bb5, ^bb5
    %19 = util.global.load.indirect %18 : !util.ptr<i32> -> i32
    util.return %19, %17, %16 : i32, i2, i32
  }
}
