module {
  util.global private @g0 {inlining_policy = #util.inline.never} : i16
  util.global public @g1 : i16
  util.global public @g2 : i16
  func.func @f10(%arg0: i16, %arg1: i1) {
    %c1_i16 = arith.constant 1 : i16
    util.call @f11(%c1_i16) : (i16) -> ()
    return
  ^bb1:  // no predecessors
    %g6 = util.global.load immutable @g6 : i16
    util.global.store %g6, @g7 : i16
    return
  }
  util.initializer {
    %g0 = util.global.load @g0 : i16
    %g0_0 = util.global.load @g0 : i16
    util.global.store %g0_0, @g1 : i16
    util.global.store %g0, @g2 : i16
    util.return
  ^bb1:  // no predecessors
    util.return
  }
  func.func @f3(%arg0: i16, %arg1: i1) -> i16 {
    scf.execute_region {
      scf.yield
    }
    %g0 = util.global.load immutable @g0 : i16
    return %g0 : i16
  }
  func.func @f4(%arg0: i16, %arg1: i1) {
    return
  }
  util.global private @g6 {inlining_policy = #util.inline.never} = 31 : i16
  util.global private mutable @g7 {inlining_policy = #util.inline.never} = 31 : i16
  util.global public @g8 : i16
  util.initializer {
    %ptr_g6 = util.global.address @g6 : !util.ptr<i16>
    %0 = util.global.load.indirect %ptr_g6 : !util.ptr<i16> -> i16
    util.global.store %0, @g7 : i16
    %g6 = util.global.load @g6 : i16
    util.global.store %g6, @g7 : i16
    scf.execute_region no_inline {
      %g6_0 = util.global.load @g6 : i16
      util.global.store %g6_0, @g7 : i16
      scf.yield
    }
    %g7 = util.global.load @g7 : i16
    util.global.store %g7, @g8 : i16
    util.return
  }
  func.func @f13() -> (i16, i16) {
    %g6 = util.global.load immutable @g6 : i16
    %g7 = util.global.load @g7 : i16
    return %g7, %g6 : i16, i16
  }
  util.func private @f9(%arg0: i16) {
    util.return
  ^bb1:  // no predecessors
    util.return
  }
  util.initializer {
    %c-256_i16 = arith.constant -256 : i16
    util.call @f9(%c-256_i16) : (i16) -> ()
    %c2_i16 = arith.constant 2 : i16
    %c0_i16 = arith.constant 0 : i16
    %0 = arith.cmpi ne, %c2_i16, %c0_i16 : i16
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %g6 = util.global.load @g6 : i16
    util.global.store %g6, @g7 : i16
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    util.return
  }
  util.initializer {
    %c-2_i16 = arith.constant -2 : i16
    %c-31_i16 = arith.constant -31 : i16
    %g6 = util.global.load @g6 : i16
    util.global.store %g6, @g7 : i16
    util.return
  }
  func.func @f5() -> (i16, i16) {
    %g0 = util.global.load @g0 : i16
    return %g0, %g0 : i16, i16
  }
  util.func private @f12(%arg0: i16) attributes {inlining_policy = #util.inline.never} {
    %g6 = util.global.load @g6 : i16
    util.global.store %g6, @g7 : i16
    util.return
  }
  util.func private @f11(%arg0: i16) attributes {inlining_policy = #util.inline.never} {
    util.call @f12(%arg0) : (i16) -> ()
    %g6 = util.global.load immutable @g6 : i16
    util.global.store %g6, @g7 : i16
    util.return
  }
  ml_program.func @f14(%arg0: index, %arg1: i16, %arg2: index, %arg3: i1) -> i16 {
    %g6 = util.global.load immutable @g6 : i16
    %c1125899906842623 = arith.constant 1125899906842623 : index
    %0 = index.ceildivu %arg0, %c1125899906842623
    %c3 = arith.constant 3 : index
    %1 = arith.andi %0, %c3 : index
    %2 = scf.index_switch %1 -> i16 
    default {
      %g7 = util.global.load @g7 : i16
      %3 = arith.andi %g7, %g6 : i16
      scf.yield %3 : i16
    }
    ml_program.return %2 : i16
  }
}
