module {
  func.func private @f14(%arg0: index) -> (index, index) {
    %g1 = util.global.load immutable @g1 : index
    %g1_0 = util.global.load @g1 : index
    %0 = arith.cmpi ule, %g1_0, %g1 : index
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    cf.br ^bb3(%arg0, %c-9223372036854775807 : index, index)
  ^bb2:  // pred: ^bb0
    %g1_1 = util.global.load immutable @g1 : index
    %g1_2 = util.global.load immutable @g1 : index
    cf.br ^bb3(%g1_2, %g1_1 : index, index)
  ^bb3(%1: index, %2: index):  // 2 preds: ^bb1, ^bb2
    return %2, %1 : index, index
  }
  util.func private @f6(%arg0: index) -> index {
    scf.execute_region {
      scf.yield
    }
    %g2 = util.global.load @g2 : index
    util.return %g2 : index
  }
  func.func private @f3(%arg0: index) -> (index, index, index) {
    %g1 = util.global.load @g1 : index
    %g2 = util.global.load @g2 : index
    %g2_0 = util.global.load @g2 : index
    return %g2_0, %g2, %g1 : index, index, index
  }
  util.global private @g1 {inlining_policy = #util.inline.never} = -9223372036854775807 : index
  util.func public @f16() -> (index, index, index) attributes {inlining_policy = #util.inline.never} {
    %g1 = util.global.load immutable @g1 : index
    %g2 = util.global.load immutable @g2 : index
    util.return %g2, %g1, %g1 : index, index, index
  }
  util.global private @g2 {inlining_policy = #util.inline.never} = -9223372036854775807 : index
  util.func private @f5(%arg0: index) -> index {
    %g1 = util.global.load @g1 : index
    util.return %g1 : index
  }
  util.global public @g7 : index
  func.func @f15(%arg0: index, %arg1: i1) -> index {
    %0 = scf.execute_region -> index {
      scf.if %arg1 {
      }
      %g1 = util.global.load immutable @g1 : index
      scf.yield %g1 : index
    }
    return %0 : index
  }
  util.global public @g8 : index
  util.global public @g9 : index
  util.global public @g10 : index
  func.func private @f4(%arg0: index) -> (index, index) {
    %g1 = util.global.load @g1 : index
    %g1_0 = util.global.load @g1 : index
    %0 = util.call @f5(%g1_0) : (index) -> index
    return %0, %g1 : index, index
  }
  util.global public @g11 : index
  util.func private @f13(%arg0: index) -> (index, index) {
    %c33554432 = arith.constant 33554432 : index
    %0 = arith.cmpi ult, %arg0, %c33554432 : index
    scf.if %0 {
    }
    %g1 = util.global.load @g1 : index
    %g1_0 = util.global.load @g1 : index
    util.return %g1_0, %g1 : index, index
  }
  util.initializer {
    %c0 = arith.constant 0 : index
    %0:3 = func.call @f3(%c0) : (index) -> (index, index, index)
    %c0_0 = arith.constant 0 : index
    %1:2 = func.call @f4(%c0_0) : (index) -> (index, index)
    %2 = util.call @f6(%0#0) : (index) -> index
    util.global.store %2, @g7 : index
    util.global.store %1#1, @g8 : index
    util.global.store %1#0, @g9 : index
    util.global.store %0#2, @g10 : index
    util.global.store %0#1, @g11 : index
    util.return
  }
  util.initializer {
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %0 = arith.cmpi uge, %c1, %c1_0 : index
    %1 = scf.if %0 -> (index) {
      %3 = scf.if %0 -> (index) {
        %g2 = util.global.load @g2 : index
        scf.yield %g2 : index
      } else {
        %c-9223372036854775807 = arith.constant -9223372036854775807 : index
        %c1_1 = arith.constant 1 : index
        %4 = arith.cmpi ne, %c-9223372036854775807, %c1_1 : index
        %5 = arith.index_cast %4 : i1 to index
        scf.yield %5 : index
      }
      scf.yield %3 : index
    } else {
      %c-3 = arith.constant -3 : index
      scf.yield %c-3 : index
    }
    %c42 = arith.constant 42 : index
    %2 = arith.cmpi eq, %1, %c42 : index
    cf.cond_br %2, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    util.return
  }
  func.func @f12(%arg0: index, %arg1: i1) -> (index, index, index) {
    %0:2 = util.call @f13(%arg0) : (index) -> (index, index)
    %c1 = arith.constant 1 : index
    %f = constant @f14 : (index) -> (index, index)
    %1:2 = call_indirect %f(%c1) : (index) -> (index, index)
    %2 = arith.xori %1#1, %0#0 : index
    return %2, %1#0, %0#1 : index, index, index
  }
}
