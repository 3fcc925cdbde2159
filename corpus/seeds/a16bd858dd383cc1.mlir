module {
  util.global private @g1 {inlining_policy = #util.inline.never} = 0 : index
  util.global private @g2 {inlining_policy = #util.inline.never} = 0 : i64
  util.global private @g3 {inlining_policy = #util.inline.never} = 0 : i64
  util.initializer {
    %c8417426619336923069 = arith.constant 8417426619336923069 : index
    %0 = util.call @f4(%c8417426619336923069) : (index) -> i64
    %c1_i64 = arith.constant 1 : i64
    %1 = arith.cmpi sgt, %0, %c1_i64 : i64
    scf.if %1 {
    }
    util.return
  }
  func.func private @f7(%arg0: index) -> index {
    %g1 = util.global.load @g1 : index
    return %g1 : index
  }
  func.func private @e10(index, i5) -> i5
  util.func private @f6(%arg0: index) -> index attributes {inlining_policy = #util.inline.always} {
    %0 = func.call @f7(%arg0) {no_inline} : (index) -> index
    util.return %0 : index
  }
  util.func public @f5(%arg0: index, %arg1: i1) -> index attributes {inlining_policy = #util.inline.always} {
    %0 = util.call @f6(%arg0) : (index) -> index
    util.return %0 : index
  }
  util.func private @f4(%arg0: index) -> i64 {
    %c9223372036854775806 = arith.constant 9223372036854775806 : index
    %0 = arith.cmpi sle, %arg0, %c9223372036854775806 : index
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %g3 = util.global.load @g3 : i64
    util.return %g3 : i64
  }
  func.func @f8() -> (i64, i64, index) {
    %g1 = util.global.load @g1 : index
    %g2 = util.global.load immutable @g2 : i64
    %g3 = util.global.load @g3 : i64
    return %g3, %g2, %g1 : i64, i64, index
  }
  func.func @f9(%arg0: index, %arg1: i5, %arg2: index) {
    %c0 = arith.constant 0 : index
    %0 = arith.cmpi sle, %arg0, %c0 : index
    %1 = scf.if %0 -> (index) {
      scf.yield %arg0 : index
    } else {
      %25 = index.floordivs %arg2, %arg0
      scf.yield %25 : index
    }
    %2 = call @e10(%1, %arg1) : (index, i5) -> i5
    %c7 = arith.constant 7 : index
    %3 = arith.minui %1, %c7 : index
    cf.br ^bb1(%3 : index)
  ^bb1(%4: index):  // 2 preds: ^bb0, ^bb1
    %5 = index.sizeof
    %6 = arith.addi %2, %arg1 : i5
    %c0_0 = arith.constant 0 : index
    %7 = arith.cmpi ne, %4, %c0_0 : index
    %8 = arith.cmpi ne, %5, %4 : index
    %9 = arith.andi %7, %8 : i1
    %c1 = arith.constant 1 : index
    %10 = arith.subi %4, %c1 : index
    cf.cond_br %9, ^bb1(%10 : index), ^bb2
  ^bb2:  // pred: ^bb1
    %11 = index.maxs %5, %arg0
    %12 = index.maxs %11, %4
    %c127_i8 = arith.constant 127 : i8
    %c2_i8 = arith.constant 2 : i8
    %13 = arith.andi %c127_i8, %c2_i8 : i8
    %14 = arith.cmpi eq, %6, %arg1 : i5
    cf.cond_br %14, ^bb3(%13 : i8), ^bb7
  ^bb3(%15: i8):  // pred: ^bb2
    cf.switch %6 : i5, [
      default: ^bb4(%15, %2 : i8, i5),
      1: ^bb4(%15, %arg1 : i8, i5),
      2: ^bb7,
      3: ^bb4(%15, %6 : i8, i5)
    ]
  ^bb4(%16: i8, %17: i5):  // 4 preds: ^bb3, ^bb3, ^bb3, ^bb6
    %18 = arith.andi %8, %8 : i1
    %19 = arith.cmpi ule, %18, %8 : i1
    cf.cond_br %19, ^bb6, ^bb5
  ^bb5:  // pred: ^bb4
    util.unreachable
  ^bb6:  // pred: ^bb4
    %c0_i8 = arith.constant 0 : i8
    %20 = arith.cmpi ugt, %16, %c0_i8 : i8
    %c1_i8 = arith.constant 1 : i8
    %21 = arith.subi %16, %c1_i8 : i8
    cf.cond_br %20, ^bb4(%21, %17 : i8, i5), ^bb7
  ^bb7:  // 3 preds: ^bb2, ^bb3, ^bb6
    %22 = arith.addi %12, %arg2 : index
    %c0_1 = arith.constant 0 : index
    %23 = arith.cmpi sle, %22, %c0_1 : index
    %24 = scf.if %23 -> (index) {
      scf.yield %22 : index
    } else {
      %25 = index.rems %arg2, %22
      scf.yield %25 : index
    }
    return
  }
}
