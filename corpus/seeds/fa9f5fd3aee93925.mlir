module {
  func.func @f16() -> (f32, f32, f32, i32) {
    %g8 = ml_program.global_load @g8 : f32
    %g9 = ml_program.global_load @g9 : f32
    %g10 = ml_program.global_load @g10 : f32
    %c0_i32 = arith.constant 0 : i32
    return %g10, %g9, %g8, %c0_i32 : f32, f32, f32, i32
  }
  ml_program.global public @g0(-2147483646 : i32) : i32
  ml_program.global private mutable @g1(-2147483646 : i32) : i32
  func.func private @e13(i32, f32, i1)
  ml_program.global private mutable @g2(-2147483646 : i32) : i32 {assay.note = @g0}
  util.initializer {
    %c0_i32 = arith.constant 0 : i32
    %c7_i32 = arith.constant 7 : i32
    %c1_i32 = arith.constant 1 : i32
    %c7_i32_0 = arith.constant 7 : i32
    %0 = arith.minsi %c7_i32_0, %c7_i32 : i32
    %c-2147483647_i32 = arith.constant -2147483647 : i32
    %1 = scf.for %arg0 = %c0_i32 to %0 step %c1_i32 iter_args(%arg1 = %c-2147483647_i32) -> (i32)  : i32 {
      scf.yield %arg1 : i32
    }
    %g0 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g1 = %g0 : i32
    %c-262144_i32 = arith.constant -262144 : i32
    %2 = arith.cmpi sgt, %1, %c-262144_i32 : i32
    cf.cond_br %2, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %g1 = ml_program.global_load @g1 : i32
    ml_program.global_store @g2 = %g1 : i32
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    util.return
  }
  func.func private @f4(%arg0: i32) -> (i32, i32) {
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.cmpi sle, %arg0, %c0_i32 : i32
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%arg0 : i32)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%arg0 : i32)
  ^bb3(%1: i32):  // 2 preds: ^bb1, ^bb2
    %g2 = ml_program.global_load @g2 : i32
    return %g2, %1 : i32, i32
  }
  util.func public @f3(%arg0: i32, %arg1: i1) -> (i32, i32, i32) {
    %g0 = ml_program.global_load @g0 : i32
    %g0_0 = ml_program.global_load @g0 : i32
    %g0_1 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g1 = %g0_1 : i32
    %f = func.constant @f4 : (i32) -> (i32, i32)
    %0:2 = func.call_indirect %f(%g0_0) : (i32) -> (i32, i32)
    util.return %0#1, %0#0, %g0 : i32, i32, i32
  }
  util.func public @f6() -> (i32, i32, i32) attributes {assay.note = @g8} {
    %g0 = ml_program.global_load_const @g0 : i32
    %g1 = ml_program.global_load @g1 : i32
    %g2 = ml_program.global_load @g2 : i32
    util.return %g2, %g1, %g0 : i32, i32, i32
  }
  func.func private @f12(%arg0: i1, %arg1: f32) -> (i32, i32, i32, i32, f32) {
    %c0_i32 = arith.constant 0 : i32
    %c11_i32 = arith.constant 11 : i32
    %c5_i32 = arith.constant 5 : i32
    %c-2147483647_i32 = arith.constant -2147483647 : i32
    %c-1_i32 = arith.constant -1 : i32
    %c65537_i32 = arith.constant 65537 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %0:5 = scf.for unsigned %arg2 = %c0_i32 to %c11_i32 step %c5_i32 iter_args(%arg3 = %arg1, %arg4 = %c-2147483647_i32, %arg5 = %c-1_i32, %arg6 = %c65537_i32, %arg7 = %c-2147483648_i32) -> (f32, i32, i32, i32, i32)  : i32 {
      %c134217727_i32 = arith.constant 134217727 : i32
      %1 = arith.addi %arg2, %c134217727_i32 : i32
      func.call @e13(%1, %arg3, %arg0) : (i32, f32, i1) -> ()
      %2:3 = util.call @f6() : () -> (i32, i32, i32)
      %3:3 = util.call @f6() : () -> (i32, i32, i32)
      %4:3 = util.call @f6() : () -> (i32, i32, i32)
      util.call @e14(%4#2, %4#1) : (i32, i32) -> ()
      func.call @e15(%4#0, %3#0) : (i32, i32) -> ()
      %5 = arith.addi %3#2, %2#0 : i32
      scf.yield %arg3, %5, %3#1, %2#2, %2#1 : f32, i32, i32, i32, i32
    }
    return %0#4, %0#3, %0#2, %0#1, %0#0 : i32, i32, i32, i32, f32
  }
  ml_program.global private mutable @g8(0.000000e+00 : f32) : f32
  ml_program.global private mutable @g9(0.000000e+00 : f32) : f32
  ml_program.global private mutable @g10(0.000000e+00 : f32) : f32
  util.func public @f5(%arg0: i32, %arg1: i1) {
    %g0 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g1 = %g0 : i32
    util.return
  }
  util.func private @e14(%arg0: i32, %arg1: i32)
  util.func public @f11(%arg0: f32, %arg1: i1) -> (f32, i32, i32, i32, i32) {
    %0:5 = func.call @f12(%arg1, %arg0) : (i1, f32) -> (i32, i32, i32, i32, f32)
    util.return %0#4, %0#3, %0#2, %0#1, %0#0 : f32, i32, i32, i32, i32
  }
  func.func private @e15(i32, i32)
}
