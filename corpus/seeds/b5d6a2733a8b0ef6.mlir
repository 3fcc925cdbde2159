module {
  util.global private mutable @g0 {inlining_policy = #util.inline.never} = 8051799846038360717 : index
  util.func private @e2(%arg0: index, %arg1: index) -> index
  util.func public @f1(%arg0: index, %arg1: index, %arg2: index, %arg3: i1) -> (index, index) {
    %g0 = util.global.load @g0 : index
    %0 = util.unfoldable_constant 0 : index
    %1 = arith.ori %arg2, %arg2 : index
    %2:2 = scf.index_switch %g0 -> index, index 
    case 0 {
      %c64 = arith.constant 64 : index
      %6 = arith.divsi %1, %c64 : index
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c1_0 = arith.constant 1 : index
      %7:2 = scf.for unsigned %arg4 = %c0 to %c1 step %c1_0 iter_args(%arg5 = %1, %arg6 = %arg0) -> (index, index) {
        %c63 = arith.constant 63 : index
        %8 = arith.andi %arg4, %c63 : index
        %9 = arith.shrui %arg1, %8 : index
        scf.yield %9, %6 : index, index
      }
      scf.yield %7#1, %7#0 : index, index
    }
    default {
      scf.yield %arg2, %1 : index, index
    }
    %3 = index.sub %2#1, %g0
    %4 = util.unfoldable_constant 9223372036854775807 : index
    %5 = util.call @e2(%4, %3) : (index, index) -> index
    util.return %5, %2#0 : index, index
  }
  func.func @f3(%arg0: index) -> (index, !util.ptr<index>, i1, i1) {
    %c1 = arith.constant 1 : index
    %0 = arith.ori %arg0, %c1 : index
    %c0 = arith.constant 0 : index
    %1 = arith.cmpi eq, %0, %c0 : index
    %2:2 = scf.if %1 -> (i1, i1) {
      util.scf.unreachable
      %true = arith.constant true
      %true_1 = arith.constant true
      scf.yield %true, %true_1 : i1, i1
    } else {
      %c0_1 = arith.constant 0 : index
      %6 = arith.cmpi ult, %arg0, %c0_1 : index
      %c0_2 = arith.constant 0 : index
      %7 = arith.cmpi sge, %arg0, %c0_2 : index
      scf.yield %7, %6 : i1, i1
    }
    util.global.store %arg0, @g0 : index
    %ptr_g0 = util.global.address @g0 : !util.ptr<index>
    %c0_0 = arith.constant 0 : index
    %3 = arith.cmpi ne, %arg0, %c0_0 : index
    cf.cond_br %3, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %4 = arith.divui %arg0, %arg0 : index
    cf.br ^bb3(%4 : index)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%arg0 : index)
  ^bb3(%5: index):  // 2 preds: ^bb1, ^bb2
    return %5, %ptr_g0, %2#1, %2#0 : index, !util.ptr<index>, i1, i1
  }
  func.func private @e5(index)
  func.func @f4(%arg0: index) {
    %c0 = arith.constant 0 : index
    %0 = arith.cmpi ne, %arg0, %c0 : index
    scf.if %0 {
      %2 = arith.divsi %arg0, %arg0 : index
      util.global.store %2, @g0 : index
    }
    %c1 = arith.constant 1 : index
    %1 = index.shru %arg0, %c1
    call @e5(%1) : (index) -> ()
    util.global.store %arg0, @g0 : index
    return
  }
}
