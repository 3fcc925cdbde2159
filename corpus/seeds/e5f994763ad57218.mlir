module {
  func.func @f9() -> (index, index) {
    %ptr_g1 = util.global.address @g1 : !util.ptr<index>
    %0 = util.global.load.indirect %ptr_g1 : !util.ptr<index> -> index
    %g2 = util.global.load @g2 : index
    return %g2, %0 : index, index
  }
  util.func public @f6(%arg0: index, %arg1: i1) -> (index, index, index, index) {
    %f = func.constant @f7 : (index) -> (index, index, index, index)
    %0:4 = func.call_indirect %f(%arg0) : (index) -> (index, index, index, index)
    util.return %0#3, %0#2, %0#1, %0#0 : index, index, index, index
  }
  util.global private mutable @g1 = 1 : index
  func.func @f13(%arg0: index, %arg1: i1) -> (index, index, index) {
    %c3 = arith.constant 3 : index
    cf.br ^bb1(%c3, %arg0 : index, index)
  ^bb1(%0: index, %1: index):  // 2 preds: ^bb0, ^bb1
    %c2 = arith.constant 2 : index
    %2 = arith.addi %1, %c2 : index
    %c0 = arith.constant 0 : index
    %3 = arith.cmpi ne, %0, %c0 : index
    %c-1 = arith.constant -1 : index
    %4 = arith.addi %0, %c-1 : index
    cf.cond_br %3, ^bb1(%4, %2 : index, index), ^bb2
  ^bb2:  // pred: ^bb1
    %g12 = ml_program.global_load @g12 : index
    %g11 = ml_program.global_load @g11 : index
    return %g11, %g12, %1 : index, index, index
  }
  util.global private mutable @g2 = 1 : index
  util.initializer {
    %true = arith.constant true
    scf.if %true {
    }
    %0 = util.unfoldable_constant -9223372036854775808 : index
    %ptr_g2 = util.global.address @g2 : !util.ptr<index>
    util.global.store.indirect %0, %ptr_g2 : index -> !util.ptr<index>
    util.return
  }
  func.func private @e3()
  util.global public @g4 : index
  util.global public @g5 : index
  util.initializer {
    %g1 = util.global.load @g1 : index
    %0:2 = scf.index_switch %g1 -> index, index 
    case 0 {
      %c-140737488355328 = arith.constant -140737488355328 : index
      %low, %high = arith.mului_extended %g1, %c-140737488355328 : index
      %c0 = arith.constant 0 : index
      %1 = arith.xori %g1, %c0 : index
      %c63 = arith.constant 63 : index
      %2 = index.shru %1, %c63
      %c1 = arith.constant 1 : index
      %3 = arith.maxsi %low, %c1 : index
      %4 = index.divs %high, %3
      scf.yield %4, %2 : index, index
    }
    case 274877906944 {
      func.call @e3() : () -> ()
      scf.yield %g1, %g1 : index, index
    }
    default {
      %c0 = arith.constant 0 : index
      %1 = arith.cmpi sgt, %g1, %c0 : index
      %2 = scf.if %1 -> (index) {
        %3 = arith.divsi %g1, %g1 : index
        scf.yield %3 : index
      } else {
        %c-2 = arith.constant -2 : index
        scf.yield %c-2 : index
      }
      scf.yield %2, %g1 : index, index
    }
    util.global.store %0#1, @g4 : index
    util.global.store %0#0, @g5 : index
    util.return
  }
  util.func private @f8(%arg0: index) -> (index, index) attributes {inlining_policy = #util.inline.never} {
    %g1 = util.global.load @g1 : index
    %g1_0 = util.global.load @g1 : index
    util.return %g1_0, %g1 : index, index
  }
  func.func private @f7(%arg0: index) -> (index, index, index, index) {
    %c2 = arith.constant 2 : index
    %0:2 = util.call @f8(%c2) : (index) -> (index, index)
    %ptr_g2 = util.global.address @g2 : !util.ptr<index>
    %1 = util.global.load.indirect %ptr_g2 : !util.ptr<index> -> index
    return %1, %0#1, %0#0, %0#0 : index, index, index, index
  }
  ml_program.global private mutable @g10(4 : index) : index
  ml_program.global private mutable @g11(8796093022208 : index) : index
  ml_program.global private mutable @g12(4 : index) : index
  func.func @f15() -> (index, index, index) {
    %g10 = ml_program.global_load @g10 : index
    %g11 = ml_program.global_load @g11 : index
    %g12 = ml_program.global_load @g12 : index
    return %g12, %g11, %g10 : index, index, index
  }
  func.func @f14(%arg0: index, %arg1: i1) -> (index, index) attributes {no_inline} {
    cf.cond_br %arg1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c0 = arith.constant 0 : index
    %0 = arith.cmpi ne, %arg0, %c0 : index
    %1:2 = scf.if %0 -> (index, index) {
      %4 = index.divs %arg0, %arg0
      scf.yield %4, %arg0 : index, index
    } else {
      scf.yield %arg0, %arg0 : index, index
    }
    cf.br ^bb3(%1#1, %1#0 : index, index)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%arg0, %arg0 : index, index)
  ^bb3(%2: index, %3: index):  // 2 preds: ^bb1, ^bb2
    return %3, %2 : index, index
  }
}
