module {
  util.global public mutable @g0 : index
  util.global private mutable @g1 : index
  util.func private @f2(%arg0: index) -> (index, index, i32) attributes {assay.note = @g0} {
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
    %idx1_1 = index.constant 1
    cf.br ^bb2(%idx1_1 : index)
  ^bb2(%5: index):  // pred: ^bb1
    %idx0 = index.constant 0
    %6 = index.cmp sgt(%5, %idx0)
    %7 = scf.if %6 -> (index) {
      %8 = arith.remsi %1, %5 : index
      scf.yield %8 : index
    } else {
      %idx-9223372036854775807 = index.constant -9223372036854775807
      scf.yield %idx-9223372036854775807 : index
    }
    cf.br ^bb3
  ^bb3:  // pred: ^bb2
    util.return %7, %4, %2 : index, index, i32
  }
  util.global public @g3 : i32
  util.global public @g4 : index
  util.global public @g5 : index
  util.initializer {
    %idx-1 = index.constant -1
    %0:3 = util.call @f2(%idx-1) : (index) -> (index, index, i32)
    util.global.store %0#2, @g3 : i32
    util.global.store %0#1, @g4 : index
    util.global.store %0#0, @g5 : index
    util.return
  }
  func.func @f6(%arg0: index, %arg1: i1) -> (index, i1) {
    util.global.store %arg0, @g0 : index
    %0 = scf.execute_region -> i1 {
      %true = arith.constant true
      %2 = arith.subi %arg1, %true : i1
      scf.yield %2 : i1
    }
    %1 = util.call @f7(%arg0) : (index) -> index
    return %1, %0 : index, i1
  }
  util.func public @f14(%arg0: f32, %arg1: i1) -> f32 {
    %g13 = util.global.load @g13 : f32
    util.return %g13 : f32
  }
  util.func private @f7(%arg0: index) -> index attributes {assay.note = @g13} {
    %g0 = util.global.load @g0 : index
    util.return %g0 : index
  }
  func.func @f8() -> (index, index, index) {
    %g0 = util.global.load @g0 : index
    %g1 = util.global.load @g1 : index
    return %g1, %g0, %g0 : index, index, index
  }
  util.global private mutable @g10 {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.global private mutable @g11 {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.global private mutable @g12 {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.global private mutable @g13 {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.func public @f15() -> (f32, f32, f32) {
    %g10 = util.global.load @g10 : f32
    %g11 = util.global.load @g11 : f32
    %g12 = util.global.load @g12 : f32
    %g13 = util.global.load @g13 : f32
    %0 = arith.addf %g13, %g10 : f32
    util.return %0, %g12, %g11 : f32, f32, f32
  }
}
