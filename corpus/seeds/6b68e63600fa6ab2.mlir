module {
  util.global private mutable @g0 = 0xFFF4000000000000 : f64
  util.func private @e2() -> f64
  util.func private @e3(%arg0: f64, %arg1: index, %arg2: f64) -> f64
  func.func @f1(%arg0: f64, %arg1: f64) -> (f64, f64, f64, f64, f64, f64) {
    %g0 = util.global.load @g0 : f64
    %ptr_g0 = util.global.address @g0 : !util.ptr<f64>
    %0 = util.global.load.indirect %ptr_g0 : !util.ptr<f64> -> f64
    %ptr_g0_0 = util.global.address @g0 : !util.ptr<f64>
    %1 = util.global.load.indirect %ptr_g0_0 : !util.ptr<f64> -> f64
    scf.execute_region {
      scf.yield
    }
    %idx0 = index.constant 0
    %idx3 = index.constant 3
    %idx3_1 = index.constant 3
    %idx1 = index.constant 1
    %2 = index.mins %idx1, %idx3
    %idx2 = index.constant 2
    %3 = index.maxs %idx2, %idx0
    %cst = arith.constant -1.000000e+00 : f64
    %4:4 = scf.for %arg2 = %3 to %2 step %idx3_1 iter_args(%arg3 = %1, %arg4 = %cst, %arg5 = %0, %arg6 = %1) -> (f64, f64, f64, f64) {
      %10 = ub.poison : f64
      %g0_6 = util.global.load @g0 : f64
      %g0_7 = util.global.load @g0 : f64
      scf.yield %10, %g0_7, %g0_6, %arg3 : f64, f64, f64, f64
    }
    %5:2 = util.optimization_barrier %4#3, %4#2 : f64, f64
    %idx0_2 = index.constant 0
    %idx0_3 = index.constant 0
    %idx9223372036854775807 = index.constant 9223372036854775807
    scf.for unsigned %arg2 = %idx0_2 to %idx0_3 step %idx9223372036854775807 {
    }
    %idx0_4 = index.constant 0
    %idx17 = index.constant 17
    %idx8 = index.constant 8
    %idx-2305843009213693953 = index.constant -2305843009213693953
    %6 = index.minu %idx-2305843009213693953, %idx17
    %7 = scf.for unsigned %arg2 = %idx0_4 to %6 step %idx8 iter_args(%arg3 = %4#0) -> (f64) {
      scf.yield %arg3 : f64
    }
    %8 = util.call @e2() : () -> f64
    %idx9223372036854775805 = index.constant 9223372036854775805
    %idx10 = index.constant 10
    %idx2_5 = index.constant 2
    %9:2 = scf.for %arg2 = %idx9223372036854775805 to %idx10 step %idx2_5 iter_args(%arg3 = %1, %arg4 = %5#1) -> (f64, f64) {
      util.optimization_barrier
      %10 = util.call @e3(%arg3, %arg2, %8) : (f64, index, f64) -> f64
      %cst_6 = arith.constant 1.000000e-01 : f64
      scf.yield %cst_6, %10 : f64, f64
    }
    return %9#1, %9#0, %7, %5#0, %4#1, %g0 : f64, f64, f64, f64, f64, f64
  }
}
