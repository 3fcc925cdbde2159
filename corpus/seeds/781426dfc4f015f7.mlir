module {
  util.global private @g1 {inlining_policy = #util.inline.never} = -0.000000e+00 : f64
  util.global private @g2 {inlining_policy = #util.inline.never} = -0.000000e+00 : f64
  func.func private @e10(f64)
  func.func @f7(%arg0: f64, %arg1: i1) {
    return
  }
  util.global private mutable @g3 {inlining_policy = #util.inline.never} = -0.000000e+00 : f64
  func.func private @f5(%arg0: f64) {
    %cst = arith.constant 0x7FF8000000000021 : f64
    %ptr_g3 = util.global.address @g3 : !util.ptr<f64>
    util.global.store.indirect %cst, %ptr_g3 : f64 -> !util.ptr<f64>
    return
  }
  util.func private @f6(%arg0: f64) {
    %f = func.constant @f5 : (f64) -> ()
    func.call_indirect %f(%arg0) : (f64) -> ()
    util.return
  }
  func.func private @e11(f64, f64)
  func.func @f4(%arg0: f64, %arg1: i1) -> f64 {
    %g3 = util.global.load @g3 : f64
    %cst = arith.constant -0.000000e+00 : f64
    %ptr_g3 = util.global.address @g3 : !util.ptr<f64>
    util.global.store.indirect %cst, %ptr_g3 : f64 -> !util.ptr<f64>
    %g3_0 = util.global.load @g3 : f64
    scf.execute_region {
      %f = func.constant @f5 : (f64) -> ()
      func.call_indirect %f(%g3_0) : (f64) -> ()
      scf.yield
    }
    %cst_1 = arith.constant -5.000000e-01 : f64
    util.call @f6(%cst_1) : (f64) -> ()
    return %g3 : f64
  }
  func.func @f8() -> (f64, f64, f64) {
    %g1 = util.global.load immutable @g1 : f64
    %g2 = util.global.load @g2 : f64
    %g3 = util.global.load @g3 : f64
    return %g3, %g2, %g1 : f64, f64, f64
  }
  func.func @f9(%arg0: f64, %arg1: f64, %arg2: f64) -> (f64, f64, f64, f64) attributes {no_inline} {
    %true = arith.constant true
    call @f7(%arg2, %true) : (f64, i1) -> ()
    call @e10(%arg0) : (f64) -> ()
    %0 = arith.cmpf ord, %arg1, %arg0 : f64
    %1 = scf.if %0 -> (f64) {
      %true_8 = arith.constant true
      %14 = func.call @f4(%arg1, %true_8) : (f64, i1) -> f64
      scf.yield %14 : f64
    } else {
      %14 = arith.negf %arg1 fastmath<reassoc,nsz> : f64
      %15 = arith.addf %14, %arg1 fastmath<nsz> : f64
      scf.yield %15 : f64
    }
    call @e11(%1, %1) {no_inline} : (f64, f64) -> ()
    %2 = arith.minimumf %arg1, %arg0 fastmath<nnan> : f64
    %true_0 = arith.constant true
    call @f7(%arg2, %true_0) : (f64, i1) -> ()
    %3 = arith.truncf %2 to_nearest_even fastmath<reassoc,nsz> : f64 to f16
    %4 = arith.extf %3 : f16 to f64
    %cst = arith.constant 0.000000e+00 : f64
    %cst_1 = arith.constant 0.000000e+00 : f64
    %5 = arith.cmpf oeq, %cst, %cst_1 : f64
    %6 = arith.uitofp %5 : i1 to f64
    %cst_2 = arith.constant 0.000000e+00 : f64
    %cst_3 = arith.constant -0.000000e+00 : f64
    %7 = arith.cmpf oge, %cst_2, %cst_3 : f64
    %8 = arith.uitofp %7 : i1 to f64
    %cst_4 = arith.constant 0.000000e+00 : f64
    %cst_5 = arith.constant 0.000000e+00 : f64
    %9 = arith.cmpf oge, %cst_4, %cst_5 : f64
    %10 = arith.uitofp %9 : i1 to f64
    %cst_6 = arith.constant 0.000000e+00 : f64
    %cst_7 = arith.constant -1.000000e+00 : f64
    %11 = arith.cmpf one, %cst_6, %cst_7 : f64
    %12 = arith.uitofp %11 : i1 to f64
    %13 = arith.addf %6, %4 : f64
    return %12, %10, %8, %13 : f64, f64, f64, f64
  }
}
