module {
  util.global private mutable @g0 = 0xFFF4000000000000 : f64
  util.func private @e2(%arg0: f64)
  util.func private @e3(%arg0: f64) -> f64 attributes {inlining_policy = #util.inline.never}
  func.func @f1(%arg0: f64, %arg1: f64) -> (f64, f64) {
    %g0 = util.global.load @g0 : f64
    %ptr_g0 = util.global.address @g0 : !util.ptr<f64>
    %0 = util.global.load.indirect %ptr_g0 : !util.ptr<f64> -> f64
    %ptr_g0_0 = util.global.address @g0 : !util.ptr<f64>
    %1 = util.global.load.indirect %ptr_g0_0 : !util.ptr<f64> -> f64
    %true = arith.constant true
    %2 = arith.select %true, %1, %0 : f64
    %g0_1 = util.global.load @g0 : f64
    %idx0 = index.constant 0
    %idx4 = index.constant 4
    %idx2 = index.constant 2
    %3:3 = scf.for %arg2 = %idx0 to %idx4 step %idx2 iter_args(%arg3 = %g0_1, %arg4 = %2, %arg5 = %g0) -> (f64, f64, f64) {
      util.call @e2(%arg5) : (f64) -> ()
      %cst_8 = arith.constant 0xFFF0000000000000 : f64
      scf.yield %arg3, %arg4, %cst_8 : f64, f64, f64
    }
    %true_2 = arith.constant true
    %true_3 = arith.constant true
    %4 = arith.addi %true_2, %true_3 : i1
    %true_4 = arith.constant true
    %cst = arith.constant 65535.999999999993 : f64
    %5:2 = scf.for unsigned %arg2 = %true_2 to %4 step %true_4 iter_args(%arg3 = %3#2, %arg4 = %cst) -> (f64, f64)  : i1 {
      %g0_8 = util.global.load @g0 : f64
      scf.yield %arg3, %g0_8 : f64, f64
    }
    %ptr_g0_5 = util.global.address @g0 : !util.ptr<f64>
    %6 = util.global.load.indirect %ptr_g0_5 : !util.ptr<f64> -> f64
    %g0_6 = util.global.load @g0 : f64
    %7 = arith.cmpf ugt, %0, %g0_6 : f64
    %cst_7 = arith.constant 1.000000e+00 : f64
    %8 = arith.cmpf true, %3#1, %cst_7 : f64
    %9 = scf.if %7 -> (f64) {
      %10 = scf.if %8 -> (f64) {
        %11 = arith.cmpf oeq, %6, %g0 : f64
        %cst_8 = arith.constant 1.000000e+00 : f64
        %12 = arith.cmpf ult, %5#1, %cst_8 : f64
        %13 = scf.if %11 -> (f64) {
          %14 = scf.if %12 -> (f64) {
            %15 = ub.poison : f64
            util.optimization_barrier
            util.call @e2(%15) : (f64) -> ()
            %16 = util.call @e3(%5#0) : (f64) -> f64
            scf.yield %16 : f64
          } else {
            scf.yield %arg1 : f64
          }
          scf.yield %14 : f64
        } else {
          scf.yield %1 : f64
        }
        scf.yield %13 : f64
      } else {
        scf.yield %arg0 : f64
      }
      scf.yield %10 : f64
    } else {
      scf.yield %arg0 : f64
    }
    return %9, %3#0 : f64, f64
  }
}
