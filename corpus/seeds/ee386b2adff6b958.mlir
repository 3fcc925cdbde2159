module {
  util.global public mutable @g0 : index
  util.initializer {
    %c0_i8 = arith.constant 0 : i8
    %c8_i8 = arith.constant 8 : i8
    %0 = arith.andi %c0_i8, %c8_i8 : i8
    %c-2_i8 = arith.constant -2 : i8
    %1 = arith.andi %0, %c-2_i8 : i8
    %2 = arith.sitofp %1 : i8 to f16
    %c0 = arith.constant 0 : index
    util.global.store %c0, @g0 : index
    util.return
  }
  util.global private mutable @g1 : i8
  util.global private mutable @g2 = 10 : index
  util.global private @g3 : i8
  util.func private @f4(%arg0: i8, %arg1: index, %arg2: i8, %arg3: index) -> i8 {
    %c0_i8 = arith.constant 0 : i8
    %0 = arith.cmpi sgt, %arg0, %c0_i8 : i8
    %1:2 = scf.if %0 -> (i8, index) {
      %c-9223372036854775807 = arith.constant -9223372036854775807 : index
      %c1_i8 = arith.constant 1 : i8
      %2 = arith.subi %arg0, %c1_i8 : i8
      %3 = util.call @f4(%2, %c-9223372036854775807, %arg0, %arg1) : (i8, index, i8, index) -> i8
      %c4294967296 = arith.constant 4294967296 : index
      %4 = arith.maxsi %arg3, %c4294967296 : index
      %5 = arith.cmpi sge, %4, %c4294967296 : index
      cf.assert %5, "a5"
      scf.yield %3, %arg1 : i8, index
    } else {
      scf.yield %arg2, %arg3 : i8, index
    }
    util.return %1#0 : i8
  }
  util.initializer {
    %c0 = arith.constant 0 : index
    %c10_i8 = arith.constant 10 : i8
    %c-1 = arith.constant -1 : index
    %c1_i8 = arith.constant 1 : i8
    %0 = util.call @f4(%c1_i8, %c0, %c10_i8, %c-1) : (i8, index, i8, index) -> i8
    %c7_i8 = arith.constant 7 : i8
    util.global.store %c7_i8, @g3 : i8
    util.return
  }
  util.global private mutable @g6 {inlining_policy = #util.inline.never} : index
  util.func private @f9(%arg0: index) -> i8 {
    %c-2_i8 = arith.constant -2 : i8
    %0 = arith.index_castui %c-2_i8 : i8 to index
    %1 = arith.index_castui %0 : index to i8
    %c-2 = arith.constant -2 : index
    %2 = arith.minui %c-2, %arg0 : index
    %c0 = arith.constant 0 : index
    %3 = arith.cmpi ugt, %arg0, %c0 : index
    cf.cond_br %3, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c-1 = arith.constant -1 : index
    %4 = arith.addi %arg0, %c-1 : index
    %5 = util.call @f9(%4) : (index) -> i8
    %6 = arith.index_castui %1 : i8 to index
    cf.br ^bb3(%6, %5 : index, i8)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%2, %1 : index, i8)
  ^bb3(%7: index, %8: i8):  // 2 preds: ^bb1, ^bb2
    util.return %8 : i8
  }
  util.func private @f8(%arg0: index, %arg1: i8, %arg2: i1) -> index {
    %c3 = arith.constant 3 : index
    %0 = util.call @f9(%c3) : (index) -> i8
    %c0 = arith.constant 0 : index
    %1 = arith.cmpi ugt, %arg0, %c0 : index
    cf.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c-1_i8 = arith.constant -1 : i8
    %c-1 = arith.constant -1 : index
    %2 = arith.addi %arg0, %c-1 : index
    %3 = util.call @f8(%2, %c-1_i8, %arg2) : (index, i8, i1) -> index
    cf.br ^bb3(%3 : index)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%arg0 : index)
  ^bb3(%4: index):  // 2 preds: ^bb1, ^bb2
    util.return %4 : index
  }
  func.func @f7(%arg0: i1) -> (index, i8, index) {
    %g1 = util.global.load @g1 : i8
    %g2 = util.global.load @g2 : index
    %g3 = util.global.load @g3 : i8
    %true = arith.constant true
    %0 = arith.xori %arg0, %true : i1
    %c-1 = arith.constant -1 : index
    %1 = index.cmp ugt(%g2, %c-1)
    %c9 = arith.constant 9 : index
    %2 = util.call @f8(%c9, %g3, %0) : (index, i8, i1) -> index
    return %2, %g1, %g2 : index, i8, index
  }
}
