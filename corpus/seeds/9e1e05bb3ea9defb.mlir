module {
  util.func public @f7(%arg0: index, %arg1: i1) -> (i64, index, i64) {
    %c274877906943 = arith.constant 274877906943 : index
    %0 = arith.cmpi ne, %arg0, %c274877906943 : index
    %1:2 = scf.if %0 -> (i64, index) {
      %f_0 = func.constant @f8 : (index) -> (index, i64)
      %3:2 = func.call_indirect %f_0(%arg0) : (index) -> (index, i64)
      scf.yield %3#1, %3#0 : i64, index
    } else {
      %g1 = util.global.load @g1 : index
      %c64_i64 = arith.constant 64 : i64
      scf.yield %c64_i64, %g1 : i64, index
    }
    %f = func.constant @f8 : (index) -> (index, i64)
    %2:2 = func.call_indirect %f(%1#1) : (index) -> (index, i64)
    util.return %2#1, %2#0, %1#0 : i64, index, i64
  }
  func.func private @f8(%arg0: index) -> (index, i64) {
    %g1 = util.global.load @g1 : index
    %c-1_i64 = arith.constant -1 : i64
    return %g1, %c-1_i64 : index, i64
  }
  func.func @f15() -> (i64, i64) {
    %g10 = util.global.load @g10 : i64
    %ptr_g11 = util.global.address @g11 : !util.ptr<i64>
    %0 = util.global.load.indirect %ptr_g11 : !util.ptr<i64> -> i64
    return %0, %g10 : i64, i64
  }
  util.func public @f13(%arg0: i64, %arg1: i1) {
    util.call @f12(%arg0) : (i64) -> ()
    util.return
  }
  util.global private mutable @g0 {inlining_policy = #util.inline.never} = 0 : index
  util.global private @g1 : index
  util.global public @g2 : index
  util.global public @g3 : index
  util.global public @g4 : index
  util.global public @g5 : index
  util.global public @g6 : index
  util.initializer {
    %g1 = util.global.load @g1 : index
    %g0 = util.global.load @g0 : index
    util.global.store %g0, @g1 : index
    %g1_0 = util.global.load @g1 : index
    %g0_1 = util.global.load @g0 : index
    %g1_2 = util.global.load @g1 : index
    %g1_3 = util.global.load @g1 : index
    util.global.store %g1_3, @g2 : index
    util.global.store %g1_2, @g3 : index
    util.global.store %g0_1, @g4 : index
    util.global.store %g1_0, @g5 : index
    util.global.store %g1, @g6 : index
    util.return
  }
  util.func public @f9() -> (index, index) {
    %g0 = util.global.load @g0 : index
    %g1 = util.global.load immutable @g1 : index
    util.return %g1, %g0 : index, index
  }
  util.global private @g10 : i64
  util.global private mutable @g11 : i64
  util.initializer {
    %c8_i64 = arith.constant 8 : i64
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    %0 = arith.cmpi eq, %c8_i64, %c-9223372036854775808_i64 : i64
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c2_i64 = arith.constant 2 : i64
    util.global.store %c2_i64, @g10 : i64
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    %c0_i64 = arith.constant 0 : i64
    util.call @f12(%c0_i64) : (i64) -> ()
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    util.return
  }
  util.initializer {
    %g10 = util.global.load @g10 : i64
    util.global.store %g10, @g11 : i64
    util.return
  }
  util.func private @f12(%arg0: i64) {
    %g10 = util.global.load @g10 : i64
    util.global.store %g10, @g11 : i64
    %g10_0 = util.global.load @g10 : i64
    util.global.store %g10_0, @g11 : i64
    util.return
  }
  util.func public @f16(%arg0: index, %arg1: i64, %arg2: index) -> (i64, index, i32) {
    %0 = index.casts %arg2 : index to i32
    %1 = index.mul %arg0, %arg2
    %c3 = arith.constant 3 : index
    %2 = arith.andi %1, %c3 : index
    %3:3 = scf.index_switch %2 -> i32, index, i64 
    case -2 {
      %c65537_i32 = arith.constant 65537 : i32
      %c65572_i32 = arith.constant 65572 : i32
      %c5_i32 = arith.constant 5 : i32
      %4 = arith.minsi %0, %c65572_i32 : i32
      %5 = arith.maxsi %0, %c65537_i32 : i32
      %6:3 = scf.for %arg3 = %5 to %4 step %c5_i32 iter_args(%arg4 = %arg1, %arg5 = %arg2, %arg6 = %0) -> (i64, index, i32)  : i32 {
        %7 = index.add %arg5, %arg0
        %8 = index.maxu %7, %arg0
        %9 = index.cmp ule(%8, %arg0)
        scf.yield %arg4, %1, %arg6 : i64, index, i32
      }
      scf.yield %6#2, %6#1, %6#0 : i32, index, i64
    }
    default {
      scf.yield %0, %arg0, %arg1 : i32, index, i64
    }
    util.return %3#2, %3#1, %3#0 : i64, index, i32
  }
  util.func public @f14(%arg0: i64, %arg1: i1) -> index {
    util.call @f12(%arg0) : (i64) -> ()
    %c3 = arith.constant 3 : index
    util.return %c3 : index
  }
}
