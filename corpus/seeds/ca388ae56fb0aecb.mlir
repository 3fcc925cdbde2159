module {
  func.func @f6(%arg0: i64, %arg1: i64, %arg2: i64) -> (i64, i64, i64) {
    %g0 = util.global.load @g0 : i64
    %g4 = util.global.load @g4 : i64
    %g5 = util.global.load immutable @g5 : i64
    %0 = arith.cmpi sle, %g5, %g4 : i64
    %c8388608_i64 = arith.constant 8388608 : i64
    cf.cond_br %0, ^bb2(%g0, %g4 : i64, i64), ^bb2(%arg0, %c8388608_i64 : i64, i64)
  ^bb1:  // no predecessors
    %1 = call @e7() : () -> i64
    cf.br ^bb2(%1, %arg2 : i64, i64)
  ^bb2(%2: i64, %3: i64):  // 3 preds: ^bb0, ^bb0, ^bb1
    %c-1915316129934295000_i64 = arith.constant -1915316129934295000 : i64
    %4 = call @e8(%c-1915316129934295000_i64) {no_inline} : (i64) -> i64
    %5:2 = call @e9(%arg1, %g4, %4) : (i64, i64, i64) -> (i64, i64)
    %6 = index.casts %5#1 : i64 to index
    %7:2 = call @e10(%6) : (index) -> (i64, i64)
    call @e11(%5#0, %7#1) : (i64, i64) -> ()
    %c0_i64 = arith.constant 0 : i64
    %8 = arith.cmpi uge, %arg0, %c0_i64 : i64
    cf.cond_br %8, ^bb4, ^bb3
  ^bb3:  // pred: ^bb2
    ub.unreachable
  ^bb4:  // pred: ^bb2
    cf.cond_br %0, ^bb6, ^bb5
  ^bb5:  // pred: ^bb4
    call @e12(%7#0) : (i64) -> ()
    %c-7_i64 = arith.constant -7 : i64
    return %2, %c-7_i64, %g4 : i64, i64, i64
  ^bb6:  // pred: ^bb4
    %c3_i64 = arith.constant 3 : i64
    call @e13(%c3_i64) : (i64) -> ()
    %c2_i64 = arith.constant 2 : i64
    %9 = call @e14(%c2_i64, %arg2) {no_inline} : (i64, i64) -> i64
    %10 = call @e15(%3) : (i64) -> i64
    %ptr_g1 = util.global.address @g1 : !util.ptr<i64>
    cf.cond_br %0, ^bb7, ^bb7
  ^bb7:  // 2 preds: ^bb6, ^bb6
    %g0_0 = util.global.load @g0 : i64
    cf.br ^bb8(%g0_0 : i64)
  ^bb8(%11: i64):  // pred: ^bb7
    %12 = call @e16(%11, %ptr_g1, %10) : (i64, !util.ptr<i64>, i64) -> i64
    %c3_i64_1 = arith.constant 3 : i64
    %13 = arith.andi %12, %c3_i64_1 : i64
    cf.switch %13 : i64, [
      default: ^bb9,
      0: ^bb10
    ]
  ^bb9:  // pred: ^bb8
    %c2147483648_i64 = arith.constant 2147483648 : i64
    %14:2 = call @e17(%9, %2, %c2147483648_i64) : (i64, i64, i64) -> (i64, i64)
    cf.cond_br %0, ^bb12(%4, %4, %14#1, %g5 : i64, i64, i64, i64), ^bb11(%14#1, %14#0 : i64, i64)
  ^bb10:  // pred: ^bb8
    %c2147483648_i64_2 = arith.constant 2147483648 : i64
    %15:2 = call @e17(%10, %arg1, %c2147483648_i64_2) : (i64, i64, i64) -> (i64, i64)
    cf.cond_br %0, ^bb12(%5#0, %5#0, %15#1, %g5 : i64, i64, i64, i64), ^bb11(%15#1, %15#0 : i64, i64)
  ^bb11(%16: i64, %17: i64):  // 2 preds: ^bb9, ^bb10
    util.global.store %7#0, @g0 : i64
    %18 = call @e18() : () -> i64
    cf.br ^bb12(%18, %17, %16, %g0 : i64, i64, i64, i64)
  ^bb12(%19: i64, %20: i64, %21: i64, %22: i64):  // 3 preds: ^bb9, ^bb10, ^bb11
    %c4_i64 = arith.constant 4 : i64
    %23 = call @e19(%22, %c4_i64) : (i64, i64) -> i64
    %24:2 = call @e20(%21, %20) : (i64, i64) -> (i64, i64)
    call @e21(%arg2, %24#1) : (i64, i64) -> ()
    %c-549755813889_i64 = arith.constant -549755813889 : i64
    %c-549755813886_i64 = arith.constant -549755813886 : i64
    %c1_i64 = arith.constant 1 : i64
    %25 = arith.minsi %24#0, %c-549755813886_i64 : i64
    %26:3 = scf.for %arg3 = %c-549755813889_i64 to %25 step %c1_i64 iter_args(%arg4 = %12, %arg5 = %19, %arg6 = %20) -> (i64, i64, i64)  : i64 {
      %g0_3 = util.global.load @g0 : i64
      func.call @e22(%g0_3) : (i64) -> ()
      %c0_i64_4 = arith.constant 0 : i64
      %c0_i64_5 = arith.constant 0 : i64
      %c2147483648_i64_6 = arith.constant 2147483648 : i64
      %27:3 = scf.for %arg7 = %c0_i64_4 to %c0_i64_5 step %c2147483648_i64_6 iter_args(%arg8 = %arg6, %arg9 = %arg2, %arg10 = %24#0) -> (i64, i64, i64)  : i64 {
        util.global.store %20, @g0 : i64
        %c0_i64_7 = arith.constant 0 : i64
        %c63_i64 = arith.constant 63 : i64
        %30 = arith.minui %10, %c63_i64 : i64
        %31 = arith.shli %c0_i64_7, %30 : i64
        %32 = arith.addi %31, %arg8 : i64
        scf.yield %32, %arg10, %arg9 : i64, i64, i64
      }
      %28 = arith.addi %27#2, %arg5 : i64
      %29 = arith.xori %28, %arg4 : i64
      scf.yield %29, %27#1, %27#0 : i64, i64, i64
    }
    return %26#2, %26#1, %26#0 : i64, i64, i64
  ^bb13:  // no predecessors
    util.unreachable
  ^bb14:  // no predecessors
    ub.unreachable
  }
  func.func private @e21(i64, i64)
  func.func private @e19(i64, i64) -> i64
  func.func private @e12(i64)
  func.func private @e11(i64, i64)
  util.global private mutable @g0 {inlining_policy = #util.inline.never} = -9223372036854775808 : i64
  util.global private mutable @g1 {inlining_policy = #util.inline.never} = 1 : i64
  func.func private @e2(i64, i64) -> i64
  util.initializer {
    %g0 = util.global.load @g0 : i64
    %0 = func.call @e2(%g0, %g0) : (i64, i64) -> i64
    util.global.store %0, @g1 : i64
    util.return
  }
  util.global public @g3 {inlining_policy = #util.inline.never} = 4 : i64
  util.global private @g4 : i64
  util.global private @g5 = 4 : i64
  func.func private @e7() -> i64
  func.func private @e8(i64) -> i64
  func.func private @e9(i64, i64, i64) -> (i64, i64)
  func.func private @e10(index) -> (i64, i64)
  func.func private @e13(i64)
  func.func private @e14(i64, i64) -> i64
  func.func private @e15(i64) -> i64
  func.func private @e16(i64, !util.ptr<i64>, i64) -> i64
  func.func private @e17(i64, i64, i64) -> (i64, i64)
  func.func private @e18() -> i64
  func.func private @e20(i64, i64) -> (i64, i64)
  func.func private @e22(i64)
}
