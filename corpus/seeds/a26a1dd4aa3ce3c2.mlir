module {
  func.func @f10() -> (index, index, index, index) {
    %g7 = util.global.load @g7 : index
    %g8 = util.global.load @g8 : index
    %g9 = util.global.load immutable @g9 : index
    return %g9, %g8, %g7, %g8 : index, index, index, index
  }
  util.global private mutable @g1 = 1 : index
  util.global private mutable @g2 = 1 : index
  util.initializer attributes {assay.note = @g1} {
    %true = arith.constant true
    scf.if %true {
    }
    %0 = util.unfoldable_constant -9223372036854775808 : index
    %ptr_g2 = util.global.address @g2 : !util.ptr<index>
    util.global.store.indirect %0, %ptr_g2 : index -> !util.ptr<index>
    util.return
  }
  util.global public @g3 : index
  util.initializer {
    %g1 = util.global.load @g1 : index
    %0 = scf.index_switch %g1 -> index 
    case 0 {
      %c-140737488355328 = arith.constant -140737488355328 : index
      %low, %high = arith.mului_extended %g1, %c-140737488355328 : index
      %1 = arith.xori %high, %high : index
      %c1 = arith.constant 1 : index
      %2 = arith.ori %1, %c1 : index
      %c0 = arith.constant 0 : index
      %3 = arith.cmpi eq, %2, %c0 : index
      %4 = scf.if %3 -> (index) {
        util.scf.unreachable "not reached"
        scf.yield %g1 : index
      } else {
        %5 = arith.cmpi ne, %high, %low : index
        %c-2 = arith.constant -2 : index
        %6 = arith.select %5, %g1, %c-2 : index
        scf.yield %6 : index
      }
      scf.yield %4 : index
    }
    case 274877906944 {
      %c9223372036854775807 = arith.constant 9223372036854775807 : index
      %1 = arith.muli %g1, %c9223372036854775807 : index
      scf.yield %1 : index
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
      scf.yield %2 : index
    }
    util.global.store %0, @g3 : index
    util.return
  }
  func.func private @f5(%arg0: index) -> index attributes {assay.note = @g8} {
    %g2 = util.global.load @g2 : index
    %ptr_g2 = util.global.address @g2 : !util.ptr<index>
    util.global.store.indirect %g2, %ptr_g2 : index -> !util.ptr<index>
    %g2_0 = util.global.load @g2 : index
    return %g2_0 : index
  }
  util.global private mutable @g7 = 2 : index
  util.global private mutable @g8 = 10 : index
  ml_program.func @f11(%arg0: index, %arg1: index) -> (index, index) {
    %0 = util.call @f12(%arg1) : (index) -> index
    %1 = arith.shrui %0, %arg1 : index
    %2 = arith.index_castui %arg1 : index to i64
    %3 = arith.index_castui %2 : i64 to index
    %c1 = arith.constant 1 : index
    %4 = arith.ori %arg0, %c1 : index
    %c0 = arith.constant 0 : index
    %5 = arith.cmpi eq, %4, %c0 : index
    cf.cond_br %5, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    ub.unreachable
  ^bb2:  // pred: ^bb0
    ml_program.return %3, %1 : index, index
  }
  func.func @f6() -> (index, index, index) {
    %g1 = util.global.load @g1 : index
    %g2 = util.global.load @g2 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    return %g2, %g1, %c9223372036854775807 : index, index, index
  }
  util.func public @f4(%arg0: index, %arg1: i1) -> (index, index, index) {
    %0:2 = scf.if %arg1 -> (index, index) {
      %2:2 = scf.execute_region -> (index, index) {
        %g2 = util.global.load @g2 : index
        scf.yield %g2, %arg0 : index, index
      }
      scf.yield %2#1, %2#0 : index, index
    } else {
      %f = func.constant @f5 : (index) -> index
      %2 = func.call_indirect %f(%arg0) : (index) -> index
      scf.yield %2, %2 : index, index
    }
    %1 = func.call @f5(%arg0) : (index) -> index
    util.return %1, %0#1, %0#0 : index, index, index
  }
  util.global private @g9 : index
  util.initializer {
    %c-1 = arith.constant -1 : index
    util.global.store %c-1, @g7 : index
    %g7 = util.global.load @g7 : index
    util.global.store %g7, @g8 : index
    %g8 = util.global.load @g8 : index
    util.global.store %g8, @g9 : index
    util.return
  }
  func.func private @f13(%arg0: index, %arg1: index, %arg2: index) -> index attributes {no_inline} {
    %c0 = arith.constant 0 : index
    %0 = arith.cmpi sgt, %arg0, %c0 : index
    %1 = arith.cmpi sge, %arg2, %arg1 : index
    %2 = arith.andi %0, %1 : i1
    cf.cond_br %2, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c256 = arith.constant 256 : index
    %c1 = arith.constant 1 : index
    %3 = arith.subi %arg0, %c1 : index
    %4 = call @f13(%3, %arg0, %c256) : (index, index, index) -> index
    %5:2 = util.optimization_barrier %4, %arg1 : index, index
    %6 = index.or %arg2, %arg1
    cf.br ^bb3(%6, %5#1, %5#0 : index, index, index)
  ^bb2:  // pred: ^bb0
    %c0_0 = arith.constant 0 : index
    %c-536870911 = arith.constant -536870911 : index
    cf.br ^bb3(%c0_0, %arg0, %c-536870911 : index, index, index)
  ^bb3(%7: index, %8: index, %9: index):  // 2 preds: ^bb1, ^bb2
    %10 = arith.xori %9, %8 : index
    %11 = arith.addi %10, %7 : index
    return %11 : index
  }
  util.func private @f12(%arg0: index) -> index {
    %c4 = arith.constant 4 : index
    %0 = arith.andi %arg0, %c4 : index
    %1 = func.call @f13(%0, %arg0, %arg0) : (index, index, index) -> index
    util.return %1 : index
  }
}
