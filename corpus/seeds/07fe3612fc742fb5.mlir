module {
  func.func private @e13(i64, i64)
  util.global private mutable @g0 {inlining_policy = #util.inline.never} = -9223372036854775808 : i64
  util.global private mutable @g1 {inlining_policy = #util.inline.never} = 1 : i64
  func.func private @e3(i64, i64) -> i64
  func.func private @e4(i64, i64, i64) -> (i64, i64)
  func.func private @e5(i64)
  util.func private @f2(%arg0: i64, %arg1: i64) -> i64 attributes {inlining_policy = #util.inline.never} {
    %0 = func.call @e3(%arg1, %arg0) : (i64, i64) -> i64
    util.global.store %arg1, @g0 : i64
    %1:2 = func.call @e4(%arg1, %0, %arg1) : (i64, i64, i64) -> (i64, i64)
    util.global.store %arg1, @g0 : i64
    func.call @e5(%1#0) : (i64) -> ()
    util.return %1#1 : i64
  }
  util.initializer {
    %g0 = util.global.load @g0 : i64
    %0 = util.call @f2(%g0, %g0) : (i64, i64) -> i64
    util.global.store %0, @g1 : i64
    util.return
  }
  util.global private @g6 = -9223372036854775808 : i64
  util.global public mutable @g7 : i64
  func.func private @e8(i64, i64, i64)
  util.initializer {
    %g1 = util.global.load @g1 : i64
    func.call @e8(%g1, %g1, %g1) : (i64, i64, i64) -> ()
    util.global.store %g1, @g7 : i64
    util.return
  }
  util.global private @g9 = 3 : i64
  func.func private @e11(i1, i64) -> i64
  func.func private @e12(i1, i64) -> (i64, i64)
  func.func private @e14(i64, i64)
  func.func private @e15(i64)
  func.func private @e16(!util.ptr<i64>, !util.ptr<i64>) -> i64
  func.func private @e17(!util.ptr<i64>, i64) -> i64
  func.func @f10(%arg0: i64, %arg1: i64, %arg2: i64, %arg3: i1) -> i64 {
    %g0 = util.global.load @g0 : i64
    %ptr_g1 = util.global.address @g1 : !util.ptr<i64>
    %0 = util.global.load.indirect %ptr_g1 : !util.ptr<i64> -> i64
    %g6 = util.global.load immutable @g6 : i64
    cf.switch %g6 : i64, [
      default: ^bb2,
      2: ^bb1
    ]
  ^bb1:  // pred: ^bb0
    %ptr_g1_0 = util.global.address @g1 : !util.ptr<i64>
    cf.br ^bb17(%ptr_g1_0 : !util.ptr<i64>)
  ^bb2:  // pred: ^bb0
    util.global.store %g6, @g1 : i64
    %1 = arith.cmpi sle, %0, %g0 : i64
    cf.cond_br %1, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    %g1 = util.global.load @g1 : i64
    %c2048_i64 = arith.constant 2048 : i64
    %2 = arith.cmpi eq, %g1, %c2048_i64 : i64
    cf.cond_br %2, ^bb5, ^bb6
  ^bb4:  // pred: ^bb2
    %g1_1 = util.global.load @g1 : i64
    %c2048_i64_2 = arith.constant 2048 : i64
    %3 = arith.cmpi eq, %g1_1, %c2048_i64_2 : i64
    cf.cond_br %3, ^bb5, ^bb6
  ^bb5:  // 2 preds: ^bb3, ^bb4
    %4 = call @e11(%arg3, %arg2) : (i1, i64) -> i64
    %5 = arith.cmpi sgt, %4, %arg1 : i64
    %ptr_g1_3 = util.global.address @g1 : !util.ptr<i64>
    cf.cond_br %5, ^bb6, ^bb16(%ptr_g1_3 : !util.ptr<i64>)
  ^bb6:  // 3 preds: ^bb3, ^bb4, ^bb5
    %6 = arith.cmpi slt, %arg0, %0 : i64
    cf.cond_br %6, ^bb7, ^bb10
  ^bb7:  // pred: ^bb6
    %c1_i64 = arith.constant 1 : i64
    %7 = arith.ori %arg0, %c1_i64 : i64
    %c0_i64 = arith.constant 0 : i64
    %8 = arith.cmpi eq, %7, %c0_i64 : i64
    cf.cond_br %8, ^bb8, ^bb9
  ^bb8:  // pred: ^bb7
    %9:2 = call @e12(%1, %g6) : (i1, i64) -> (i64, i64)
    ub.unreachable
  ^bb9:  // pred: ^bb7
    cf.cond_br %6, ^bb10, ^bb11
  ^bb10:  // 2 preds: ^bb6, ^bb9
    cf.br ^bb11
  ^bb11:  // 2 preds: ^bb9, ^bb10
    %c1_i64_4 = arith.constant 1 : i64
    cf.switch %c1_i64_4 : i64, [
      default: ^bb12,
      0: ^bb13
    ]
  ^bb12:  // pred: ^bb11
    %c3_i64 = arith.constant 3 : i64
    call @e13(%arg2, %c3_i64) : (i64, i64) -> ()
    cf.br ^bb14
  ^bb13:  // pred: ^bb11
    %c3_i64_5 = arith.constant 3 : i64
    call @e13(%arg2, %c3_i64_5) : (i64, i64) -> ()
    cf.br ^bb14
  ^bb14:  // 2 preds: ^bb12, ^bb13
    %c1_i64_6 = arith.constant 1 : i64
    %10 = arith.addi %g0, %c1_i64_6 : i64
    %c1_i64_7 = arith.constant 1 : i64
    %ptr_g1_8 = util.global.address @g1 : !util.ptr<i64>
    %c-3_i64 = arith.constant -3 : i64
    %11:2 = scf.for unsigned %arg4 = %g0 to %10 step %c1_i64_7 iter_args(%arg5 = %ptr_g1_8, %arg6 = %c-3_i64) -> (!util.ptr<i64>, i64)  : i64 {
      %g1_9 = util.global.load @g1 : i64
      util.global.store %g1_9, @g7 : i64
      %c63_i64 = arith.constant 63 : i64
      func.call @e14(%c63_i64, %arg4) : (i64, i64) -> ()
      func.call @e15(%arg4) : (i64) -> ()
      %ptr_g1_10 = util.global.address @g1 : !util.ptr<i64>
      scf.yield %ptr_g1_10, %arg4 : !util.ptr<i64>, i64
    }
    %12 = arith.cmpi sle, %arg1, %11#1 : i64
    cf.cond_br %12, ^bb15, ^bb16(%11#0 : !util.ptr<i64>)
  ^bb15:  // pred: ^bb14
    cf.br ^bb16(%11#0 : !util.ptr<i64>)
  ^bb16(%13: !util.ptr<i64>):  // 3 preds: ^bb5, ^bb14, ^bb15
    %14 = arith.cmpi sge, %g6, %arg2 : i64
    cf.cond_br %14, ^bb17(%13 : !util.ptr<i64>), ^bb17(%13 : !util.ptr<i64>)
  ^bb17(%15: !util.ptr<i64>):  // 3 preds: ^bb1, ^bb16, ^bb16
    util.global.store %arg2, @g7 : i64
    %16 = call @e16(%15, %15) : (!util.ptr<i64>, !util.ptr<i64>) -> i64
    %ptr_g7 = util.global.address @g7 : !util.ptr<i64>
    %17 = call @e17(%ptr_g7, %16) {no_inline} : (!util.ptr<i64>, i64) -> i64
    return %17 : i64
  }
}
