module {
  util.func private @f12(%arg0: i64, %arg1: i64) -> i64 {
    %0 = func.call @e13(%arg1, %arg1, %arg0) : (i64, i64, i64) -> i64
    func.call @e14(%0) {no_inline} : (i64) -> ()
    %ptr_g1 = util.global.address @g1 : !util.ptr<i64>
    %c1_i64 = arith.constant 1 : i64
    %1 = arith.cmpi sge, %0, %arg1 : i64
    cf.cond_br %1, ^bb2(%c1_i64, %arg0 : i64, i64), ^bb1(%c1_i64, %arg0 : i64, i64)
  ^bb1(%2: i64, %3: i64):  // 2 preds: ^bb0, ^bb2
    %c0_i64 = arith.constant 0 : i64
    %4 = func.call @e15(%c0_i64, %3) : (i64, i64) -> i64
    %c0_i64_0 = arith.constant 0 : i64
    %5 = arith.cmpi ne, %2, %c0_i64_0 : i64
    %c-1_i64 = arith.constant -1 : i64
    %6 = arith.addi %2, %c-1_i64 : i64
    cf.cond_br %5, ^bb2(%6, %4 : i64, i64), ^bb5(%2 : i64)
  ^bb2(%7: i64, %8: i64):  // 2 preds: ^bb0, ^bb1
    %c0_i64_1 = arith.constant 0 : i64
    %9 = func.call @e16(%arg1, %c0_i64_1, %8) : (i64, i64, i64) -> i64
    %c0_i64_2 = arith.constant 0 : i64
    %10 = arith.cmpi ne, %7, %c0_i64_2 : i64
    %c1_i64_3 = arith.constant 1 : i64
    %11 = arith.subi %7, %c1_i64_3 : i64
    cf.cond_br %10, ^bb1(%11, %9 : i64, i64), ^bb3(%7 : i64)
  ^bb3(%12: i64):  // 2 preds: ^bb2, ^bb4
    func.call @e17(%9, %ptr_g1) : (i64, !util.ptr<i64>) -> ()
    %c0_i64_4 = arith.constant 0 : i64
    %13 = arith.cmpi sgt, %12, %c0_i64_4 : i64
    %c-1_i64_5 = arith.constant -1 : i64
    %14 = arith.addi %12, %c-1_i64_5 : i64
    cf.cond_br %13, ^bb4(%14 : i64), ^bb5(%9 : i64)
  ^bb4(%15: i64):  // pred: ^bb3
    func.call @e17(%9, %ptr_g1) : (i64, !util.ptr<i64>) -> ()
    %c0_i64_6 = arith.constant 0 : i64
    %16 = arith.cmpi sgt, %15, %c0_i64_6 : i64
    %c-1_i64_7 = arith.constant -1 : i64
    %17 = arith.addi %15, %c-1_i64_7 : i64
    cf.cond_br %16, ^bb3(%17 : i64), ^bb5(%9 : i64)
  ^bb5(%18: i64):  // 3 preds: ^bb1, ^bb3, ^bb4
    util.return %18 : i64
  }
  util.global private mutable @g0 {inlining_policy = #util.inline.never} = -9223372036854775808 : i64
  util.global private mutable @g1 = -9223372036854775808 : i64
  util.global private mutable @g2 {inlining_policy = #util.inline.never} = 9223372036854775807 : i64
  util.global public @g3 = -1 : i64
  util.global private @g4 = 281474976710656 : i64
  func.func private @e6(i64, i64, !util.ptr<i64>)
  func.func private @e7(i64)
  func.func private @e8(i64, i1)
  func.func private @e9()
  func.func private @e10(i1, i64)
  func.func private @e11()
  func.func private @e13(i64, i64, i64) -> i64
  func.func private @e14(i64)
  func.func private @e15(i64, i64) -> i64
  func.func private @e16(i64, i64, i64) -> i64
  func.func private @e17(i64, !util.ptr<i64>)
  func.func private @e20()
  func.func private @e21() attributes {no_inline}
  func.func private @e22(i64, i64, i64)
  func.func private @e23()
  func.func private @f19(%arg0: i64, %arg1: i64) -> i64 {
    call @e20() : () -> ()
    call @e21() : () -> ()
    call @e22(%arg1, %arg1, %arg0) : (i64, i64, i64) -> ()
    call @e23() : () -> ()
    return %arg0 : i64
  }
  util.func private @f18(%arg0: i64, %arg1: i64) -> (i64, i64) {
    %0 = func.call @f19(%arg1, %arg0) : (i64, i64) -> i64
    util.return %0, %0 : i64, i64
  }
  util.func public @f5(%arg0: i64, %arg1: i64, %arg2: i1) -> (i64, i64, i1) {
    %g1 = util.global.load @g1 : i64
    %g2 = util.global.load @g2 : i64
    %g4 = util.global.load @g4 : i64
    %ptr_g2 = util.global.address @g2 : !util.ptr<i64>
    %0 = index.casts %arg1 : i64 to index
    %1 = index.castu %0 : index to i64
    %2 = arith.cmpi ule, %1, %g4 : i64
    %c-1_i64 = arith.constant -1 : i64
    cf.cond_br %2, ^bb2, ^bb1(%c-1_i64 : i64)
  ^bb1(%3: i64):  // pred: ^bb0
    func.call @e6(%g4, %3, %ptr_g2) : (i64, i64, !util.ptr<i64>) -> ()
    %c3_i64 = arith.constant 3 : i64
    %4 = arith.andi %g2, %c3_i64 : i64
    cf.switch %4 : i64, [
      default: ^bb4(%g1 : i64),
      0: ^bb2,
      2: ^bb4(%arg0 : i64)
    ]
  ^bb2:  // 2 preds: ^bb0, ^bb1
    cf.br ^bb3(%g4 : i64)
  ^bb3(%5: i64):  // pred: ^bb2
    util.global.store %5, @g2 : i64
    util.return %arg0, %arg1, %arg2 : i64, i64, i1
  ^bb4(%6: i64):  // 2 preds: ^bb1, ^bb1
    func.call @e7(%6) : (i64) -> ()
    %c3_i64_0 = arith.constant 3 : i64
    %7 = arith.andi %3, %c3_i64_0 : i64
    cf.switch %7 : i64, [
      default: ^bb5,
      2048: ^bb5
    ]
  ^bb5:  // 2 preds: ^bb4, ^bb4
    func.call @e8(%6, %arg2) : (i64, i1) -> ()
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    %c1_i64 = arith.constant 1 : i64
    %8 = arith.andi %g4, %c1_i64 : i64
    %9:4 = scf.while (%arg3 = %8, %arg4 = %c-9223372036854775808_i64, %arg5 = %arg2, %arg6 = %ptr_g2) : (i64, i64, i1, !util.ptr<i64>) -> (i64, !util.ptr<i64>, i1, i64) {
      func.call @e9() : () -> ()
      %c0_i64_4 = arith.constant 0 : i64
      %16 = arith.cmpi ne, %arg3, %c0_i64_4 : i64
      scf.condition(%16) %arg3, %arg6, %arg5, %arg4 : i64, !util.ptr<i64>, i1, i64
    } do {
    ^bb0(%arg3: i64, %arg4: !util.ptr<i64>, %arg5: i1, %arg6: i64):
      func.call @e10(%2, %arg6) : (i1, i64) -> ()
      util.global.store %g4, @g1 : i64
      func.call @e11() : () -> ()
      %c-1_i64_4 = arith.constant -1 : i64
      %16 = arith.addi %arg3, %c-1_i64_4 : i64
      scf.yield %16, %6, %arg5, %arg4 : i64, i64, i1, !util.ptr<i64>
    }
    %c3_i64_1 = arith.constant 3 : i64
    util.global.store %c3_i64_1, @g0 : i64
    %c0_i64 = arith.constant 0 : i64
    %10 = util.call @f12(%c0_i64, %9#3) : (i64, i64) -> i64
    %11 = arith.cmpi slt, %arg1, %9#0 : i64
    cf.cond_br %11, ^bb8, ^bb6
  ^bb6:  // pred: ^bb5
    cf.br ^bb7
  ^bb7:  // pred: ^bb6
    %12:2 = util.call @f18(%10, %g1) : (i64, i64) -> (i64, i64)
    util.return %12#1, %12#0, %9#2 : i64, i64, i1
  ^bb8:  // pred: ^bb5
    %c-1_i64_2 = arith.constant -1 : i64
    %13 = index.casts %c-1_i64_2 : i64 to index
    %14 = index.castu %13 : index to i64
    %c3_i64_3 = arith.constant 3 : i64
    %15 = arith.andi %3, %c3_i64_3 : i64
    cf.switch %15 : i64, [
      default: ^bb10,
      9223372036854775806: ^bb9,
      0: ^bb9
    ]
  ^bb9:  // 2 preds: ^bb8, ^bb8
    cf.br ^bb10
  ^bb10:  // 2 preds: ^bb8, ^bb9
    util.global.store.indirect %14, %9#1 : i64 -> !util.ptr<i64>
    util.return %6, %g2, %9#2 : i64, i64, i1
  }
}
