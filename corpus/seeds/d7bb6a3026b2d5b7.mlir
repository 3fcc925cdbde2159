module {
  util.global private mutable @g0 {inlining_policy = #util.inline.never} = -9223372036854775808 : i64
  util.global private mutable @g1 {inlining_policy = #util.inline.never} = 1 : i64
  func.func private @e3(i64, i64) -> i64
  func.func private @e4() -> i64
  func.func private @e5() -> i64
  util.func private @f2(%arg0: i64, %arg1: i64) -> (i64, i64) {
    %0 = func.call @e3(%arg1, %arg0) : (i64, i64) -> i64
    util.global.store %0, @g0 : i64
    %1 = func.call @e4() {no_inline} : () -> i64
    %c-1_i64 = arith.constant -1 : i64
    %c5_i64 = arith.constant 5 : i64
    %c2_i64 = arith.constant 2 : i64
    %2 = arith.maxsi %1, %c-1_i64 : i64
    %3:2 = scf.for %arg2 = %2 to %c5_i64 step %c2_i64 iter_args(%arg3 = %arg1, %arg4 = %arg1) -> (i64, i64)  : i64 {
      util.global.store %arg3, @g0 : i64
      %4 = func.call @e5() {no_inline} : () -> i64
      scf.yield %4, %arg1 : i64, i64
    }
    util.return %3#1, %3#0 : i64, i64
  }
  util.initializer {
    %g0 = util.global.load @g0 : i64
    %0:2 = util.call @f2(%g0, %g0) : (i64, i64) -> (i64, i64)
    %1 = arith.xori %0#1, %0#0 : i64
    util.global.store %1, @g1 : i64
    util.return
  }
  ml_program.global public mutable @g6(-1 : i64) : i64
  util.global private mutable @g7 = 9223372036854775807 : i64
  util.global public @g8 = -9223372036854775808 : i64
  func.func private @e10(i64)
  func.func private @e11(i64, i64)
  func.func private @e12(i64, i1)
  func.func private @e13(i64, i64) -> i64 attributes {no_inline}
  func.func private @e14(i64, !util.ptr<i64>)
  func.func private @e15(i1) -> (i64, i64)
  func.func private @e16() -> (i64, i64)
  func.func private @e17(i64, i64) -> i64
  func.func private @e18(i64, i64) -> i64
  func.func private @e19(i64, i64) -> i64
  func.func private @e20()
  func.func private @e21(i64, i64) -> (i64, i64)
  func.func private @e22(i64, i64) -> i64
  func.func private @e23(i64, i64)
  func.func private @e24(i64, i64, i1)
  func.func private @e25(i64, i64, i64)
  func.func @f9(%arg0: i64, %arg1: i64, %arg2: i64, %arg3: i1) -> i64 {
    %g1 = util.global.load @g1 : i64
    %g7 = util.global.load @g7 : i64
    %c1_i64 = arith.constant 1 : i64
    call @e10(%c1_i64) : (i64) -> ()
    call @e11(%g7, %g1) : (i64, i64) -> ()
    util.global.store %arg2, @g0 : i64
    %c-1_i64 = arith.constant -1 : i64
    call @e12(%c-1_i64, %arg3) : (i64, i1) -> ()
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    %c-9223372036854775806_i64 = arith.constant -9223372036854775806 : i64
    %c1_i64_0 = arith.constant 1 : i64
    %0:4 = scf.for %arg4 = %c-9223372036854775808_i64 to %c-9223372036854775806_i64 step %c1_i64_0 iter_args(%arg5 = %arg1, %arg6 = %arg0, %arg7 = %arg1, %arg8 = %arg2) -> (i64, i64, i64, i64)  : i64 {
      %15 = func.call @e13(%arg6, %arg5) : (i64, i64) -> i64
      %ptr_g0 = util.global.address @g0 : !util.ptr<i64>
      %c-1_i64_4 = arith.constant -1 : i64
      func.call @e14(%c-1_i64_4, %ptr_g0) : (i64, !util.ptr<i64>) -> ()
      %g6 = ml_program.global_load @g6 : i64
      %16:2 = func.call @e15(%arg3) : (i1) -> (i64, i64)
      scf.yield %16#1, %16#0, %g6, %15 : i64, i64, i64, i64
    }
    %1:2 = call @e16() : () -> (i64, i64)
    util.global.store %1#1, @g0 : i64
    cf.br ^bb2(%1#0 : i64)
  ^bb1:  // no predecessors
    util.unreachable "not reached"
  ^bb2(%2: i64):  // pred: ^bb0
    %3 = call @e17(%2, %0#3) : (i64, i64) -> i64
    %c-1_i64_1 = arith.constant -1 : i64
    %4 = call @e18(%c-1_i64_1, %arg0) : (i64, i64) -> i64
    cf.br ^bb3
  ^bb3:  // pred: ^bb2
    %c-2_i64 = arith.constant -2 : i64
    %5 = call @e19(%c-2_i64, %4) : (i64, i64) -> i64
    %c1_i64_2 = arith.constant 1 : i64
    cf.switch %5 : i64, [
      default: ^bb4(%3 : i64),
      0: ^bb9(%arg1 : i64),
      1: ^bb7(%c1_i64_2 : i64)
    ]
  ^bb4(%6: i64):  // pred: ^bb3
    call @e20() : () -> ()
    cf.br ^bb5
  ^bb5:  // pred: ^bb4
    %7 = arith.cmpi sgt, %arg0, %6 : i64
    %8:2 = scf.if %7 -> (i64, i64) {
      %15:2 = scf.if %7 -> (i64, i64) {
        %16:2 = func.call @e21(%3, %0#2) : (i64, i64) -> (i64, i64)
        %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
        %17 = func.call @e22(%c9223372036854775807_i64, %16#1) : (i64, i64) -> i64
        scf.yield %17, %16#0 : i64, i64
      } else {
        scf.yield %0#1, %0#0 : i64, i64
      }
      scf.yield %15#1, %15#0 : i64, i64
    } else {
      scf.yield %3, %1#1 : i64, i64
    }
    cf.br ^bb6
  ^bb6:  // pred: ^bb5
    %c3_i64 = arith.constant 3 : i64
    %9 = arith.minui %8#1, %c3_i64 : i64
    %10:4 = scf.while (%arg4 = %9, %arg5 = %5, %arg6 = %2, %arg7 = %g7) : (i64, i64, i64, i64) -> (i64, i64, i64, i64) {
      %c0_i64 = arith.constant 0 : i64
      %15 = arith.cmpi ne, %arg4, %c0_i64 : i64
      %16 = arith.cmpi eq, %arg6, %arg5 : i64
      %17 = arith.andi %15, %16 : i1
      scf.condition(%17) %arg4, %g7, %8#0, %arg7 : i64, i64, i64, i64
    } do {
    ^bb0(%arg4: i64, %arg5: i64, %arg6: i64, %arg7: i64):
      func.call @e23(%1#1, %arg6) : (i64, i64) -> ()
      %c4294967296_i64 = arith.constant 4294967296 : i64
      func.call @e24(%c4294967296_i64, %6, %7) : (i64, i64, i1) -> ()
      %c1_i64_4 = arith.constant 1 : i64
      %15 = arith.subi %arg4, %c1_i64_4 : i64
      scf.yield %15, %arg5, %8#0, %0#3 : i64, i64, i64, i64
    }
    %11 = arith.cmpi uge, %10#3, %10#2 : i64
    cf.cond_br %11, ^bb9(%10#2 : i64), ^bb7(%10#1 : i64)
  ^bb7(%12: i64):  // 2 preds: ^bb3, ^bb6
    call @e25(%12, %4, %arg0) : (i64, i64, i64) -> ()
    %c3_i64_3 = arith.constant 3 : i64
    %13 = arith.andi %5, %c3_i64_3 : i64
    cf.switch %13 : i64, [
      default: ^bb8]
  ^bb8:  // pred: ^bb7
    cf.br ^bb9(%0#2 : i64)
  ^bb9(%14: i64):  // 3 preds: ^bb3, ^bb6, ^bb8
    return %14 : i64
  }
}
