module {
  util.global private mutable @g1 {inlining_policy = #util.inline.never} = 1 : i64
  util.global private mutable @g2 {inlining_policy = #util.inline.never} = 1 : i32
  util.global private mutable @g3 {inlining_policy = #util.inline.never} = 1 : i64
  util.global private mutable @g4 {inlining_policy = #util.inline.never} = 1 : i64
  func.func @f10(%arg0: i64, %arg1: i1) -> (i64, i64) {
    %f = constant @f11 : (i64) -> (i64, i64)
    %0:2 = call_indirect %f(%arg0) : (i64) -> (i64, i64)
    return %0#1, %0#0 : i64, i64
  ^bb1:  // no predecessors
    %c0_i64 = arith.constant 0 : i64
    %c0_i64_0 = arith.constant 0 : i64
    return %c0_i64, %c0_i64_0 : i64, i64
  }
  util.initializer {
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    %c1_i64 = arith.constant 1 : i64
    %0 = arith.cmpi ugt, %c9223372036854775807_i64, %c1_i64 : i64
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    util.return
  }
  util.global private mutable @g8 {assay.note = @g9} = 9223372036854775807 : i64
  util.global private mutable @g9 = 9223372036854775807 : i64
  func.func @f12() -> (i64, i64) {
    %g8 = util.global.load @g8 : i64
    %g9 = util.global.load @g9 : i64
    return %g9, %g8 : i64, i64
  }
  util.func public @f5(%arg0: i64, %arg1: i1) {
    util.return
  }
  func.func private @f11(%arg0: i64) -> (i64, i64) {
    %c63_i64 = arith.constant 63 : i64
    %0 = arith.cmpi ugt, %arg0, %c63_i64 : i64
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %g8 = util.global.load @g8 : i64
    %g8_0 = util.global.load @g8 : i64
    cf.br ^bb3(%g8_0, %g8 : i64, i64)
  ^bb2:  // pred: ^bb0
    %g9 = util.global.load @g9 : i64
    cf.br ^bb3(%g9, %arg0 : i64, i64)
  ^bb3(%1: i64, %2: i64):  // 2 preds: ^bb1, ^bb2
    return %2, %1 : i64, i64
  }
  util.func private @e14(%arg0: i64, %arg1: i64) -> i64
  util.func public @f13() -> i64 {
    %c8796093022208_i64 = arith.constant 8796093022208 : i64
    %c1_i64 = arith.constant 1 : i64
    %0 = arith.cmpi ne, %c8796093022208_i64, %c1_i64 : i64
    %1 = scf.if %0 -> (i1) {
      scf.yield %0 : i1
    } else {
      %true = arith.constant true
      %14 = arith.xori %0, %true : i1
      scf.yield %14 : i1
    }
    %2 = arith.extsi %1 : i1 to i64
    %c4_i64 = arith.constant 4 : i64
    %3 = arith.minui %2, %c4_i64 : i64
    cf.cond_br %1, ^bb2(%2 : i64), ^bb1(%3 : i64)
  ^bb1(%4: i64):  // 2 preds: ^bb0, ^bb1
    %5 = arith.extsi %0 : i1 to i64
    %6 = arith.muli %2, %5 : i64
    %c0_i64 = arith.constant 0 : i64
    %7 = arith.cmpi sgt, %4, %c0_i64 : i64
    %8 = arith.andi %7, %1 : i1
    %c1_i64_0 = arith.constant 1 : i64
    %9 = arith.subi %4, %c1_i64_0 : i64
    cf.cond_br %8, ^bb1(%9 : i64), ^bb2(%6 : i64)
  ^bb2(%10: i64):  // 2 preds: ^bb0, ^bb1
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    %11 = arith.subi %10, %c9223372036854775807_i64 : i64
    %12 = arith.subi %2, %11 : i64
    %13 = util.call @e14(%10, %12) : (i64, i64) -> i64
    util.return %13 : i64
  }
  util.func public @f6() -> (i64, i64, i32, i64, i64) {
    %g1 = util.global.load @g1 : i64
    %ptr_g2 = util.global.address @g2 : !util.ptr<i32>
    %0 = util.global.load.indirect %ptr_g2 : !util.ptr<i32> -> i32
    %g3 = util.global.load @g3 : i64
    %g4 = util.global.load @g4 : i64
    %c3_i64 = arith.constant 3 : i64
    util.return %g4, %g3, %0, %g1, %c3_i64 : i64, i64, i32, i64, i64
  }
}
