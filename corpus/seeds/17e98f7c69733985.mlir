module {
  util.global public @g0 {inlining_policy = #util.inline.never} = 0xFFA00000 : f32
  util.global public @g1 : f32
  func.func @f6(%arg0: f32, %arg1: f32, %arg2: i1) -> (f32, f16, f32, f32, i32, f32) {
    cf.cond_br %arg2, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %g1 = util.global.load immutable @g1 : f32
    %cst = arith.constant 3.40282347E+38 : f32
    %0 = arith.addf %g1, %cst : f32
    %cst_0 = arith.constant -4.55454543E-33 : f32
    %cst_1 = arith.constant -3.40282347E+38 : f32
    %1 = arith.divf %cst_0, %cst_1 fastmath<nnan> : f32
    %cst_2 = arith.constant 0.000000e+00 : f32
    %2 = arith.divf %1, %cst_2 fastmath<nnan,ninf> : f32
    cf.br ^bb3(%0, %2 : f32, f32)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%arg1, %arg0 : f32, f32)
  ^bb3(%3: f32, %4: f32):  // 2 preds: ^bb1, ^bb2
    %g0 = util.global.load @g0 : f32
    %g1_3 = util.global.load @g1 : f32
    %5 = arith.addf %g0, %g0 : f32
    %c33_i32 = arith.constant 33 : i32
    %c0_i32 = arith.constant 0 : i32
    %6 = arith.cmpi sgt, %c33_i32, %c0_i32 : i32
    %cst_4 = arith.constant 0xFFA00000 : f32
    %7 = arith.cmpf ult, %3, %cst_4 : f32
    %8 = arith.andi %6, %7 : i1
    %9:2 = scf.if %8 -> (i32, f32) {
      %c32_i32 = arith.constant 32 : i32
      %18 = arith.divsi %c32_i32, %c33_i32 : i32
      scf.yield %18, %5 : i32, f32
    } else {
      %c2147483647_i32 = arith.constant 2147483647 : i32
      scf.yield %c2147483647_i32, %3 : i32, f32
    }
    %ptr_g0 = util.global.address immutable @g0 : !util.ptr<f32>
    %10 = util.global.load.indirect immutable %ptr_g0 : !util.ptr<f32> -> f32
    %g0_5 = util.global.load immutable @g0 : f32
    %11 = arith.addf %10, %10 : f32
    %cst_6 = arith.constant 5.000000e-01 : f32
    %12 = arith.truncf %cst_6 : f32 to f16
    %13 = arith.extf %12 fastmath<nnan,ninf,nsz> : f16 to f32
    %14 = arith.truncf %11 to_nearest_even : f32 to f16
    %15 = arith.truncf %11 : f32 to f16
    %16 = arith.extf %15 : f16 to f32
    %17 = arith.addf %13, %5 : f32
    return %17, %14, %16, %9#1, %9#0, %4 : f32, f16, f32, f32, i32, f32
  }
  util.initializer {
    %0 = util.unfoldable_constant -1.500000e+00 : f32
    util.global.store %0, @g1 : f32
    util.return
  }
  util.global private mutable @g2 : f32
  func.func private @f3() -> (f32, f16) {
    %g2 = util.global.load @g2 : f32
    %g1 = util.global.load @g1 : f32
    %0 = arith.addf %g2, %g1 : f32
    %1 = arith.truncf %0 : f32 to f16
    %2 = arith.truncf %0 : f32 to f16
    %3 = arith.extf %2 : f16 to f32
    %cst = arith.constant 0x7FA00000 : f32
    %4 = arith.addf %0, %cst : f32
    %5 = arith.addf %3, %4 : f32
    %6 = arith.addf %0, %5 : f32
    return %6, %1 : f32, f16
  }
  util.global public @g4 : f16
  util.global public @g5 : f32
  util.initializer {
    %0:2 = func.call @f3() : () -> (f32, f16)
    %1 = util.unfoldable_constant 0.000000e+00 : f32
    util.global.store %1, @g2 : f32
    util.global.store %0#1, @g4 : f16
    util.global.store %0#0, @g5 : f32
    util.return
  }
}
