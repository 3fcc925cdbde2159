module {
  util.global private mutable @g0 = 0xFFF4000000000000 : f64
  util.func private @f2(%arg0: i1, %arg1: f64) -> (f64, f64) {
    %g0 = util.global.load @g0 : f64
    %idx-531051857771430376 = index.constant -531051857771430376
    %idx-531051857771430375 = index.constant -531051857771430375
    %idx1 = index.constant 1
    %ptr_g0 = util.global.address @g0 : !util.ptr<f64>
    %0:4 = scf.for %arg2 = %idx-531051857771430376 to %idx-531051857771430375 step %idx1 iter_args(%arg3 = %g0, %arg4 = %g0, %arg5 = %ptr_g0, %arg6 = %arg1) -> (f64, f64, !util.ptr<f64>, f64) {
      %ptr_g0_0 = util.global.address @g0 : !util.ptr<f64>
      %cst = arith.constant 2.000000e+00 : f64
      %1:2 = util.optimization_barrier %ptr_g0_0, %cst : !util.ptr<f64>, f64
      scf.yield %arg3, %1#1, %1#0, %arg1 : f64, f64, !util.ptr<f64>, f64
    }
    util.global.store.indirect %0#1, %0#2 : f64 -> !util.ptr<f64>
    util.return %0#3, %0#0 : f64, f64
  }
  util.func private @f4(%arg0: i8, %arg1: f64, %arg2: !util.ptr<f64>) -> f64 {
    %0 = util.unfoldable_constant 0.000000e+00 : f64
    %ptr_g0 = util.global.address @g0 : !util.ptr<f64>
    %1 = util.optimization_barrier %0 : f64
    %c1_i8 = arith.constant 1 : i8
    %2 = arith.ori %arg0, %c1_i8 : i8
    %c0_i8 = arith.constant 0 : i8
    %3 = arith.cmpi ne, %2, %c0_i8 : i8
    cf.cond_br %3, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    %ptr_g0_0 = util.global.address @g0 : !util.ptr<f64>
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %c0_i8_1 = arith.constant 0 : i8
    %4 = arith.cmpi ugt, %arg0, %c0_i8_1 : i8
    scf.if %4 {
      %cst = arith.constant 1.7976931348623157E+308 : f64
      %c-1_i8 = arith.constant -1 : i8
      %5 = arith.addi %arg0, %c-1_i8 : i8
      %6 = util.call @f3(%5, %cst, %ptr_g0) : (i8, f64, !util.ptr<f64>) -> f64
      util.global.store.indirect %6, %arg2 : f64 -> !util.ptr<f64>
    }
    util.return %1 : f64
  }
  util.func private @f3(%arg0: i8, %arg1: f64, %arg2: !util.ptr<f64>) -> f64 {
    %c0_i8 = arith.constant 0 : i8
    %0 = arith.cmpi ugt, %arg0, %c0_i8 : i8
    %1 = scf.if %0 -> (f64) {
      %c1_i8 = arith.constant 1 : i8
      %2 = arith.subi %arg0, %c1_i8 : i8
      %3 = util.call @f4(%2, %arg1, %arg2) : (i8, f64, !util.ptr<f64>) -> f64
      scf.yield %3 : f64
    } else {
      %cst = arith.constant 2.560000e+02 : f64
      scf.yield %cst : f64
    }
    util.return %1 : f64
  }
  func.func @f1(%arg0: f64, %arg1: f64, %arg2: f64, %arg3: i1) -> (f64, f64, f64, f64) {
    %0:2 = util.call @f2(%arg3, %arg2) : (i1, f64) -> (f64, f64)
    %false = arith.constant false
    %true = arith.constant true
    %true_0 = arith.constant true
    %1 = arith.minui %arg3, %true : i1
    %ptr_g0 = util.global.address @g0 : !util.ptr<f64>
    %2:4 = scf.for unsigned %arg4 = %false to %1 step %true_0 iter_args(%arg5 = %0#1, %arg6 = %0#0, %arg7 = %arg1, %arg8 = %ptr_g0) -> (f64, f64, f64, !util.ptr<f64>)  : i1 {
      %ptr_g0_1 = util.global.address @g0 : !util.ptr<f64>
      %ptr_g0_2 = util.global.address @g0 : !util.ptr<f64>
      %5 = util.global.load.indirect %ptr_g0_2 : !util.ptr<f64> -> f64
      scf.yield %arg6, %arg5, %5, %ptr_g0_1 : f64, f64, f64, !util.ptr<f64>
    }
    %c2_i8 = arith.constant 2 : i8
    %c3_i8 = arith.constant 3 : i8
    %3 = arith.andi %c2_i8, %c3_i8 : i8
    %4 = util.call @f3(%3, %arg0, %2#3) : (i8, f64, !util.ptr<f64>) -> f64
    return %4, %2#2, %2#1, %2#0 : f64, f64, f64, f64
  }
}
