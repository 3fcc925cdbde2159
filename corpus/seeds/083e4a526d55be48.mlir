module {
  func.func @f8(%arg0: f16, %arg1: i1) {
    scf.execute_region {
      %cst = arith.constant 0xFD00 : f16
      %f = func.constant @f9 : (f16) -> ()
      func.call_indirect %f(%cst) : (f16) -> ()
      scf.yield
    }
    return
  }
  util.global private mutable @g0 = 0xFE48 : f16
  util.global private mutable @g1 = 0xFE48 : f16
  util.global public @g2 : f16
  util.global public @g3 : f16
  func.func private @f9(%arg0: f16) {
    %cst = arith.constant 0x7C00 : f16
    util.global.store %cst, @g0 : f16
    return
  }
  util.global public @g4 : f16
  util.global public @g5 : f16
  util.initializer {
    %g1 = util.global.load @g1 : f16
    %g0 = util.global.load @g0 : f16
    util.global.store %g0, @g1 : f16
    %g1_0 = util.global.load @g1 : f16
    %0 = util.unfoldable_constant -2.560000e+02 : f16
    util.global.store %0, @g0 : f16
    scf.execute_region {
      %4 = util.unfoldable_constant 1.000000e+01 : f16
      util.global.store %4, @g0 : f16
      scf.yield
    }
    %g0_1 = util.global.load @g0 : f16
    %1 = util.unfoldable_constant -1.000000e+00 : f16
    util.global.store %1, @g0 : f16
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %c3 = arith.constant 3 : index
    %2 = arith.addi %c9223372036854775807, %c3 : index
    %c1 = arith.constant 1 : index
    %3:2 = scf.for unsigned %arg0 = %c9223372036854775807 to %2 step %c1 iter_args(%arg1 = %g0_1, %arg2 = %g1_0) -> (f16, f16) {
      %4 = util.unfoldable_constant 0x7C00 : f16
      util.global.store %4, @g0 : f16
      scf.yield %arg2, %arg1 : f16, f16
    }
    %g0_2 = util.global.load @g0 : f16
    util.global.store %g0_2, @g2 : f16
    util.global.store %3#1, @g3 : f16
    util.global.store %3#0, @g4 : f16
    util.global.store %g1, @g5 : f16
    util.return
  }
  util.func private @f6(%arg0: f16) -> f16 {
    %0 = arith.cmpf ord, %arg0, %arg0 : f16
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %g1 = util.global.load @g1 : f16
    cf.br ^bb3(%g1 : f16)
  ^bb2:  // pred: ^bb0
    %g0 = util.global.load @g0 : f16
    util.global.store %g0, @g1 : f16
    cf.br ^bb3(%arg0 : f16)
  ^bb3(%1: f16):  // 2 preds: ^bb1, ^bb2
    util.return %1 : f16
  }
  util.global public @g7 : f16
  util.initializer {
    %cst = arith.constant 1.000000e+00 : f16
    util.global.store %cst, @g0 : f16
    %cst_0 = arith.constant -6.097560e-05 : f16
    %0 = util.call @f6(%cst_0) : (f16) -> f16
    scf.execute_region {
      %g0 = util.global.load @g0 : f16
      util.global.store %g0, @g1 : f16
      scf.yield
    }
    util.global.store %0, @g7 : f16
    util.return
  }
  util.func public @f10() -> (f16, f16, f16) {
    %g0 = util.global.load @g0 : f16
    %g1 = util.global.load @g1 : f16
    util.return %g1, %g0, %g0 : f16, f16, f16
  }
  util.global private @g12 = 0.000000e+00 : f16
  util.global private mutable @g13 = 0.000000e+00 : f16
  util.global private @g14 = 0.000000e+00 : f16
  util.global private mutable @g15 = 0.000000e+00 : f16
  func.func @f20() -> (f16, f16, f16) {
    %ptr_g12 = util.global.address @g12 : !util.ptr<f16>
    %0 = util.global.load.indirect %ptr_g12 : !util.ptr<f16> -> f16
    %g13 = util.global.load @g13 : f16
    %g14 = util.global.load immutable @g14 : f16
    %g15 = util.global.load @g15 : f16
    %1 = arith.addf %g15, %0 : f16
    return %1, %g14, %g13 : f16, f16, f16
  }
  util.global public @g17 : f16
  util.global public @g18 : f16
  util.global public @g19 : f16
  util.initializer {
    %cst = arith.constant 1.000000e+00 : f16
    %cst_0 = arith.constant 2.000000e+00 : f16
    %0 = arith.cmpf one, %cst, %cst_0 : f16
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %cst_1 = arith.constant 6.097560e-05 : f16
    util.global.store %cst_1, @g13 : f16
    %1:3 = scf.execute_region -> (f16, f16, f16) {
      %cst_2 = arith.constant -1.000000e+01 : f16
      %2:3 = func.call @f16(%cst_2) : (f16) -> (f16, f16, f16)
      scf.yield %2#2, %2#1, %2#0 : f16, f16, f16
    }
    util.global.store %1#2, @g17 : f16
    util.global.store %1#1, @g18 : f16
    util.global.store %1#0, @g19 : f16
    util.return
  }
  func.func private @f16(%arg0: f16) -> (f16, f16, f16) {
    %g13 = util.global.load @g13 : f16
    %0 = util.unfoldable_constant 1.241300e-02 : f16
    util.global.store %0, @g13 : f16
    %g13_0 = util.global.load @g13 : f16
    %g12 = util.global.load @g12 : f16
    return %g12, %g13_0, %g13 : f16, f16, f16
  }
}
