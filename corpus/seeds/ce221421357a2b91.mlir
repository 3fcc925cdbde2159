module {
  util.func public @f5() -> (f16, f16) attributes {inlining_policy = #util.inline.always} {
    %g0 = util.global.load @g0 : f16
    %g1 = util.global.load @g1 : f16
    util.return %g1, %g0 : f16, f16
  }
  func.func @f8(%arg0: f16, %arg1: i1) -> f16 {
    %g6 = util.global.load immutable @g6 : f16
    %0 = call @f9(%g6) : (f16) -> f16
    return %0 : f16
  }
  util.global private mutable @g0 = 1.670400e+04 : f16
  util.global private mutable @g1 = 1.670400e+04 : f16
  util.global public @g2 : f16
  util.initializer {
    %c5_i8 = arith.constant 5 : i8
    %c3_i8 = arith.constant 3 : i8
    %0 = arith.minui %c5_i8, %c3_i8 : i8
    %cst = arith.constant 0.000000e+00 : f16
    cf.br ^bb1(%0, %cst : i8, f16)
  ^bb1(%1: i8, %2: f16):  // 2 preds: ^bb0, ^bb1
    %c112_i8 = arith.constant 112 : i8
    %3 = arith.cmpi slt, %1, %c112_i8 : i8
    scf.if %3 {
      %g1_0 = util.global.load @g1 : f16
      util.global.store %g1_0, @g0 : f16
    }
    %c0_i8 = arith.constant 0 : i8
    %4 = arith.cmpi ne, %1, %c0_i8 : i8
    %c1_i8 = arith.constant 1 : i8
    %5 = arith.subi %1, %c1_i8 : i8
    cf.cond_br %4, ^bb1(%5, %2 : i8, f16), ^bb2
  ^bb2:  // pred: ^bb1
    %g1 = util.global.load @g1 : f16
    util.global.store %g1, @g0 : f16
    util.global.store %2, @g2 : f16
    util.return
  }
  func.func @f4(%arg0: f16, %arg1: i1) attributes {no_inline} {
    return
  }
  util.global private @g6 : f16
  util.global private mutable @g7 : f16
  func.func @f10() -> (f16, f16) {
    %g6 = util.global.load immutable @g6 : f16
    %g7 = util.global.load @g7 : f16
    return %g7, %g6 : f16, f16
  }
  util.func public @f3(%arg0: f16, %arg1: i1) -> f16 {
    %g1 = util.global.load @g1 : f16
    util.return %g1 : f16
  }
  func.func private @f9(%arg0: f16) -> f16 attributes {no_inline} {
    %c3_i8 = arith.constant 3 : i8
    cf.br ^bb1(%c3_i8, %arg0 : i8, f16)
  ^bb1(%0: i8, %1: f16):  // 2 preds: ^bb0, ^bb1
    %g6 = util.global.load @g6 : f16
    util.global.store %g6, @g7 : f16
    %2 = arith.addf %1, %arg0 : f16
    %c0_i8 = arith.constant 0 : i8
    %3 = arith.cmpi ugt, %0, %c0_i8 : i8
    %c-1_i8 = arith.constant -1 : i8
    %4 = arith.addi %0, %c-1_i8 : i8
    cf.cond_br %3, ^bb1(%4, %2 : i8, f16), ^bb2
  ^bb2:  // pred: ^bb1
    %5 = arith.addf %1, %arg0 : f16
    return %5 : f16
  }
}
