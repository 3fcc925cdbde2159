#extern = #ml_program.extern : i32
module {
  func.func @f16(%arg0: i32, %arg1: index, %arg2: i32, %arg3: index, %arg4: i1) -> (index, i32, i32, i32, i32) {
    %0 = util.unfoldable_constant 1 : i32
    %1 = util.unfoldable_constant 8193 : i32
    %2:2 = util.call @f17() : () -> (i32, index)
    return %2#1, %2#0, %1, %0, %arg2 : index, i32, i32, i32, i32
  }
  func.func @f15() -> (i32, i32, i32) {
    %g7 = ml_program.global_load @g7 : i32
    %g8 = ml_program.global_load @g8 : i32
    %g9 = ml_program.global_load @g9 : i32
    return %g9, %g8, %g7 : i32, i32, i32
  }
  util.func private @f17() -> (i32, index) {
    %c10_i32 = arith.constant 10 : i32
    %c3_i32 = arith.constant 3 : i32
    %0 = arith.andi %c10_i32, %c3_i32 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %c1_i32 = arith.constant 1 : i32
    cf.switch %0 : i32, [
      default: ^bb1(%c-2147483648_i32 : i32),
      0: ^bb4,
      129: ^bb2(%c1_i32 : i32)
    ]
  ^bb1(%1: i32):  // pred: ^bb0
    %c262144_i32 = arith.constant 262144 : i32
    %c256_i32 = arith.constant 256 : i32
    %2 = arith.muli %1, %c256_i32 : i32
    %c8388608_i32 = arith.constant 8388608 : i32
    %3 = arith.muli %2, %c8388608_i32 : i32
    %c3_i32_0 = arith.constant 3 : i32
    %4 = arith.andi %2, %c3_i32_0 : i32
    %idx-9223372036854775807 = index.constant -9223372036854775807
    %idx134217727 = index.constant 134217727
    cf.switch %4 : i32, [
      default: ^bb3,
      0: ^bb5(%idx-9223372036854775807 : index),
      2: ^bb4,
      2147483647: ^bb5(%idx134217727 : index)
    ]
  ^bb2(%5: i32):  // pred: ^bb0
    %c262144_i32_1 = arith.constant 262144 : i32
    %c256_i32_2 = arith.constant 256 : i32
    %6 = arith.muli %5, %c256_i32_2 : i32
    %c8388608_i32_3 = arith.constant 8388608 : i32
    %7 = arith.muli %6, %c8388608_i32_3 : i32
    %c3_i32_4 = arith.constant 3 : i32
    %8 = arith.andi %6, %c3_i32_4 : i32
    %idx-9223372036854775807_5 = index.constant -9223372036854775807
    %idx134217727_6 = index.constant 134217727
    cf.switch %8 : i32, [
      default: ^bb3,
      0: ^bb5(%idx-9223372036854775807_5 : index),
      2: ^bb4,
      2147483647: ^bb5(%idx134217727_6 : index)
    ]
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %c5_i32 = arith.constant 5 : i32
    %c128_i32 = arith.constant 128 : i32
    %9 = arith.subi %c5_i32, %c128_i32 : i32
    %c-1_i32 = arith.constant -1 : i32
    %10 = arith.subi %9, %c-1_i32 : i32
    %idx288230376151711745 = index.constant 288230376151711745
    util.return %10, %idx288230376151711745 : i32, index
  ^bb4:  // 3 preds: ^bb0, ^bb1, ^bb2
    %c65537_i32 = arith.constant 65537 : i32
    %c3_i32_7 = arith.constant 3 : i32
    %11 = arith.andi %c65537_i32, %c3_i32_7 : i32
    %idx-3 = index.constant -3
    %idx0 = index.constant 0
    %idx0_8 = index.constant 0
    cf.switch %11 : i32, [
      default: ^bb5(%idx-3 : index),
      2147483648: ^bb5(%idx0 : index),
      1: ^bb5(%idx0_8 : index)
    ]
  ^bb5(%12: index):  // 7 preds: ^bb1, ^bb1, ^bb2, ^bb2, ^bb4, ^bb4, ^bb4
    %c-2_i32 = arith.constant -2 : i32
    util.return %c-2_i32, %12 : i32, index
  }
  func.func @f14(%arg0: i32, %arg1: i1) {
    return
  ^bb1:  // no predecessors
    return
  }
  func.func @f13(%arg0: i32, %arg1: i1) -> (i32, i32) attributes {no_inline} {
    %c2_i32 = arith.constant 2 : i32
    %f = constant @f10 : (i32) -> ()
    call_indirect %f(%c2_i32) : (i32) -> ()
    %g9 = ml_program.global_load @g9 : i32
    %g9_0 = ml_program.global_load @g9 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.shrsi %g9_0, %c1_i32 : i32
    return %0, %g9 : i32, i32
  }
  util.global public mutable @g0 : index
  func.func @f6() -> (index, index) {
    %g0 = util.global.load @g0 : index
    %g1 = util.global.load @g1 : index
    return %g1, %g0 : index, index
  }
  util.global private mutable @g1 : index
  util.func private @f2(%arg0: index) -> (i32, index) attributes {inlining_policy = #util.inline.always} {
    %idx5 = index.constant 5
    %0 = index.cmp ugt(%arg0, %idx5)
    %1 = scf.if %0 -> (index) {
      %g0 = util.global.load @g0 : index
      scf.yield %g0 : index
    } else {
      scf.yield %arg0 : index
    }
    %c0_i32 = arith.constant 0 : i32
    %c3_i32 = arith.constant 3 : i32
    cf.switch %c0_i32 : i32, [
      default: ^bb1(%c3_i32 : i32)]
  ^bb1(%2: i32):  // pred: ^bb0
    %c1332627349_i32 = arith.constant 1332627349 : i32
    %3 = arith.minsi %2, %c1332627349_i32 : i32
    %c4_i32 = arith.constant 4 : i32
    %4 = arith.minsi %3, %c4_i32 : i32
    cf.br ^bb2
  ^bb2:  // pred: ^bb1
    cf.br ^bb3
  ^bb3:  // pred: ^bb2
    util.return %4, %1 : i32, index
  }
  util.global public @g3 : index
  util.global public @g4 : i32
  util.initializer {
    %idx42 = index.constant 42
    %0:2 = util.call @f2(%idx42) : (index) -> (i32, index)
    util.global.store %0#1, @g3 : index
    util.global.store %0#0, @g4 : i32
    util.return
  }
  func.func @f5(%arg0: index, %arg1: i1) -> index attributes {no_inline} {
    %g0 = util.global.load @g0 : index
    util.global.store %arg0, @g0 : index
    %g0_0 = util.global.load @g0 : index
    util.global.store %g0_0, @g0 : index
    return %g0 : index
  }
  ml_program.global private mutable @g7(-2 : i32) : i32
  ml_program.global private mutable @g8(#extern) : i32
  ml_program.global private mutable @g9(1048576 : i32) : i32
  func.func private @f10(%arg0: i32) {
    return
  }
  util.global public @g11 : i32
  util.global public @g12 : i32
  util.initializer {
    %c2147483647_i32 = arith.constant 2147483647 : i32
    func.call @f10(%c2147483647_i32) {no_inline} : (i32) -> ()
    %g8 = ml_program.global_load @g8 : i32
    %g8_0 = ml_program.global_load @g8 : i32
    ml_program.global_store @g7 = %g8_0 : i32
    scf.execute_region no_inline {
      %g8_1 = ml_program.global_load @g8 : i32
      ml_program.global_store @g7 = %g8_1 : i32
      scf.yield
    }
    %g7 = ml_program.global_load @g7 : i32
    util.global.store %g7, @g11 : i32
    util.global.store %g8, @g12 : i32
    util.return
  }
  util.initializer {
    %g8 = ml_program.global_load @g8 : i32
    ml_program.global_store @g7 = %g8 : i32
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %idx-2 = index.constant -2
    %0 = index.cmp sgt(%idx-9223372036854775808, %idx-2)
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %g8_0 = ml_program.global_load @g8 : i32
    ml_program.global_store @g7 = %g8_0 : i32
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %g7 = ml_program.global_load @g7 : i32
    ml_program.global_store @g8 = %g7 : i32
    %g7_1 = ml_program.global_load @g7 : i32
    ml_program.global_store @g9 = %g7_1 : i32
    util.return
  }
}
