module {
  func.func @f22(%arg0: index, %arg1: i1) -> (index, index, index, index) {
    util.global.store %arg0, @g9 : index
    %c0 = arith.constant 0 : index
    %0 = arith.cmpi eq, %arg0, %c0 : index
    cf.cond_br %0, ^bb2, ^bb3
  ^bb1:  // no predecessors
    %c7 = arith.constant 7 : index
    util.global.store %c7, @g9 : index
    %c1 = arith.constant 1 : index
    %c32769 = arith.constant 32769 : index
    %c1_0 = arith.constant 1 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    return %c1, %c32769, %c1_0, %c-9223372036854775808 : index, index, index, index
  ^bb2:  // pred: ^bb0
    util.global.store %arg0, @g9 : index
    cf.br ^bb4
  ^bb3:  // pred: ^bb0
    cf.br ^bb4
  ^bb4:  // 2 preds: ^bb2, ^bb3
    %g9 = util.global.load @g9 : index
    %c7_1 = arith.constant 7 : index
    %1 = arith.cmpi ule, %g9, %c7_1 : index
    %2:3 = scf.if %1 -> (index, index, index) {
      %f = func.constant @f10 : (index) -> (index, index, index)
      %3:3 = func.call_indirect %f(%g9) : (index) -> (index, index, index)
      scf.yield %3#2, %3#1, %3#0 : index, index, index
    } else {
      scf.yield %arg0, %g9, %arg0 : index, index, index
    }
    return %2#2, %2#1, %2#0, %2#1 : index, index, index, index
  }
  func.func private @f11(%arg0: index) -> (index, index) {
    %g9 = util.global.load @g9 : index
    util.global.store %arg0, @g9 : index
    %g9_0 = util.global.load @g9 : index
    %0 = util.unfoldable_constant 128 : index
    util.global.store %0, @g9 : index
    %g9_1 = util.global.load @g9 : index
    util.global.store %g9_0, @g9 : index
    return %g9_1, %g9 : index, index
  }
  util.global private mutable @g0 {inlining_policy = #util.inline.never} = 0 : index
  util.global private @g1 : index
  util.global public @g2 : index
  util.global public @g3 : index
  util.global public @g4 : index
  util.global public @g5 : index
  util.global public @g6 : index
  util.initializer {
    %g1 = util.global.load @g1 : index
    %g0 = util.global.load @g0 : index
    util.global.store %g0, @g1 : index
    %g1_0 = util.global.load @g1 : index
    %g0_1 = util.global.load @g0 : index
    %g1_2 = util.global.load @g1 : index
    %g1_3 = util.global.load @g1 : index
    util.global.store %g1_3, @g2 : index
    util.global.store %g1_2, @g3 : index
    util.global.store %g0_1, @g4 : index
    util.global.store %g1_0, @g5 : index
    util.global.store %g1, @g6 : index
    util.return
  }
  func.func @f23() -> index {
    %g9 = util.global.load @g9 : index
    return %g9 : index
  }
  util.func public @f8() -> (index, index, i64) attributes {inlining_policy = #util.inline.never} {
    %g0 = util.global.load @g0 : index
    %g1 = util.global.load immutable @g1 : index
    %c8388609_i64 = arith.constant 8388609 : i64
    util.return %g1, %g0, %c8388609_i64 : index, index, i64
  }
  util.global private mutable @g9 = 0 : index
  util.func private @f12(%arg0: index) -> (index, index, index, i64) {
    %0:3 = func.call @f10(%arg0) : (index) -> (index, index, index)
    %c4 = arith.constant 4 : index
    %1 = func.call @f13(%c4) : (index) -> index
    %2 = arith.addi %1, %0#0 : index
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    util.return %2, %0#2, %0#1, %c9223372036854775807_i64 : index, index, index, i64
  ^bb1:  // no predecessors
    %3 = util.unfoldable_constant -9223372036854775808 : index
    util.global.store %3, @g9 : index
    %c4611686018427387903 = arith.constant 4611686018427387903 : index
    %c-2 = arith.constant -2 : index
    %c8796093022208 = arith.constant 8796093022208 : index
    %c9223372036854775807_i64_0 = arith.constant 9223372036854775807 : i64
    util.return %c4611686018427387903, %c-2, %c8796093022208, %c9223372036854775807_i64_0 : index, index, index, i64
  }
  func.func private @f10(%arg0: index) -> (index, index, index) {
    %c42 = arith.constant 42 : index
    %0 = arith.cmpi slt, %arg0, %c42 : index
    scf.if %0 {
      %3 = util.unfoldable_constant 42 : index
      util.global.store %3, @g9 : index
    }
    %c-3559722093839177538 = arith.constant -3559722093839177538 : index
    %1:2 = call @f11(%c-3559722093839177538) : (index) -> (index, index)
    %g9 = util.global.load @g9 : index
    util.global.store %arg0, @g9 : index
    %g9_0 = util.global.load @g9 : index
    %2 = arith.xori %g9_0, %1#0 : index
    return %2, %g9, %1#1 : index, index, index
  }
  func.func private @f13(%arg0: index) -> index {
    %g9 = util.global.load @g9 : index
    util.global.store %arg0, @g9 : index
    %0 = util.unfoldable_constant 8 : index
    util.global.store %0, @g9 : index
    util.global.store %g9, @g9 : index
    %g9_0 = util.global.load @g9 : index
    return %g9_0 : index
  }
  util.global public @g14 : i64
  util.global public @g15 : index
  util.global public @g16 : index
  util.global public @g17 : index
  util.global public @g18 : i64
  util.global public @g19 : index
  util.global public @g20 : index
  util.global public @g21 : index
  util.func public @f7(%arg0: index, %arg1: i1) -> (index, index) attributes {inlining_policy = #util.inline.never} {
    %0:2 = scf.if %arg1 -> (index, index) {
      %1:2 = scf.if %arg1 -> (index, index) {
        %g1 = util.global.load immutable @g1 : index
        scf.yield %g1, %arg0 : index, index
      } else {
        %g1 = util.global.load immutable @g1 : index
        %g1_0 = util.global.load immutable @g1 : index
        scf.yield %g1_0, %g1 : index, index
      }
      scf.yield %1#1, %1#0 : index, index
    } else {
      %1 = util.optimization_barrier %arg0 : index
      scf.yield %1, %1 : index, index
    }
    util.return %0#1, %0#0 : index, index
  }
  util.initializer {
    %c-1 = arith.constant -1 : index
    %0:3 = func.call @f10(%c-1) : (index) -> (index, index, index)
    %1 = arith.cmpi sgt, %0#2, %0#1 : index
    cf.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %f = func.constant @f10 : (index) -> (index, index, index)
    %2:3 = func.call_indirect %f(%0#0) : (index) -> (index, index, index)
    %c9223372036854775806_i64 = arith.constant 9223372036854775806 : i64
    cf.br ^bb3(%2#2, %2#1, %2#0, %c9223372036854775806_i64 : index, index, index, i64)
  ^bb2:  // pred: ^bb0
    %c64_i64 = arith.constant 64 : i64
    cf.br ^bb3(%0#0, %0#2, %0#2, %c64_i64 : index, index, index, i64)
  ^bb3(%3: index, %4: index, %5: index, %6: i64):  // 2 preds: ^bb1, ^bb2
    %7:4 = util.call @f12(%0#1) : (index) -> (index, index, index, i64)
    util.global.store %7#3, @g14 : i64
    util.global.store %7#2, @g15 : index
    util.global.store %7#1, @g16 : index
    util.global.store %7#0, @g17 : index
    util.global.store %6, @g18 : i64
    util.global.store %5, @g19 : index
    util.global.store %4, @g20 : index
    util.global.store %3, @g21 : index
    util.return
  }
  util.initializer {
    %c1 = arith.constant 1 : index
    util.global.store %c1, @g9 : index
    util.return
  }
}
