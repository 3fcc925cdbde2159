#extern = #ml_program.extern : i32
module {
  func.func @f8() -> (index, index, i32) {
    %g0 = util.global.load @g0 : index
    %g1 = util.global.load @g1 : index
    %c33554432_i32 = arith.constant 33554432 : i32
    return %g1, %g0, %c33554432_i32 : index, index, i32
  }
  util.global public mutable @g0 : index
  util.global private mutable @g1 : index
  util.global public @g3 : index
  util.func private @f2(%arg0: index) -> (i32, index, i32, index) {
    %idx5 = index.constant 5
    %0 = index.cmp ugt(%arg0, %idx5)
    %1 = scf.if %0 -> (index) {
      %g0 = util.global.load @g0 : index
      scf.yield %g0 : index
    } else {
      scf.yield %arg0 : index
    }
    %c1_i32 = arith.constant 1 : i32
    %c1_i32_0 = arith.constant 1 : i32
    cf.switch %c1_i32 : i32, [
      default: ^bb1(%c1_i32_0 : i32)]
  ^bb1(%2: i32):  // pred: ^bb0
    %idx1 = index.constant 1
    %3 = arith.minsi %arg0, %idx1 : index
    %idx10 = index.constant 10
    %4 = arith.minsi %3, %idx10 : index
    cf.br ^bb2(%4 : index)
  ^bb2(%5: index):  // pred: ^bb1
    %6 = arith.minui %5, %arg0 : index
    %7 = arith.extsi %0 : i1 to i32
    cf.br ^bb3
  ^bb3:  // pred: ^bb2
    util.return %7, %6, %2, %1 : i32, index, i32, index
  }
  util.global public @g4 : i32
  func.func @f13(%arg0: i32, %arg1: i1) -> i1 {
    %g12 = ml_program.global_load_const @g12 : i32
    %c3_i32 = arith.constant 3 : i32
    %0 = arith.addi %g12, %c3_i32 : i32
    %c1_i32 = arith.constant 1 : i32
    %1 = scf.for %arg2 = %g12 to %0 step %c1_i32 iter_args(%arg3 = %arg1) -> (i1)  : i32 {
      scf.yield %arg3 : i1
    }
    %g11 = ml_program.global_load_const @g11 : i32
    return %1 : i1
  }
  util.global public @g5 : index
  util.global public @g6 : i32
  util.initializer {
    %idx-2 = index.constant -2
    %0:4 = util.call @f2(%idx-2) : (index) -> (i32, index, i32, index)
    util.global.store %0#3, @g3 : index
    util.global.store %0#2, @g4 : i32
    util.global.store %0#1, @g5 : index
    util.global.store %0#0, @g6 : i32
    util.return
  }
  ml_program.global private @g10(129 : i32) : i32
  ml_program.global private @g11(129 : i32) : i32
  func.func @f7(%arg0: index, %arg1: i1) -> index {
    %g0 = util.global.load @g0 : index
    util.global.store %arg0, @g0 : index
    return %g0 : index
  }
  ml_program.global private @g12(#extern) : i32
  util.initializer {
    util.return
  }
  func.func @f14() -> (i32, i32, i32) {
    %g10 = ml_program.global_load_const @g10 : i32
    %g11 = ml_program.global_load_const @g11 : i32
    %g12 = ml_program.global_load_const @g12 : i32
    return %g12, %g11, %g10 : i32, i32, i32
  }
}
