module {
  util.global private @g0 : index
  util.global public @g1 : index
  util.initializer {
    %0 = util.unfoldable_constant 0 : index
    %g0 = util.global.load immutable @g0 : index
    util.global.store %0, @g0 : index
    util.global.store %g0, @g1 : index
    util.return
  }
  util.global private mutable @g3 = 0 : index
  func.func @f2(%arg0: f16, %arg1: index, %arg2: f16) -> (index, i32, index) {
    %g0 = util.global.load immutable @g0 : index
    %idx0 = index.constant 0
    %0 = index.cmp ne(%arg1, %idx0)
    %1 = scf.if %0 -> (index) {
      %16 = arith.remui %g0, %arg1 : index
      scf.yield %16 : index
    } else {
      scf.yield %arg1 : index
    }
    %2 = arith.cmpf ult, %arg2, %arg0 : f16
    %3 = arith.select %2, %1, %g0 : index
    %idx0_0 = index.constant 0
    %4 = index.and %g0, %idx0_0
    %5 = index.add %arg1, %4
    %idx1 = index.constant 1
    %6 = scf.for unsigned %arg3 = %arg1 to %5 step %idx1 iter_args(%arg4 = %g0) -> (index) {
      %16 = index.xor %3, %arg4
      scf.yield %16 : index
    }
    %ptr_g3 = util.global.address @g3 : !util.ptr<index>
    %7 = util.global.load.indirect %ptr_g3 : !util.ptr<index> -> index
    %idx0_1 = index.constant 0
    %8 = arith.index_cast %idx0_1 : index to i32
    %c3_i32 = arith.constant 3 : i32
    %low, %high = arith.mului_extended %8, %c3_i32 : i32
    util.global.store %6, @g3 : index
    %9 = arith.cmpf une, %arg2, %arg2 : f16
    cf.cond_br %9, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c0_i32 = arith.constant 0 : i32
    %10 = arith.xori %high, %c0_i32 : i32
    %11 = arith.addi %low, %10 : i32
    %12 = index.add %7, %arg1
    %idx0_2 = index.constant 0
    cf.br ^bb3(%12, %11, %idx0_2 : index, i32, index)
  ^bb2:  // pred: ^bb0
    %c16384_i32 = arith.constant 16384 : i32
    cf.br ^bb3(%g0, %c16384_i32, %arg1 : index, i32, index)
  ^bb3(%13: index, %14: i32, %15: index):  // 2 preds: ^bb1, ^bb2
    util.global.store %arg1, @g3 : index
    return %15, %14, %13 : index, i32, index
  }
}
