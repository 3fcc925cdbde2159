module {
  func.func @f18() -> (f16, f16, f16) {
    %g5 = util.global.load @g5 : f16
    %g6 = util.global.load @g6 : f16
    %ptr_g7 = util.global.address @g7 : !util.ptr<f16>
    %0 = util.global.load.indirect %ptr_g7 : !util.ptr<f16> -> f16
    return %0, %g6, %g5 : f16, f16, f16
  }
  util.global private mutable @g0 = 3 : i4
  util.global private mutable @g1 = 0 : i4
  util.initializer {
    %c-1_i4 = arith.constant -1 : i4
    util.global.store %c-1_i4, @g1 : i4
    util.return
  }
  util.initializer {
    %c3_i4 = arith.constant 3 : i4
    util.global.store %c3_i4, @g0 : i4
    %c-1_i4 = arith.constant -1 : i4
    util.global.store %c-1_i4, @g1 : i4
    util.return
  }
  util.func private @f3(%arg0: i4) {
    %c-1_i4 = arith.constant -1 : i4
    util.global.store %c-1_i4, @g1 : i4
    util.return
  }
  func.func @f2(%arg0: i4, %arg1: i1) {
    %g1 = util.global.load @g1 : i4
    %c-1_i4 = arith.constant -1 : i4
    util.global.store %c-1_i4, @g1 : i4
    %g1_0 = util.global.load @g1 : i4
    util.call @f3(%g1_0) : (i4) -> ()
    return
  }
  util.func public @f4() -> (i4, i4) {
    %g0 = util.global.load @g0 : i4
    %g1 = util.global.load @g1 : i4
    util.return %g1, %g0 : i4, i4
  }
  util.global public mutable @g5 : f16
  util.global private mutable @g6 : f16
  util.global private mutable @g7 : f16
  util.initializer {
    %g5 = util.global.load @g5 : f16
    %0 = util.unfoldable_constant 6.550400e+04 : f16
    util.global.store %0, @g5 : f16
    util.global.store %g5, @g7 : f16
    util.return
  }
  util.func private @f8(%arg0: f16) -> f16 {
    %g5 = util.global.load @g5 : f16
    util.return %g5 : f16
  }
  util.global public @g9 : f16
  util.global public @g10 : f16
  util.global public @g11 : f16
  util.global public @g12 {assay.note = @g5} : f16
  util.global public @g13 : i33
  util.global public @g14 : f16
  util.global public @g15 : i33
  util.global public @g16 : f16
  util.initializer {
    %0 = util.unfoldable_constant 6.085210e-02 : f16
    util.global.store %0, @g5 : f16
    %c0_i33 = arith.constant 0 : i33
    %c0_i33_0 = arith.constant 0 : i33
    %c1_i33 = arith.constant 1 : i33
    %cst = arith.constant -1.000000e+00 : f16
    %c7_i33 = arith.constant 7 : i33
    %cst_1 = arith.constant 5.960460e-08 : f16
    %c0_i33_2 = arith.constant 0 : i33
    %1:4 = scf.for unsigned %arg0 = %c0_i33 to %c0_i33_0 step %c1_i33 iter_args(%arg1 = %cst, %arg2 = %c7_i33, %arg3 = %cst_1, %arg4 = %c0_i33_2) -> (f16, i33, f16, i33)  : i33 {
      util.global.store %arg1, @g5 : f16
      scf.yield %arg1, %arg2, %arg3, %arg2 : f16, i33, f16, i33
    }
    %g5 = util.global.load @g5 : f16
    %cst_3 = arith.constant -1.270000e+02 : f16
    %2 = util.call @f8(%cst_3) : (f16) -> f16
    %g6 = util.global.load @g6 : f16
    %g5_4 = util.global.load @g5 : f16
    util.global.store %g5_4, @g6 : f16
    %g6_5 = util.global.load @g6 : f16
    util.global.store %g6_5, @g9 : f16
    util.global.store %g6, @g10 : f16
    util.global.store %2, @g11 : f16
    util.global.store %g5, @g12 : f16
    util.global.store %1#3, @g13 : i33
    util.global.store %1#2, @g14 : f16
    util.global.store %1#1, @g15 : i33
    util.global.store %1#0, @g16 : f16
    util.return
  }
  func.func @f17(%arg0: f16, %arg1: i1) -> (f16, f16, i4) {
    %g5 = util.global.load @g5 : f16
    util.global.store %g5, @g6 : f16
    %g7 = util.global.load @g7 : f16
    %g7_0 = util.global.load @g7 : f16
    %c-8_i4 = arith.constant -8 : i4
    return %g7_0, %g7, %c-8_i4 : f16, f16, i4
  ^bb1:  // no predecessors
    %cst = arith.constant -0.000000e+00 : f16
    %cst_1 = arith.constant 0x7E12 : f16
    %c-1_i4 = arith.constant -1 : i4
    return %cst, %cst_1, %c-1_i4 : f16, f16, i4
  }
}
