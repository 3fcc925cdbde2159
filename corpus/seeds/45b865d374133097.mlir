module {
  util.global private @g0 {inlining_policy = #util.inline.never} = 0 : i32
  func.func @f3(%arg0: index, %arg1: i32) -> (i32, index, index, i32) {
    %g0 = util.global.load @g0 : i32
    %g1 = util.global.load @g1 : index
    %g2 = util.global.load immutable @g2 : index
    %g0_0 = util.global.load immutable @g0 : i32
    %c-1_i32 = arith.constant -1 : i32
    %0 = arith.addi %g0_0, %c-1_i32 : i32
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %c32 = arith.constant 32 : index
    %1 = index.xor %c9223372036854775807, %c32
    %c0 = arith.constant 0 : index
    %2 = index.xor %1, %c0
    %c-1 = arith.constant -1 : index
    %3 = index.castu %c-1 : index to i1
    %4 = arith.xori %2, %g1 : index
    %5 = arith.xori %0, %g0 : i32
    %g0_1 = util.global.load immutable @g0 : i32
    %g0_2 = util.global.load immutable @g0 : i32
    %6 = arith.addi %g0_1, %g0_2 : i32
    %7 = arith.xori %6, %5 : i32
    %c0_3 = arith.constant 0 : index
    %8 = arith.cmpi ne, %arg0, %c0_3 : index
    cf.cond_br %8, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %9 = index.remu %4, %arg0
    cf.br ^bb3(%9 : index)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%g2 : index)
  ^bb3(%10: index):  // 2 preds: ^bb1, ^bb2
    %11 = arith.subi %6, %6 : i32
    %12 = arith.select %3, %11, %7 : i32
    %13 = scf.execute_region -> index {
      %g2_4 = util.global.load immutable @g2 : index
      %g2_5 = util.global.load immutable @g2 : index
      %16 = arith.xori %g2_4, %g2_4 : index
      scf.yield %16 : index
    }
    %c0_i32 = arith.constant 0 : i32
    %14 = arith.subi %12, %c0_i32 : i32
    %c16_i32 = arith.constant 16 : i32
    %15 = arith.subi %14, %c16_i32 : i32
    return %15, %13, %10, %14 : i32, index, index, i32
  }
  util.global private mutable @g1 {inlining_policy = #util.inline.never} = 3 : index
  util.global private @g2 : index
  util.initializer {
    %0 = util.unfoldable_constant -9223372036854775808 : index
    util.global.store %0, @g2 : index
    util.return
  }
}
