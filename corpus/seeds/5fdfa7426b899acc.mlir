module {
  func.func @f6(%arg0: index, %arg1: index, %arg2: i1) -> (index, i1, index, i1, index, i1) {
    %g3 = util.global.load immutable @g3 : index
    %g4 = ml_program.global_load @g4 : index
    %g5 = util.global.load immutable @g5 : index
    %0 = index.shrs %g5, %g4
    %c-3 = arith.constant -3 : index
    %1 = index.maxs %g5, %c-3
    %c65536 = arith.constant 65536 : index
    %2 = index.divu %1, %c65536
    %3 = index.sub %1, %2
    %4 = index.or %3, %0
    %c65537 = arith.constant 65537 : index
    %c0 = arith.constant 0 : index
    %5 = arith.cmpi ne, %arg1, %c0 : index
    %6:2 = scf.if %5 -> (index, index) {
      %16 = index.divs %c65537, %arg1
      scf.yield %16, %3 : index, index
    } else {
      scf.yield %arg0, %g5 : index, index
    }
    %c-2 = arith.constant -2 : index
    %7 = index.cmp uge(%6#1, %c-2)
    %8 = index.sub %6#0, %g3
    %9 = index.cmp sgt(%8, %6#0)
    %g3_0 = util.global.load immutable @g3 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c-9223372036854775808_1 = arith.constant -9223372036854775808 : index
    %sum, %overflow = arith.addui_extended %c-9223372036854775808, %c-9223372036854775808_1 : index, i1
    %c0_2 = arith.constant 0 : index
    %c-9223372036854775808_3 = arith.constant -9223372036854775808 : index
    %sum_4, %overflow_5 = arith.addui_extended %c0_2, %c-9223372036854775808_3 : index, i1
    %c33554432 = arith.constant 33554432 : index
    %c-1 = arith.constant -1 : index
    %sum_6, %overflow_7 = arith.addui_extended %c33554432, %c-1 : index, i1
    %c1 = arith.constant 1 : index
    %c42 = arith.constant 42 : index
    %sum_8, %overflow_9 = arith.addui_extended %c1, %c42 : index, i1
    %c5 = arith.constant 5 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %sum_10, %overflow_11 = arith.addui_extended %c5, %c9223372036854775807 : index, i1
    %c9223372036854775807_12 = arith.constant 9223372036854775807 : index
    %c7 = arith.constant 7 : index
    %sum_13, %overflow_14 = arith.addui_extended %c9223372036854775807_12, %c7 : index, i1
    %10 = arith.addi %sum_13, %sum_6 : index
    %11 = arith.xori %overflow_14, %overflow_7 : i1
    %12 = arith.addi %10, %sum_4 : index
    %13 = arith.addi %11, %overflow_5 : i1
    %14 = arith.addi %12, %sum : index
    %15 = arith.addi %13, %overflow : i1
    return %14, %15, %sum_10, %overflow_11, %sum_8, %overflow_9 : index, i1, index, i1, index, i1
  }
  func.func private @f1(%arg0: index, %arg1: index) -> index {
    %c0 = arith.constant 0 : index
    %0 = arith.cmpi sle, %arg0, %c0 : index
    %1 = scf.if %0 -> (index) {
      scf.yield %arg0 : index
    } else {
      %2 = index.ceildivs %arg1, %arg0
      scf.yield %2 : index
    }
    return %1 : index
  }
  util.func private @e2(%arg0: index, %arg1: i1) attributes {inlining_policy = #util.inline.never}
  func.func @f0(%arg0: index, %arg1: index) -> (index, index, i1, index) {
    %c0 = arith.constant 0 : index
    %0 = arith.cmpi ne, %arg1, %c0 : index
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %1 = arith.remui %arg0, %arg1 : index
    cf.br ^bb3(%1 : index)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%arg1 : index)
  ^bb3(%2: index):  // 2 preds: ^bb1, ^bb2
    %3 = index.or %2, %arg1
    %4 = arith.cmpi ule, %3, %2 : index
    %c0_0 = arith.constant 0 : index
    %5 = arith.cmpi ne, %3, %c0_0 : index
    %6 = scf.if %5 -> (index) {
      %19 = arith.ceildivsi %arg1, %3 : index
      scf.yield %19 : index
    } else {
      scf.yield %2 : index
    }
    %7 = call @f1(%6, %arg1) : (index, index) -> index
    %c-7901869772825863961 = arith.constant -7901869772825863961 : index
    %c0_1 = arith.constant 0 : index
    %8 = arith.cmpi ne, %7, %c0_1 : index
    cf.cond_br %8, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %9 = index.ceildivu %c-7901869772825863961, %7
    cf.br ^bb6(%9 : index)
  ^bb5:  // pred: ^bb3
    cf.br ^bb6(%7 : index)
  ^bb6(%10: index):  // 2 preds: ^bb4, ^bb5
    %11 = arith.andi %10, %arg0 : index
    %12 = arith.andi %11, %arg0 : index
    %13 = index.sub %12, %11
    %14 = index.shl %13, %arg1
    %c-2 = arith.constant -2 : index
    %15 = arith.minsi %arg1, %c-2 : index
    %16 = index.ceildivs %11, %15
    %false = index.bool.constant false
    %c3 = arith.constant 3 : index
    %17 = arith.andi %16, %c3 : index
    %18:2 = scf.index_switch %17 -> index, index 
    case 0 {
      %19 = arith.ori %16, %15 : index
      util.call @e2(%16, %false) : (index, i1) -> ()
      %c-3 = arith.constant -3 : index
      scf.yield %c-3, %19 : index, index
    }
    case 1 {
      %19 = index.divu %11, %2
      scf.yield %12, %19 : index, index
    }
    default {
      %c63 = arith.constant 63 : index
      %19 = arith.andi %16, %c63 : index
      %20 = index.shru %14, %19
      scf.yield %20, %3 : index, index
    }
    return %18#1, %18#0, %4, %11 : index, index, i1, index
  }
  util.global private @g3 = 65537 : index
  ml_program.global private @g4(3 : index) : index
  util.global private @g5 : index
  util.initializer {
    %g3 = util.global.load @g3 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %0 = arith.cmpi eq, %g3, %c9223372036854775807 : index
    %c-562949953421312 = arith.constant -562949953421312 : index
    util.global.store %c-562949953421312, @g5 : index
    util.return
  }
}
