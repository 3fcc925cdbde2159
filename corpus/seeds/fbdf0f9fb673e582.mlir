module {
  func.func @f17(%arg0: index, %arg1: i32, %arg2: index) -> (i32, index, i1, i32, i32, i32) {
    %idx63 = index.constant 63
    %0 = index.minu %arg0, %idx63
    %1 = index.shru %arg2, %0
    %idx0 = index.constant 0
    %2 = index.cmp sgt(%arg0, %idx0)
    %3 = scf.if %2 -> (index) {
      %47 = index.divs %1, %arg0
      scf.yield %47 : index
    } else {
      scf.yield %arg2 : index
    }
    %idx3 = index.constant 3
    %4 = arith.remsi %3, %idx3 : index
    %idx1 = index.constant 1
    %5 = index.maxs %3, %idx1
    %6 = arith.remsi %1, %5 : index
    %7 = arith.minui %6, %arg0 : index
    %idx4 = index.constant 4
    %c3_i32 = arith.constant 3 : i32
    %8 = arith.andi %arg1, %c3_i32 : i32
    %c32_i32 = arith.constant 32 : i32
    %true = arith.constant true
    %idx-137438953473 = index.constant -137438953473
    %true_0 = arith.constant true
    %false = arith.constant false
    %c-2047_i32 = arith.constant -2047 : i32
    cf.switch %8 : i32, [
      default: ^bb2(%idx4, %arg1 : index, i32),
      262144: ^bb6(%idx4, %true_0, %arg1, %1, %arg2, %false, %c-2047_i32 : index, i1, i32, index, index, i1, i32),
      32: ^bb5(%idx4, %c32_i32, %true, %idx-137438953473 : index, i32, i1, index),
      4294967295: ^bb1(%idx4 : index)
    ]
  ^bb1(%9: index):  // pred: ^bb0
    %true_1 = arith.constant true
    %c42_i32 = arith.constant 42 : i32
    %c-7_i32 = arith.constant -7 : i32
    return %arg1, %4, %true_1, %c42_i32, %arg1, %c-7_i32 : i32, index, i1, i32, i32, i32
  ^bb2(%10: index, %11: i32):  // pred: ^bb0
    %12 = index.cmp ult(%3, %7)
    %true_2 = arith.constant true
    %13 = arith.xori %12, %true_2 : i1
    cf.br ^bb3(%10, %13, %11, %arg1 : index, i1, i32, i32)
  ^bb3(%14: index, %15: i1, %16: i32, %17: i32):  // 2 preds: ^bb2, ^bb6
    %c3_i32_3 = arith.constant 3 : i32
    %18 = arith.andi %17, %c3_i32_3 : i32
    %false_4 = arith.constant false
    cf.switch %18 : i32, [
      default: ^bb4(%14 : index),
      0: ^bb5(%14, %16, %15, %14 : index, i32, i1, index),
      1: ^bb5(%14, %16, %15, %arg2 : index, i32, i1, index),
      2: ^bb6(%14, %15, %16, %1, %4, %false_4, %17 : index, i1, i32, index, index, i1, i32),
      4: ^bb4(%14 : index)
    ]
  ^bb4(%19: index):  // 2 preds: ^bb3, ^bb3
    %20 = arith.index_cast %4 : index to i32
    %c2_i32 = arith.constant 2 : i32
    %sum, %overflow = arith.addui_extended %20, %c2_i32 : i32, i1
    %idx0_5 = index.constant 0
    %21 = index.cmp sgt(%19, %idx0_5)
    %c1_i32 = arith.constant 1 : i32
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %idx-1 = index.constant -1
    %22 = index.add %19, %idx-1
    cf.cond_br %21, ^bb6(%22, %overflow, %sum, %1, %19, %15, %sum : index, i1, i32, index, index, i1, i32), ^bb7(%16, %c1_i32, %15, %arg0, %c2147483647_i32 : i32, i32, i1, index, i32)
  ^bb5(%23: index, %24: i32, %25: i1, %26: index):  // 4 preds: ^bb0, ^bb3, ^bb3, ^bb5
    %idx0_6 = index.constant 0
    %27 = index.cmp sgt(%23, %idx0_6)
    %idx1_7 = index.constant 1
    %28 = index.sub %23, %idx1_7
    cf.cond_br %27, ^bb5(%28, %24, %25, %26 : index, i32, i1, index), ^bb6(%23, %25, %24, %26, %26, %25, %24 : index, i1, i32, index, index, i1, i32)
  ^bb6(%29: index, %30: i1, %31: i32, %32: index, %33: index, %34: i1, %35: i32):  // 4 preds: ^bb0, ^bb3, ^bb4, ^bb5
    %36 = index.cmp uge(%29, %33)
    %37 = arith.select %36, %6, %32 : index
    %idx0_8 = index.constant 0
    %38 = index.cmp ne(%29, %idx0_8)
    %39 = arith.xori %34, %30 : i1
    %40 = arith.addi %31, %31 : i32
    %idx1_9 = index.constant 1
    %41 = index.sub %29, %idx1_9
    cf.cond_br %38, ^bb3(%41, %39, %35, %31 : index, i1, i32, i32), ^bb7(%40, %35, %39, %37, %35 : i32, i32, i1, index, i32)
  ^bb7(%42: i32, %43: i32, %44: i1, %45: index, %46: i32):  // 2 preds: ^bb4, ^bb6
    return %46, %45, %44, %43, %42, %43 : i32, index, i1, i32, i32, i32
  }
  ml_program.global private mutable @g0(4294967296 : index) : index {assay.note = @g7}
  ml_program.global public mutable @g1(4294967296 : index) : index {assay.note = @g1}
  ml_program.global private mutable @g2(4294967296 : index) : index
  util.initializer {
    %idx1 = index.constant 1
    ml_program.global_store @g0 = %idx1 : index
    %idx-1 = index.constant -1
    ml_program.global_store @g0 = %idx-1 : index
    %g0 = ml_program.global_load @g0 : index
    ml_program.global_store @g1 = %g0 : index
    %g0_0 = ml_program.global_load @g0 : index
    %0 = util.unfoldable_constant 1 : index
    ml_program.global_store @g0 = %0 : index
    %g0_1 = ml_program.global_load @g0 : index
    %1 = index.cmp eq(%g0_1, %g0_0)
    cf.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %g0_2 = ml_program.global_load @g0 : index
    ml_program.global_store @g2 = %g0_2 : index
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    util.return
  }
  func.func @f3(%arg0: index, %arg1: i1) {
    cf.cond_br %arg1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %g0 = ml_program.global_load @g0 : index
    ml_program.global_store @g1 = %g0 : index
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    return
  }
  util.global public @g5 {inlining_policy = #util.inline.never} : index
  util.global private @g6 : index
  util.global private mutable @g7 : index
  util.func private @f8(%arg0: index) -> (index, index, index) {
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %0 = index.cmp uge(%arg0, %idx-9223372036854775808)
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %g6 = util.global.load @g6 : index
    util.global.store %g6, @g7 : index
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %idx15 = index.constant 15
    %1 = index.cmp ule(%arg0, %idx15)
    %2 = scf.if %1 -> (index) {
      %g5 = util.global.load @g5 : index
      scf.yield %g5 : index
    } else {
      %g6_2 = util.global.load @g6 : index
      scf.yield %g6_2 : index
    }
    %g6_0 = util.global.load @g6 : index
    %g6_1 = util.global.load @g6 : index
    util.return %g6_1, %g6_0, %2 : index, index, index
  }
  util.global public @g9 : index
  func.func @f15(%arg0: index, %arg1: i1) {
    return
  ^bb1:  // no predecessors
    return
  }
  util.global public @g10 : index
  func.func @f4() -> (index, index, index) {
    %g0 = ml_program.global_load @g0 : index
    %g1 = ml_program.global_load @g1 : index
    %g2 = ml_program.global_load @g2 : index
    return %g2, %g1, %g0 : index, index, index
  }
  util.global public @g11 : index
  util.global public @g12 : index
  util.global public @g13 : index
  util.initializer {
    %idx-9007199254740991 = index.constant -9007199254740991
    %0:3 = util.call @f8(%idx-9007199254740991) : (index) -> (index, index, index)
    %g5 = util.global.load @g5 : index
    util.global.store %g5, @g6 : index
    %g5_0 = util.global.load @g5 : index
    %g5_1 = util.global.load @g5 : index
    util.global.store %g5_1, @g9 : index
    util.global.store %g5_0, @g10 : index
    util.global.store %0#2, @g11 : index
    util.global.store %0#1, @g12 : index
    util.global.store %0#0, @g13 : index
    util.return
  }
  util.func public @f14(%arg0: index, %arg1: i1) -> (index, index, index) {
    %0:3 = util.call @f8(%arg0) : (index) -> (index, index, index)
    %g6 = util.global.load immutable @g6 : index
    util.global.store %g6, @g7 : index
    cf.cond_br %arg1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %g6_0 = util.global.load immutable @g6 : index
    util.global.store %g6_0, @g7 : index
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    %g6_1 = util.global.load @g6 : index
    util.global.store %g6_1, @g7 : index
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %g7 = util.global.load @g7 : index
    %1 = index.add %g7, %0#0
    util.return %1, %0#2, %0#1 : index, index, index
  }
  func.func @f16() -> (index, index, index) {
    %ptr_g5 = util.global.address immutable @g5 : !util.ptr<index>
    %0 = util.global.load.indirect immutable %ptr_g5 : !util.ptr<index> -> index
    %g6 = util.global.load immutable @g6 : index
    %g7 = util.global.load @g7 : index
    return %g7, %g6, %0 : index, index, index
  }
}
