module {
  func.func @f0(%arg0: index, %arg1: index) -> (index, i32, i1, i1, i1) {
    %c1 = arith.constant 1 : index
    %0 = arith.maxui %arg1, %c1 : index
    %1 = arith.remui %arg0, %0 : index
    %2 = arith.cmpi ule, %1, %arg0 : index
    %c42 = arith.constant 42 : index
    %c0 = arith.constant 0 : index
    %c8388608 = arith.constant 8388608 : index
    %3 = index.add %c42, %c8388608
    %c1099511627776 = arith.constant 1099511627776 : index
    %4 = index.add %3, %c1099511627776
    %5 = arith.addi %4, %arg0 : index
    %6 = arith.muli %5, %arg0 overflow<nuw> : index
    %c0_0 = arith.constant 0 : index
    %7 = arith.cmpi eq, %arg1, %c0_0 : index
    %8 = scf.if %7 -> (index) {
      scf.yield %5 : index
    } else {
      %23 = index.divu %6, %arg1
      scf.yield %23 : index
    }
    %9 = index.minu %3, %8
    %c-2 = arith.constant -2 : index
    %10 = index.cmp ult(%4, %c-2)
    %c0_1 = arith.constant 0 : index
    %11 = arith.cmpi eq, %arg1, %c0_1 : index
    cf.cond_br %11, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%5 : index)
  ^bb2:  // pred: ^bb0
    %12 = index.ceildivu %4, %arg1
    cf.br ^bb3(%12 : index)
  ^bb3(%13: index):  // 2 preds: ^bb1, ^bb2
    %c-1024 = arith.constant -1024 : index
    %14 = index.add %4, %c-1024
    %15 = index.sub %14, %13
    %16 = scf.execute_region -> i1 {
      %23 = index.minu %15, %14
      %24 = arith.index_cast %23 : index to i1
      scf.yield %24 : i1
    }
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %17 = arith.xori %4, %c9223372036854775807 : index
    %c0_2 = arith.constant 0 : index
    %18 = arith.cmpi ne, %1, %c0_2 : index
    %19 = scf.if %18 -> (index) {
      %23 = arith.remui %17, %1 : index
      scf.yield %23 : index
    } else {
      %c-9223372036854775807 = arith.constant -9223372036854775807 : index
      scf.yield %c-9223372036854775807 : index
    }
    %20 = arith.index_castui %19 : index to i32
    %c0_3 = arith.constant 0 : index
    %c32768 = arith.constant 32768 : index
    %21 = index.sub %c0_3, %c32768
    %c9223372036854775807_4 = arith.constant 9223372036854775807 : index
    %22 = index.sub %21, %c9223372036854775807_4
    return %22, %20, %16, %10, %2 : index, i32, i1, i1, i1
  }
  util.global private mutable @g1 : index
  util.initializer {
    %c1 = arith.constant 1 : index
    util.global.store %c1, @g1 : index
    util.return
  }
  util.global private @g2 = 1 : index
  ml_program.global public mutable @g3(64 : index) : index
  util.func public @f4(%arg0: index, %arg1: index) -> (index, index) {
    %g1 = util.global.load @g1 : index
    %g2 = util.global.load immutable @g2 : index
    %0 = arith.index_cast %g2 : index to i16
    ml_program.global_store @g3 = %arg1 : index
    ml_program.global_store @g3 = %arg0 : index
    %c0 = arith.constant 0 : index
    %1 = arith.cmpi eq, %arg0, %c0 : index
    %2 = scf.if %1 -> (index) {
      scf.yield %g2 : index
    } else {
      %9 = index.divu %g1, %arg0
      scf.yield %9 : index
    }
    %3 = index.minu %2, %arg1
    util.global.store %g1, @g1 : index
    util.global.store %g2, @g1 : index
    %g2_0 = util.global.load immutable @g2 : index
    %4 = arith.cmpi ugt, %g2_0, %g2 : index
    %c-2 = arith.constant -2 : index
    %5 = arith.select %4, %c-2, %3 : index
    ml_program.global_store @g3 = %g2 : index
    %g1_1 = util.global.load @g1 : index
    %c2 = arith.constant 2 : index
    %6 = index.add %g1_1, %c2
    %7 = scf.execute_region -> index {
      cf.switch %0 : i16, [
        default: ^bb1]
    ^bb1:  // pred: ^bb0
      %c-2_2 = arith.constant -2 : index
      util.global.store %c-2_2, @g1 : index
      %c-9223372036854775807 = arith.constant -9223372036854775807 : index
      cf.cond_br %4, ^bb2(%c-9223372036854775807 : index), ^bb2(%arg1 : index)
    ^bb2(%9: index):  // 2 preds: ^bb1, ^bb1
      scf.yield %9 : index
    }
    util.global.store %7, @g1 : index
    ml_program.global_store @g3 = %7 : index
    %8 = index.sub %3, %6
    util.return %8, %5 : index, index
  }
}
