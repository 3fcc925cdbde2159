module {
  util.func public @f5() -> (index, index, index) {
    %g0 = ml_program.global_load @g0 : index
    %g1 = ml_program.global_load @g1 : index
    %g2 = ml_program.global_load @g2 : index
    util.return %g2, %g1, %g0 : index, index, index
  }
  ml_program.global private mutable @g0(4294967296 : index) : index
  ml_program.global public mutable @g1(4294967296 : index) : index
  ml_program.global private mutable @g2(4294967296 : index) : index
  util.initializer {
    %idx1 = index.constant 1
    ml_program.global_store @g0 = %idx1 : index
    %idx-1 = index.constant -1
    ml_program.global_store @g0 = %idx-1 : index
    %g0 = ml_program.global_load @g0 : index
    ml_program.global_store @g1 = %g0 : index
    %idx1_0 = index.constant 1
    ml_program.global_store @g0 = %idx1_0 : index
    %g0_1 = ml_program.global_load @g0 : index
    ml_program.global_store @g2 = %g0_1 : index
    util.return
  }
  util.global public @g3 : index
  util.initializer {
    %c-16_i32 = arith.constant -16 : i32
    %c16777217_i32 = arith.constant 16777217 : i32
    %0 = arith.cmpi ult, %c-16_i32, %c16777217_i32 : i32
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %g0 = ml_program.global_load @g0 : index
    ml_program.global_store @g1 = %g0 : index
    %idx-2 = index.constant -2
    cf.br ^bb3(%idx-2 : index)
  ^bb2:  // pred: ^bb0
    %idx-2_0 = index.constant -2
    cf.br ^bb3(%idx-2_0 : index)
  ^bb3(%1: index):  // 2 preds: ^bb1, ^bb2
    util.global.store %1, @g3 : index
    util.return
  }
  func.func @f4(%arg0: index, %arg1: i1) -> (index, index) {
    %g2 = ml_program.global_load @g2 : index
    %g0 = ml_program.global_load @g0 : index
    ml_program.global_store @g2 = %g0 : index
    %g2_0 = ml_program.global_load @g2 : index
    return %g2_0, %g2 : index, index
  }
  util.global private @g6 = -3 : index
  util.global private mutable @g7 {inlining_policy = #util.inline.never} = -3 : index
  util.func public @f8() -> (index, index) attributes {inlining_policy = #util.inline.never} {
    %g6 = util.global.load immutable @g6 : index
    %g7 = util.global.load @g7 : index
    util.return %g7, %g6 : index, index
  }
  util.func public @f9(%arg0: index, %arg1: i32, %arg2: index, %arg3: i1) -> (index, i1, i32) attributes {inlining_policy = #util.inline.never} {
    %g0 = ml_program.global_load @g0 : index
    %g2 = ml_program.global_load @g2 : index
    %g7 = util.global.load @g7 : index
    %0 = index.cmp ult(%g0, %g7)
    %1 = arith.select %0, %g2, %arg2 : index
    %2 = arith.index_cast %arg2 : index to i16
    %3 = arith.index_castui %2 : i16 to index
    %4 = arith.andi %3, %1 : index
    %5 = index.cmp eq(%4, %g0)
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    %6 = arith.select %5, %idx0, %idx1 : index
    %7 = index.maxs %6, %arg0
    %true = arith.constant true
    %8:2 = func.call @f4(%g0, %true) : (index, i1) -> (index, index)
    %idx3 = index.constant 3
    %9 = index.and %8#1, %idx3
    %10 = scf.index_switch %9 -> i1 
    case 0 {
      %12 = arith.select %5, %0, %arg3 : i1
      scf.yield %12 : i1
    }
    default {
      scf.yield %5 : i1
    }
    %11 = scf.index_switch %8#0 -> index 
    case 0 {
      scf.yield %4 : index
    }
    default {
      %idx0_0 = index.constant 0
      %12 = index.cmp ne(%8#1, %idx0_0)
      %13 = scf.if %12 -> (index) {
        %14 = index.rems %7, %8#1
        scf.yield %14 : index
      } else {
        scf.yield %g2 : index
      }
      scf.yield %13 : index
    }
    %c-2147483646_i32 = arith.constant -2147483646 : i32
    util.return %11, %10, %c-2147483646_i32 : index, i1, i32
  }
}
