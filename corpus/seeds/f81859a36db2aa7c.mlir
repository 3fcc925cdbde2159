#extern = #ml_program.extern : i32
module {
  func.func @f18(%arg0: i32, %arg1: i1) -> (i32, i32, i32) {
    %c-1031157245_i32 = arith.constant -1031157245 : i32
    %0 = arith.cmpi slt, %arg0, %c-1031157245_i32 : i32
    scf.if %0 {
    }
    %g10 = util.global.load @g10 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %f = constant @f19 : (i32) -> i32
    %1 = call_indirect %f(%c-2147483648_i32) : (i32) -> i32
    %ptr_g9 = util.global.address @g9 : !util.ptr<i32>
    %2 = util.global.load.indirect %ptr_g9 : !util.ptr<i32> -> i32
    %g9 = util.global.load @g9 : i32
    %3 = arith.xori %g9, %g10 : i32
    return %3, %2, %1 : i32, i32, i32
  }
  func.func @f6() -> (i32, i32, i32) {
    %g0 = ml_program.global_load_const @g0 : i32
    %g1 = ml_program.global_load @g1 : i32
    %g2 = ml_program.global_load @g2 : i32
    return %g2, %g1, %g0 : i32, i32, i32
  }
  ml_program.global public @g0(#extern) : i32
  ml_program.global private mutable @g1(-2147483646 : i32) : i32
  ml_program.global private mutable @g2(#extern) : i32
  util.global public @g3 : i32
  util.initializer {
    %g2 = ml_program.global_load @g2 : i32
    %g0 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g2 = %g0 : i32
    %g2_0 = ml_program.global_load @g2 : i32
    %g0_1 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g1 = %g0_1 : i32
    %c-1136921397_i32 = arith.constant -1136921397 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.cmpi sge, %g2_0, %c1_i32 : i32
    scf.if %0 {
      %g0_2 = ml_program.global_load_const @g0 : i32
      ml_program.global_store @g2 = %g0_2 : i32
    }
    util.global.store %g2, @g3 : i32
    util.return
  }
  func.func private @f5(%arg0: i32) attributes {no_inline} {
    %c0_i32 = arith.constant 0 : i32
    %c5_i32 = arith.constant 5 : i32
    %c2_i32 = arith.constant 2 : i32
    %0 = arith.minsi %arg0, %c5_i32 : i32
    scf.for %arg1 = %c0_i32 to %0 step %c2_i32  : i32 {
      %g0 = ml_program.global_load_const @g0 : i32
      ml_program.global_store @g1 = %g0 : i32
    }
    return
  }
  func.func @f4(%arg0: i32, %arg1: i1) -> i32 {
    %f = constant @f5 : (i32) -> ()
    call_indirect %f(%arg0) : (i32) -> ()
    %c-1_i32 = arith.constant -1 : i32
    return %c-1_i32 : i32
  }
  util.global private mutable @g8 {inlining_policy = #util.inline.never} = 3 : i32
  util.global private mutable @g9 = 3 : i32
  func.func private @f12(%arg0: i32) -> (i32, i32) {
    %0 = util.call @e11(%arg0, %arg0, %arg0) : (i32, i32, i32) -> i32
    %g8 = util.global.load @g8 : i32
    return %g8, %0 : i32, i32
  }
  util.global private mutable @g10 {inlining_policy = #util.inline.never} : i32
  util.global public @g13 : i32
  util.func private @e11(%arg0: i32, %arg1: i32, %arg2: i32) -> i32
  util.global public @g14 : i32
  util.global public @g15 : i32
  func.func private @f22(%arg0: i32, %arg1: !util.ptr<i32>, %arg2: i32) {
    %c2_i32 = arith.constant 2 : i32
    %0 = arith.addi %arg2, %c2_i32 : i32
    %c1_i32 = arith.constant 1 : i32
    %1:3 = scf.for unsigned %arg3 = %arg2 to %0 step %c1_i32 iter_args(%arg4 = %arg1, %arg5 = %arg0, %arg6 = %arg1) -> (!util.ptr<i32>, i32, !util.ptr<i32>)  : i32 {
      %c-2147483648_i32 = arith.constant -2147483648 : i32
      util.global.store %c-2147483648_i32, @g9 : i32
      scf.yield %arg6, %arg5, %arg4 : !util.ptr<i32>, i32, !util.ptr<i32>
    }
    util.global.store.indirect %1#1, %1#0 : i32 -> !util.ptr<i32>
    util.global.store.indirect %arg0, %1#2 : i32 -> !util.ptr<i32>
    return
  }
  util.global public @g16 : i32
  util.initializer {
    %c512_i32 = arith.constant 512 : i32
    %c7_i32 = arith.constant 7 : i32
    %0 = arith.cmpi eq, %c512_i32, %c7_i32 : i32
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %c2048_i32 = arith.constant 2048 : i32
    %c2055_i32 = arith.constant 2055 : i32
    %c1_i32 = arith.constant 1 : i32
    %c-1143686297_i32 = arith.constant -1143686297 : i32
    %false = arith.constant false
    %c-3_i32 = arith.constant -3 : i32
    %1:3 = scf.for %arg0 = %c2048_i32 to %c2055_i32 step %c1_i32 iter_args(%arg1 = %c-1143686297_i32, %arg2 = %false, %arg3 = %c-3_i32) -> (i32, i1, i32)  : i32 {
      %c-2147483648_i32_0 = arith.constant -2147483648 : i32
      %3 = util.call @e11(%c-2147483648_i32_0, %arg1, %arg0) : (i32, i32, i32) -> i32
      %c0_i32 = arith.constant 0 : i32
      %c0_i32_1 = arith.constant 0 : i32
      %c1_i32_2 = arith.constant 1 : i32
      %4:2 = scf.for unsigned %arg4 = %c0_i32 to %c0_i32_1 step %c1_i32_2 iter_args(%arg5 = %3, %arg6 = %0) -> (i32, i1)  : i32 {
        %5 = util.optimization_barrier %arg6 : i1
        scf.yield %arg5, %5 : i32, i1
      }
      scf.yield %arg0, %4#1, %4#0 : i32, i1, i32
    }
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %2:2 = func.call @f12(%c-2147483648_i32) : (i32) -> (i32, i32)
    scf.if %1#1 {
    }
    util.global.store %2#1, @g13 : i32
    util.global.store %2#0, @g14 : i32
    util.global.store %1#2, @g15 : i32
    util.global.store %1#0, @g16 : i32
    util.return
  }
  util.func public @f17(%arg0: i32, %arg1: i1) {
    util.return
  }
  func.func private @f19(%arg0: i32) -> i32 {
    %c8_i32 = arith.constant 8 : i32
    %0 = arith.cmpi eq, %arg0, %c8_i32 : i32
    %1 = scf.if %0 -> (i32) {
      scf.yield %arg0 : i32
    } else {
      scf.yield %arg0 : i32
    }
    return %1 : i32
  }
  func.func @f20() -> (i32, i32, i32, i32) {
    %g8 = util.global.load @g8 : i32
    %g9 = util.global.load @g9 : i32
    %g10 = util.global.load @g10 : i32
    %c7_i32 = arith.constant 7 : i32
    return %g10, %g9, %g8, %c7_i32 : i32, i32, i32, i32
  }
  func.func @f21(%arg0: i32) -> (!util.ptr<i32>, i32, !util.ptr<i32>, i32) attributes {no_inline} {
    %g8 = util.global.load @g8 : i32
    %g9 = util.global.load @g9 : i32
    %g10 = util.global.load @g10 : i32
    %false = arith.constant false
    %0 = call @f4(%g10, %false) : (i32, i1) -> i32
    util.global.store %0, @g8 : i32
    %ptr_g9 = util.global.address @g9 : !util.ptr<i32>
    %c2147483645_i32 = arith.constant 2147483645 : i32
    %c4_i32 = arith.constant 4 : i32
    %c1_i32 = arith.constant 1 : i32
    %1:4 = scf.for %arg1 = %c2147483645_i32 to %c4_i32 step %c1_i32 iter_args(%arg2 = %ptr_g9, %arg3 = %g9, %arg4 = %g8, %arg5 = %arg0) -> (!util.ptr<i32>, i32, i32, i32)  : i32 {
      %c2_i32 = arith.constant 2 : i32
      func.call @f22(%arg4, %ptr_g9, %c2_i32) : (i32, !util.ptr<i32>, i32) -> ()
      scf.yield %arg2, %arg3, %0, %arg1 : !util.ptr<i32>, i32, i32, i32
    }
    util.global.store %1#3, @g10 : i32
    util.global.store %1#2, @g9 : i32
    %ptr_g9_0 = util.global.address @g9 : !util.ptr<i32>
    return %ptr_g9_0, %1#1, %1#0, %g9 : !util.ptr<i32>, i32, !util.ptr<i32>, i32
  }
}
