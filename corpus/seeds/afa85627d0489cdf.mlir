module {
  util.global private @g0 : index
  util.initializer {
    %0 = util.unfoldable_constant 1 : index
    util.global.store %0, @g0 : index
    util.return
  }
  util.global private @g1 : index
  util.global public @g3 : index
  util.initializer {
    %0 = util.unfoldable_constant -2 : index
    util.global.store %0, @g1 : index
    %1 = util.call @f2() : () -> index
    util.global.store %1, @g3 : index
    util.return
  }
  util.func private @f2() -> index {
    %g1 = util.global.load @g1 : index
    %0 = index.add %g1, %g1
    %1 = index.add %0, %g1
    %idx1 = index.constant 1
    %2 = arith.subi %1, %idx1 : index
    util.return %2 : index
  }
  func.func @f4(%arg0: index) -> (index, index, index) {
    %g1 = util.global.load immutable @g1 : index
    %0 = index.cmp sle(%g1, %arg0)
    %1 = scf.if %0 -> (index) {
      %g1_3 = util.global.load @g1 : index
      %idx-17179869185 = index.constant -17179869185
      %12 = index.xor %g1_3, %g1_3
      %13 = index.xor %12, %g1
      scf.yield %13 : index
    } else {
      %idx1_3 = index.constant 1
      scf.yield %idx1_3 : index
    }
    %idx1 = index.constant 1
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %2 = index.divs %idx1, %idx-9223372036854775808
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %idx1_0 = index.constant 1
    cf.br ^bb3(%idx1_0 : index)
  ^bb2:  // pred: ^bb0
    %g0 = util.global.load immutable @g0 : index
    %3 = index.add %g0, %g0
    %idx17179869184 = index.constant 17179869184
    %4 = arith.subi %3, %idx17179869184 : index
    %5 = index.add %4, %1
    cf.br ^bb3(%5 : index)
  ^bb3(%6: index):  // 2 preds: ^bb1, ^bb2
    %g0_1 = util.global.load immutable @g0 : index
    %g1_2 = util.global.load immutable @g1 : index
    %7 = index.add %g0_1, %g1_2
    %8 = arith.subi %7, %7 : index
    %idx4 = index.constant 4
    %idx63 = index.constant 63
    %9 = index.and %8, %idx63
    %10 = arith.shli %idx4, %9 : index
    %11 = index.xor %8, %2
    return %11, %10, %6 : index, index, index
  }
}
