module {
  func.func @f4(%arg0: i31, %arg1: i2, %arg2: i32, %arg3: i31) -> (i32, i32, i1, i32) attributes {no_inline} {
    %g1 = ml_program.global_load @g1 : i32
    %g2 = ml_program.global_load @g2 : i32
    %g3 = ml_program.global_load @g3 : i32
    ml_program.global_store @g1 = %g3 : i32
    %0 = arith.addi %g2, %g1 : i32
    ml_program.global_store @g3 = %0 : i32
    ml_program.global_store @g3 = %arg2 : i32
    %1 = arith.cmpi eq, %arg0, %arg3 : i31
    %ptr_g0 = util.global.address @g0 : !util.ptr<i32>
    %2 = arith.cmpi uge, %0, %g1 : i32
    %3 = arith.select %2, %1, %2 : i1
    %4 = arith.maxui %g3, %g2 : i32
    %f = constant @f5 : () -> i32
    %c1_i32 = arith.constant 1 : i32
    %5:6 = scf.while (%arg4 = %c1_i32, %arg5 = %f, %arg6 = %3, %arg7 = %arg2, %arg8 = %ptr_g0) : (i32, () -> i32, i1, i32, !util.ptr<i32>) -> (i32, !util.ptr<i32>, i32, i1, i32, !util.ptr<i32>) {
      %ptr_g0_0 = util.global.address @g0 : !util.ptr<i32>
      %7 = func.call_indirect %arg5() : () -> i32
      %c-2_i32 = arith.constant -2 : i32
      util.global.store.indirect %c-2_i32, %ptr_g0_0 : i32 -> !util.ptr<i32>
      %ptr_g0_1 = util.global.address @g0 : !util.ptr<i32>
      %g1_2 = ml_program.global_load @g1 : i32
      %c31_i32 = arith.constant 31 : i32
      ml_program.global_store @g3 = %c31_i32 : i32
      %c0_i32 = arith.constant 0 : i32
      %8 = arith.cmpi ne, %arg4, %c0_i32 : i32
      scf.condition(%8) %arg4, %ptr_g0_1, %7, %arg6, %arg7, %arg8 : i32, !util.ptr<i32>, i32, i1, i32, !util.ptr<i32>
    } do {
    ^bb0(%arg4: i32, %arg5: !util.ptr<i32>, %arg6: i32, %arg7: i1, %arg8: i32, %arg9: !util.ptr<i32>):
      %c0_i32 = arith.constant 0 : i32
      ml_program.global_store @g3 = %c0_i32 : i32
      %c-1_i32_0 = arith.constant -1 : i32
      %7 = arith.addi %arg4, %c-1_i32_0 : i32
      scf.yield %7, %f, %arg7, %arg6, %arg5 : i32, () -> i32, i1, i32, !util.ptr<i32>
    }
    %6 = util.global.load.indirect %5#1 : !util.ptr<i32> -> i32
    %c-1_i32 = arith.constant -1 : i32
    util.global.store.indirect %c-1_i32, %5#5 : i32 -> !util.ptr<i32>
    return %6, %5#4, %5#3, %5#2 : i32, i32, i1, i32
  }
  util.global public mutable @g0 = 1960334786 : i32
  util.initializer {
    %c536870913_i31 = arith.constant 536870913 : i31
    %c0_i31 = arith.constant 0 : i31
    %0 = arith.shrsi %c536870913_i31, %c0_i31 : i31
    %c-2_i32 = arith.constant -2 : i32
    util.global.store %c-2_i32, @g0 : i32
    util.return
  }
  ml_program.global private mutable @g1(1960334786 : i32) : i32
  ml_program.global private @g2(1960334786 : i32) : i32
  ml_program.global private mutable @g3(1960334786 : i32) : i32
  func.func private @f5() -> i32 {
    %c1_i32 = arith.constant 1 : i32
    ml_program.global_store @g3 = %c1_i32 : i32
    %c2147483647_i32 = arith.constant 2147483647 : i32
    return %c2147483647_i32 : i32
  }
  util.global public mutable @g6 {inlining_policy = #util.inline.never} = 1 : i32
  func.func private @e8(i32, i32) -> i31
  util.func public @f7(%arg0: i31, %arg1: i2, %arg2: i32, %arg3: i32, %arg4: i2) -> (i31, i32) {
    %c257_i32 = arith.constant 257 : i32
    %0 = arith.remui %arg3, %c257_i32 : i32
    %1:4 = func.call @f4(%arg0, %arg4, %0, %arg0) : (i31, i2, i32, i31) -> (i32, i32, i1, i32)
    %2 = arith.addi %1#3, %arg3 : i32
    %c3_i31 = arith.constant 3 : i31
    %3 = arith.andi %arg0, %c3_i31 : i31
    %c1147416190_i32 = arith.constant 1147416190 : i32
    cf.switch %3 : i31, [
      default: ^bb1,
      0: ^bb5(%c1147416190_i32 : i32),
      1073741824: ^bb4(%1#3, %arg0 : i32, i31),
      2: ^bb2,
      3: ^bb3(%arg2 : i32)
    ]
  ^bb1:  // pred: ^bb0
    %c2_i32 = arith.constant 2 : i32
    %4 = arith.select %1#2, %2, %c2_i32 : i32
    cf.br ^bb4(%4, %arg0 : i32, i31)
  ^bb2:  // pred: ^bb0
    %5 = func.call @e8(%1#1, %1#0) : (i32, i32) -> i31
    cf.br ^bb4(%1#3, %5 : i32, i31)
  ^bb3(%6: i32):  // pred: ^bb0
    %7 = arith.andi %6, %2 : i32
    cf.br ^bb5(%7 : i32)
  ^bb4(%8: i32, %9: i31):  // 3 preds: ^bb0, ^bb1, ^bb2
    util.return %9, %8 : i31, i32
  ^bb5(%10: i32):  // 2 preds: ^bb0, ^bb3
    ml_program.global_store @g3 = %10 : i32
    cf.cond_br %1#2, ^bb7, ^bb6
  ^bb6:  // pred: ^bb5
    ml_program.global_store @g1 = %arg2 : i32
    cf.br ^bb7
  ^bb7:  // 2 preds: ^bb5, ^bb6
    util.return %arg0, %0 : i31, i32
  }
}
