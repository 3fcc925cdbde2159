module {
  util.global private @mode = 2 : i32
  util.global private mutable @trace = 0 : i32
  util.func public @blocks(%arg0: i32, %arg1: i1) -> i32 {
    %mode = util.global.load @mode : i32
    %true = arith.constant true
    %cst = arith.constant 1.17549435E-38 : f32
    %0 = arith.truncf %cst downward : f32 to bf16
    %cst_0 = arith.constant -2.000000e+00 : bf16
    %1 = arith.extf %cst_0 : bf16 to f32
    %cst_1 = arith.constant -3.000000e+00 : bf16
    %cst_2 = arith.constant 1.175490e-38 : bf16
    %2 = arith.cmpf one, %cst_1, %cst_2 fastmath<nnan,ninf> : bf16
    cf.switch %mode : i32, [
      default: ^bb1,
      1: ^bb1,
      2: ^bb2(%2 : i1)
    ]
  ^bb1:  // 3 preds: ^bb0, ^bb0, ^bb1
    util.global.store %arg0, @trace : i32
    %c7_i64 = arith.constant 7 : i64
    %c2_i32 = arith.constant 2 : i32
    %3 = arith.andi %mode, %c2_i32 : i32
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    %c-2147483647_i32 = arith.constant -2147483647 : i32
    %c7_i64_3 = arith.constant 7 : i64
    %4:12 = scf.while (%arg2 = %3, %arg3 = %2, %arg4 = %c7_i64, %arg5 = %c9223372036854775807_i64, %arg6 = %c-2147483647_i32, %arg7 = %arg0, %arg8 = %c7_i64_3) : (i32, i1, i64, i64, i32, i32, i64) -> (i32, i1, i64, i64, i32, i64, i32, i1, i64, i32, i32, i64) {
      %c1_i32 = arith.constant 1 : i32
      %c0_i32 = arith.constant 0 : i32
      %7 = arith.maxui %c1_i32, %c0_i32 : i32
      %c7_i32 = arith.constant 7 : i32
      %c-3_i32 = arith.constant -3 : i32
      %8:7 = scf.while (%arg9 = %c7_i32, %arg10 = %arg2, %arg11 = %7, %arg12 = %c-3_i32, %arg13 = %arg4, %arg14 = %arg4) : (i32, i32, i32, i32, i64, i64) -> (i32, i32, i32, i64, i32, i64, i64) {
        %c0_i32_5 = arith.constant 0 : i32
        %12 = arith.cmpi sgt, %arg9, %c0_i32_5 : i32
        %c2717687569558023401_i64 = arith.constant 2717687569558023401 : i64
        scf.condition(%12) %arg9, %arg11, %arg10, %c2717687569558023401_i64, %arg12, %arg13, %arg14 : i32, i32, i32, i64, i32, i64, i64
      } do {
      ^bb0(%arg9: i32, %arg10: i32, %arg11: i32, %arg12: i64, %arg13: i32, %arg14: i64, %arg15: i64):
        %false = arith.constant false
        %12:4 = scf.if %false -> (i64, i32, i32, i32) {
          %14 = arith.index_cast %arg4 : i64 to index
          %15 = arith.index_castui %14 : index to i64
          %c1_i32_6 = arith.constant 1 : i32
          scf.yield %15, %arg9, %arg10, %c1_i32_6 : i64, i32, i32, i32
        } else {
          %low, %high = arith.mului_extended %arg11, %arg11 : i32
          %c32_i32 = arith.constant 32 : i32
          %c-3_i32_6 = arith.constant -3 : i32
          %14 = arith.muli %c32_i32, %c-3_i32_6 : i32
          scf.yield %arg4, %14, %high, %low : i64, i32, i32, i32
        }
        %c1_i32_5 = arith.constant 1 : i32
        %13 = arith.divui %arg9, %c1_i32_5 : i32
        scf.yield %13, %12#3, %12#2, %12#1, %12#0, %arg12 : i32, i32, i32, i32, i64, i64
      }
      %c0_i32_4 = arith.constant 0 : i32
      %9 = arith.cmpi sgt, %arg2, %c0_i32_4 : i32
      %10 = scf.if %9 -> (i64) {
        %c0_i64 = arith.constant 0 : i64
        %12 = arith.cmpi sle, %8#5, %c0_i64 : i64
        %13 = scf.if %12 -> (i64) {
          scf.yield %8#5 : i64
        } else {
          %14 = arith.floordivsi %8#5, %8#5 : i64
          scf.yield %14 : i64
        }
        scf.yield %13 : i64
      } else {
        %c33554433_i64 = arith.constant 33554433 : i64
        scf.yield %c33554433_i64 : i64
      }
      %11 = arith.xori %8#4, %8#1 : i32
      scf.condition(%9) %arg2, %arg3, %10, %8#6, %11, %8#3, %8#2, %9, %arg5, %arg6, %arg7, %arg8 : i32, i1, i64, i64, i32, i64, i32, i1, i64, i32, i32, i64
    } do {
    ^bb0(%arg2: i32, %arg3: i1, %arg4: i64, %arg5: i64, %arg6: i32, %arg7: i64, %arg8: i32, %arg9: i1, %arg10: i64, %arg11: i32, %arg12: i32, %arg13: i64):
      %c0_i64 = arith.constant 0 : i64
      %7 = arith.shrui %arg7, %c0_i64 : i64
      %8 = arith.addi %arg9, %arg3 : i1
      %c1_i32 = arith.constant 1 : i32
      %9 = arith.subi %arg2, %c1_i32 : i32
      scf.yield %9, %8, %arg4, %7, %arg8, %arg6, %arg5 : i32, i1, i64, i64, i32, i32, i64
    }
    cf.cond_br %4#1, ^bb1, ^bb2(%4#7 : i1)
  ^bb2(%5: i1):  // 2 preds: ^bb0, ^bb1
    cf.assert %5, "never"
    cf.cond_br %5, ^bb4(%arg0 : i32), ^bb3
  ^bb3:  // pred: ^bb2
    %trace = util.global.load @trace : i32
    cf.br ^bb4(%trace : i32)
  ^bb4(%6: i32):  // 2 preds: ^bb2, ^bb3
    util.return %6 : i32
  }
}
