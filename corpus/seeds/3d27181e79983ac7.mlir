module {
  func.func @f9(%arg0: index, %arg1: i1) -> (index, index) {
    %c-3 = arith.constant -3 : index
    %0 = util.call @f10(%c-3) : (index) -> index
    %1:2 = util.call @f11(%0) : (index) -> (index, index)
    %2 = scf.if %arg1 -> (index) {
      %3 = util.call @f10(%1#0) : (index) -> index
      scf.yield %3 : index
    } else {
      ml_program.global_store @g8 = %arg0 : index
      %c5 = arith.constant 5 : index
      scf.yield %c5 : index
    }
    return %2, %1#1 : index, index
  }
  util.global private mutable @g1 = 1 : index
  util.global private mutable @g2 = 1 : index
  func.func private @f6(%arg0: index) -> (index, index) {
    %ptr_g2 = util.global.address @g2 : !util.ptr<index>
    util.global.store.indirect %arg0, %ptr_g2 : index -> !util.ptr<index>
    %g1 = util.global.load @g1 : index
    return %g1, %g1 : index, index
  }
  util.initializer {
    %true = arith.constant true
    scf.if %true {
    }
    %0 = util.unfoldable_constant -9223372036854775808 : index
    %ptr_g2 = util.global.address @g2 : !util.ptr<index>
    util.global.store.indirect %0, %ptr_g2 : index -> !util.ptr<index>
    util.return
  }
  util.global public @g3 : index
  util.global public @g4 : index
  util.initializer {
    %g1 = util.global.load @g1 : index
    %c67108864 = arith.constant 67108864 : index
    %0 = arith.cmpi uge, %g1, %c67108864 : index
    %1:2 = scf.if %0 -> (index, index) {
      scf.yield %g1, %g1 : index, index
    } else {
      %2:2 = scf.index_switch %g1 -> index, index 
      default {
        %c42 = arith.constant 42 : index
        %low, %high = arith.mului_extended %g1, %c42 : index
        %c0 = arith.constant 0 : index
        %3 = arith.cmpi sgt, %low, %c0 : index
        %4 = scf.if %3 -> (index) {
          %5 = arith.floordivsi %low, %low : index
          scf.yield %5 : index
        } else {
          scf.yield %g1 : index
        }
        %c-9223372036854775808 = arith.constant -9223372036854775808 : index
        scf.yield %4, %c-9223372036854775808 : index, index
      }
      scf.yield %2#1, %2#0 : index, index
    }
    util.global.store %1#1, @g3 : index
    util.global.store %1#0, @g4 : index
    util.return
  }
  util.func public @f5(%arg0: index, %arg1: i1) -> (index, index, index) attributes {inlining_policy = #util.inline.never} {
    cf.cond_br %arg1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c0 = arith.constant 0 : index
    %f = func.constant @f6 : (index) -> (index, index)
    %0:2 = func.call_indirect %f(%c0) : (index) -> (index, index)
    cf.br ^bb3(%0#1, %0#0 : index, index)
  ^bb2:  // pred: ^bb0
    %c2 = arith.constant 2 : index
    cf.br ^bb3(%arg0, %c2 : index, index)
  ^bb3(%1: index, %2: index):  // 2 preds: ^bb1, ^bb2
    %g1 = util.global.load @g1 : index
    %g1_0 = util.global.load @g1 : index
    %3 = arith.xori %g1_0, %1 : index
    util.return %3, %g1, %2 : index, index, index
  }
  func.func @f7() -> (index, index) {
    %g1 = util.global.load @g1 : index
    %ptr_g2 = util.global.address @g2 : !util.ptr<index>
    %0 = util.global.load.indirect %ptr_g2 : !util.ptr<index> -> index
    return %0, %g1 : index, index
  }
  ml_program.global private mutable @g8(-9223372036854775807 : index) : index
  util.func private @f10(%arg0: index) -> index {
    ml_program.global_store @g8 = %arg0 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %0 = arith.cmpi sge, %arg0, %c9223372036854775807 : index
    scf.if %0 {
      ml_program.global_store @g8 = %arg0 : index
    }
    %g8 = ml_program.global_load @g8 : index
    util.return %g8 : index
  }
  util.func private @f11(%arg0: index) -> (index, index) {
    %0 = util.call @f10(%arg0) : (index) -> index
    util.return %0, %0 : index, index
  }
  func.func @f12(%arg0: index, %arg1: i1) {
    %c0 = arith.constant 0 : index
    ml_program.global_store @g8 = %c0 : index
    return
  }
  util.func public @f13() -> (index, index) {
    %g8 = ml_program.global_load @g8 : index
    util.return %g8, %g8 : index, index
  }
}
