module {
  util.global private mutable @g0 : f32
  util.initializer {
    %true = arith.constant true
    %cst = arith.constant 0x7FC00000 : f32
    %cst_0 = arith.constant 0x7FC0 : bf16
    %cst_1 = arith.constant 0x7F800000 : f32
    cf.switch %true : i1, [
      default: ^bb10(%cst, %cst_0, %cst_1 : f32, bf16, f32),
      0: ^bb1
    ]
  ^bb1:  // pred: ^bb0
    %cst_2 = arith.constant -9.22337203E+18 : f32
    %0 = arith.bitcast %cst_2 : f32 to i32
    %1 = arith.uitofp %0 : i32 to f32
    %c0_i32 = arith.constant 0 : i32
    %2 = arith.cmpi eq, %0, %c0_i32 : i32
    cf.cond_br %2, ^bb5, ^bb2
  ^bb2:  // pred: ^bb1
    %false = arith.constant false
    cf.cond_br %false, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    %true_3 = arith.constant true
    %3 = arith.sitofp %true_3 : i1 to f32
    %cst_4 = arith.constant 5.000000e-01 : f32
    %4 = arith.minnumf %3, %cst_4 : f32
    %cst_5 = arith.constant -5.000000e-01 : f32
    %5 = arith.maxnumf %4, %cst_5 : f32
    %6 = arith.fptosi %5 : f32 to i1
    util.unreachable "not reached"
  ^bb4:  // pred: ^bb2
    util.return
  ^bb5:  // pred: ^bb1
    %c2_i32 = arith.constant 2 : i32
    %cst_6 = arith.constant 1.000000e+00 : f32
    %cst_7 = arith.constant 0x7F800000 : f32
    cf.switch %0 : i32, [
      default: ^bb7(%c2_i32, %1 : i32, f32),
      0: ^bb7(%c2_i32, %1 : i32, f32),
      1: ^bb8(%1, %cst_6, %cst_7 : f32, f32, f32),
      8: ^bb6(%c2_i32, %1 : i32, f32)
    ]
  ^bb6(%7: i32, %8: f32):  // 3 preds: ^bb5, ^bb6, ^bb7
    %c0_i32_8 = arith.constant 0 : i32
    %9 = arith.cmpi ne, %7, %c0_i32_8 : i32
    %cst_9 = arith.constant 0.000000e+00 : f32
    %c-1_i32 = arith.constant -1 : i32
    %10 = arith.addi %7, %c-1_i32 : i32
    cf.cond_br %9, ^bb6(%10, %8 : i32, f32), ^bb8(%8, %8, %cst_9 : f32, f32, f32)
  ^bb7(%11: i32, %12: f32):  // 2 preds: ^bb5, ^bb5
    %cst_10 = arith.constant 1.000000e+00 : f32
    %13 = arith.truncf %cst_10 : f32 to bf16
    %14 = arith.extf %13 : bf16 to f32
    %c0_i32_11 = arith.constant 0 : i32
    %15 = arith.cmpi sgt, %11, %c0_i32_11 : i32
    %16 = arith.andi %15, %2 : i1
    %17 = arith.addf %14, %12 : f32
    %c1_i32 = arith.constant 1 : i32
    %18 = arith.subi %11, %c1_i32 : i32
    cf.cond_br %16, ^bb6(%18, %17 : i32, f32), ^bb8(%17, %12, %17 : f32, f32, f32)
  ^bb8(%19: f32, %20: f32, %21: f32):  // 3 preds: ^bb5, ^bb6, ^bb7
    %cst_12 = arith.constant 1.000000e+00 : bf16
    cf.cond_br %2, ^bb10(%19, %cst_12, %1 : f32, bf16, f32), ^bb9(%20 : f32)
  ^bb9(%22: f32):  // pred: ^bb8
    %cst_13 = arith.constant 2.000000e+00 : f32
    %23 = arith.truncf %cst_13 to_nearest_away : f32 to bf16
    %cst_14 = arith.constant 0.000000e+00 : f32
    %cst_15 = arith.constant 1.166310e-38 : bf16
    cf.cond_br %2, ^bb10(%22, %23, %cst_14 : f32, bf16, f32), ^bb10(%20, %cst_15, %1 : f32, bf16, f32)
  ^bb10(%24: f32, %25: bf16, %26: f32):  // 4 preds: ^bb0, ^bb8, ^bb9, ^bb9
    %27 = arith.addf %26, %24 : f32
    util.global.store %27, @g0 : f32
    util.return
  }
  func.func private @f2(%arg0: f32) -> i1 {
    %0 = arith.cmpf true, %arg0, %arg0 : f32
    %true = arith.constant true
    %1 = arith.xori %0, %true : i1
    return %1 : i1
  }
  func.func @f1(%arg0: f32, %arg1: f32) -> (f32, f32, f32) {
    %g0 = util.global.load @g0 : f32
    %g0_0 = util.global.load @g0 : f32
    %0 = arith.negf %g0_0 : f32
    %true = arith.constant true
    %false = arith.constant false
    %1 = arith.andi %true, %false : i1
    %2 = arith.cmpi ugt, %1, %false : i1
    %3:2 = scf.if %2 -> (f32, f32) {
      util.scf.unreachable
      %cst = arith.constant 0x7F800000 : f32
      %cst_1 = arith.constant 5.000000e-01 : f32
      scf.yield %cst, %cst_1 : f32, f32
    } else {
      %g0_1 = util.global.load @g0 : f32
      %cst = arith.constant 0.000000e+00 : f32
      scf.yield %g0_1, %cst : f32, f32
    }
    %4 = arith.addf %3#1, %g0 : f32
    return %4, %3#0, %0 : f32, f32, f32
  }
}
