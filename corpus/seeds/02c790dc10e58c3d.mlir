#extern = #ml_program.extern : i32
module {
  ml_program.global public @g0(#extern) : i32
  ml_program.global private mutable @g1(-2147483646 : i32) : i32 {assay.note = @g5}
  ml_program.global private mutable @g2(-2147483648 : i32) : i32
  util.initializer {
    %g0 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g1 = %g0 : i32
    %g1 = ml_program.global_load @g1 : i32
    ml_program.global_store @g2 = %g1 : i32
    util.return
  }
  func.func @f3(%arg0: i32, %arg1: i1) -> i32 {
    %g0 = ml_program.global_load @g0 : i32
    ml_program.global_store @g1 = %g0 : i32
    %g0_0 = ml_program.global_load_const @g0 : i32
    %g1 = ml_program.global_load @g1 : i32
    ml_program.global_store @g2 = %g1 : i32
    return %g0_0 : i32
  }
  util.global private @g5 : i32
  func.func @f4() -> (i32, i32, i32) {
    %g0 = ml_program.global_load_const @g0 : i32
    %g1 = ml_program.global_load @g1 : i32
    %g2 = ml_program.global_load @g2 : i32
    return %g2, %g1, %g0 : i32, i32, i32
  }
  util.global private mutable @g6 : i32
  util.initializer {
    %0 = util.unfoldable_constant 32 : i32
    util.global.store %0, @g5 : i32
    %g5 = util.global.load @g5 : i32
    util.global.store %g5, @g6 : i32
    util.return
  }
  func.func private @e7(i32, i32, i32) -> i32
  util.func private @f11(%arg0: i32) -> i32 {
    %g5 = util.global.load immutable @g5 : i32
    util.global.store %g5, @g6 : i32
    %g5_0 = util.global.load immutable @g5 : i32
    util.return %g5_0 : i32
  }
  util.func private @f8(%arg0: i32) {
    %g5 = util.global.load @g5 : i32
    util.global.store %g5, @g6 : i32
    util.optimization_barrier
    util.return
  ^bb1:  // no predecessors
    %g5_0 = util.global.load @g5 : i32
    util.global.store %g5_0, @g6 : i32
    util.return
  }
  util.initializer {
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %c2_i32 = arith.constant 2 : i32
    %c4_i32 = arith.constant 4 : i32
    %0 = func.call @e7(%c2147483647_i32, %c2_i32, %c4_i32) : (i32, i32, i32) -> i32
    util.call @f8(%0) : (i32) -> ()
    util.return
  }
  func.func @f12() -> (i32, i32, i32) {
    %g5 = util.global.load @g5 : i32
    %g6 = util.global.load @g6 : i32
    %c1672908684_i32 = arith.constant 1672908684 : i32
    return %g6, %g5, %c1672908684_i32 : i32, i32, i32
  }
  func.func private @f10(%arg0: i32) -> i32 {
    %g5 = util.global.load immutable @g5 : i32
    util.global.store %g5, @g6 : i32
    %0 = util.call @f11(%arg0) : (i32) -> i32
    %1 = arith.cmpi sle, %0, %arg0 : i32
    %2 = scf.if %1 -> (i32) {
      %g6 = util.global.load @g6 : i32
      scf.yield %g6 : i32
    } else {
      scf.yield %0 : i32
    }
    return %2 : i32
  }
  func.func @f9(%arg0: i32, %arg1: i1) -> (i32, i32) attributes {no_inline} {
    %f = constant @f10 : (i32) -> i32
    %0 = call_indirect %f(%arg0) : (i32) -> i32
    %g5 = util.global.load @g5 : i32
    util.global.store %g5, @g6 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    return %0, %c-2147483648_i32 : i32, i32
  }
}
