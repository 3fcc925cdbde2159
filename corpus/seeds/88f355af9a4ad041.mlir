module {
  util.global private mutable @g1 {inlining_policy = #util.inline.never} = 1 : index
  util.global private mutable @g2 {inlining_policy = #util.inline.never} = 1 : index
  util.global private mutable @g3 {inlining_policy = #util.inline.never} = 1 : index
  util.global private mutable @g4 {inlining_policy = #util.inline.never} = 1 : index
  util.initializer {
    %c2535301200456458802993406410753_i128 = arith.constant 2535301200456458802993406410753 : i128
    %c-170141183460469231731687303715884105728_i128 = arith.constant -170141183460469231731687303715884105728 : i128
    %0 = arith.cmpi ugt, %c2535301200456458802993406410753_i128, %c-170141183460469231731687303715884105728_i128 : i128
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %1 = util.unfoldable_constant 5 : index
    util.global.store %1, @g3 : index
    util.return
  }
  util.func private @f6(%arg0: index) -> index {
    %g3 = util.global.load @g3 : index
    %idx9223372036854775807 = index.constant 9223372036854775807
    util.global.store %idx9223372036854775807, @g3 : index
    %g3_0 = util.global.load @g3 : index
    util.global.store %g3_0, @g3 : index
    util.return %g3 : index
  }
  util.func public @f5(%arg0: index, %arg1: i1) {
    %0 = util.call @f6(%arg0) : (index) -> index
    util.global.store %0, @g3 : index
    util.return
  }
  util.func public @f7(%arg0: index, %arg1: i1) {
    %0 = util.call @f6(%arg0) : (index) -> index
    %g3 = util.global.load @g3 : index
    %true = arith.constant true
    cf.cond_br %true, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    util.global.store %0, @g3 : index
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    util.global.store %g3, @g3 : index
    util.return
  }
  func.func @f8() -> (index, index, index) {
    %g1 = util.global.load @g1 : index
    %g2 = util.global.load @g2 : index
    %g3 = util.global.load @g3 : index
    %g4 = util.global.load @g4 : index
    %0 = index.xor %g4, %g1
    return %0, %g3, %g2 : index, index, index
  }
  ml_program.global private mutable @g9(-1 : index) : index
  ml_program.global private mutable @g10(9223372036854775807 : index) : index
  ml_program.global private mutable @g11(-1 : index) : index
  func.func @f19() -> (index, index, index) {
    %g9 = ml_program.global_load @g9 : index
    %g10 = ml_program.global_load @g10 : index
    %g11 = ml_program.global_load @g11 : index
    return %g11, %g10, %g9 : index, index, index
  }
  util.global public @g12 : index
  util.initializer {
    %idx1 = index.constant 1
    ml_program.global_store @g10 = %idx1 : index
    %g10 = ml_program.global_load @g10 : index
    %0 = util.unfoldable_constant 1 : index
    ml_program.global_store @g11 = %0 : index
    util.global.store %g10, @g12 : index
    util.return
  }
  util.global public @g13 : index
  util.global public @g14 : index
  util.global public @g15 : index
  util.global public @g16 : index
  util.global public @g17 : index
  util.initializer {
    %g9 = ml_program.global_load @g9 : index
    %g9_0 = ml_program.global_load @g9 : index
    %idx1 = index.constant 1
    %0 = index.add %g9, %idx1
    %idx1_1 = index.constant 1
    %idx9223372036854775807 = index.constant 9223372036854775807
    %1:2 = scf.for %arg0 = %g9 to %0 step %idx1_1 iter_args(%arg1 = %g9, %arg2 = %idx9223372036854775807) -> (index, index) {
      %g10_3 = ml_program.global_load @g10 : index
      ml_program.global_store @g10 = %arg1 : index
      %g11 = ml_program.global_load @g11 : index
      ml_program.global_store @g11 = %arg1 : index
      scf.yield %g11, %g10_3 : index, index
    }
    %g10 = ml_program.global_load @g10 : index
    %2 = util.unfoldable_constant 6 : index
    ml_program.global_store @g10 = %2 : index
    %g10_2 = ml_program.global_load @g10 : index
    util.global.store %g10_2, @g13 : index
    util.global.store %g10, @g14 : index
    util.global.store %1#1, @g15 : index
    util.global.store %1#0, @g16 : index
    util.global.store %g9_0, @g17 : index
    util.return
  }
  func.func @f18(%arg0: index, %arg1: i1) -> (index, index, index) {
    %g10 = ml_program.global_load @g10 : index
    %idx-2 = index.constant -2
    ml_program.global_store @g10 = %idx-2 : index
    ml_program.global_store @g10 = %g10 : index
    %0:2 = scf.if %arg1 -> (index, index) {
      %g9 = ml_program.global_load @g9 : index
      %g9_2 = ml_program.global_load @g9 : index
      scf.yield %g9_2, %g9 : index, index
    } else {
      %idx-1 = index.constant -1
      scf.yield %idx-1, %arg0 : index, index
    }
    %g10_0 = ml_program.global_load @g10 : index
    ml_program.global_store @g10 = %g10_0 : index
    %g10_1 = ml_program.global_load @g10 : index
    return %g10_1, %0#1, %0#0 : index, index, index
  }
  func.func @f20(%arg0: i128, %arg1: index, %arg2: i128, %arg3: i1) -> (index, i1, i1, i128) {
    %g10 = ml_program.global_load @g10 : index
    %g11 = ml_program.global_load @g11 : index
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %idx64 = index.constant 64
    %0 = index.cmp ult(%g11, %idx64)
    %1 = arith.shli %idx-9223372036854775808, %g11 : index
    %idx-9223372036854775808_0 = index.constant -9223372036854775808
    %true = arith.constant true
    %2 = arith.xori %0, %true : i1
    %3 = arith.select %2, %idx-9223372036854775808_0, %1 : index
    %idx-1 = index.constant -1
    %idx9223372036854775807 = index.constant 9223372036854775807
    %4 = index.sub %idx-1, %idx9223372036854775807
    %c0_i128 = arith.constant 0 : i128
    %5 = arith.cmpi sgt, %arg0, %c0_i128 : i128
    %6 = scf.if %5 -> (i128) {
      %11 = arith.ceildivsi %arg2, %arg0 : i128
      scf.yield %11 : i128
    } else {
      %c-1_i128 = arith.constant -1 : i128
      scf.yield %c-1_i128 : i128
    }
    %7 = index.casts %4 : index to i1
    %8 = index.cmp ne(%3, %g10)
    %9 = index.sub %arg1, %4
    %10 = index.sub %9, %4
    return %10, %8, %7, %6 : index, i1, i1, i128
  }
}
