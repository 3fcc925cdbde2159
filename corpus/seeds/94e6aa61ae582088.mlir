module {
  llvm.func @callee() -> i32
  llvm.func @personality(...) -> i32
  llvm.func @invoke(%arg0: i32) -> i32 attributes {personality = @personality} {
    %0 = llvm.invoke @callee() to ^bb1(%arg0 : i32) unwind ^bb2(%arg0 : i32) : () -> i32
  ^bb1(%1: i32):  // pred: ^bb0
    llvm.return %0 : i32
  ^bb2(%2: i32):  // pred: ^bb0
    %3 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    %4 = util.call @f0(%2, %arg0) : (i32, i32) -> f16
    %5 = arith.addi %2, %0 : i32
    llvm.return %5 : i32
  }
  util.func private @e2(%arg0: i32, %arg1: i32, %arg2: i32)
  util.func private @f0(%arg0: i32, %arg1: i32) -> f16 {
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.cmpi ult, %arg1, %arg0 : i32
    %c0_i32 = arith.constant 0 : i32
    %c-2147483648 = arith.constant -2147483648 : index
    cf.cond_br %0, ^bb4(%c1_i32, %c-2147483648 : i32, index), ^bb1(%c1_i32, %c0_i32 : i32, i32)
  ^bb1(%1: i32, %2: i32):  // 2 preds: ^bb0, ^bb3
    %c7_i32 = arith.constant 7 : i32
    %3 = arith.cmpi sgt, %arg0, %2 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    cf.cond_br %3, ^bb2(%c7_i32, %c-2147483648_i32 : i32, i32), ^bb2(%c7_i32, %arg1 : i32, i32)
  ^bb2(%4: i32, %5: i32):  // 3 preds: ^bb1, ^bb1, ^bb2
    %c0_i32_0 = arith.constant 0 : i32
    %6 = arith.cmpi ne, %2, %c0_i32_0 : i32
    cf.assert %6, "a1"
    util.call @e2(%5, %arg1, %arg1) : (i32, i32, i32) -> ()
    %c0_i32_1 = arith.constant 0 : i32
    %7 = arith.cmpi ugt, %4, %c0_i32_1 : i32
    %c65_i32 = arith.constant 65 : i32
    %8 = arith.cmpi ugt, %arg1, %c65_i32 : i32
    %9 = arith.andi %7, %8 : i1
    %c-2147483648_i32_2 = arith.constant -2147483648 : i32
    %cst = arith.constant -9.997550e-02 : f16
    %c1_i32_3 = arith.constant 1 : i32
    %10 = arith.subi %4, %c1_i32_3 : i32
    cf.cond_br %9, ^bb2(%10, %c-2147483648_i32_2 : i32, i32), ^bb3(%cst : f16)
  ^bb3(%11: f16):  // pred: ^bb2
    %c0_i32_4 = arith.constant 0 : i32
    %12 = arith.cmpi ugt, %1, %c0_i32_4 : i32
    %c1_i32_5 = arith.constant 1 : i32
    %13 = arith.subi %1, %c1_i32_5 : i32
    cf.cond_br %12, ^bb1(%13, %c-2147483648_i32_2 : i32, i32), ^bb6(%11 : f16)
  ^bb4(%14: i32, %15: index):  // 2 preds: ^bb0, ^bb5
    %c0_i32_6 = arith.constant 0 : i32
    util.call @e2(%14, %c0_i32_6, %arg1) : (i32, i32, i32) -> ()
    %c0_i32_7 = arith.constant 0 : i32
    %16 = arith.cmpi ne, %14, %c0_i32_7 : i32
    %cst_8 = arith.constant 3.000000e+00 : f16
    %c1_i32_9 = arith.constant 1 : i32
    %17 = arith.subi %14, %c1_i32_9 : i32
    cf.cond_br %16, ^bb5(%17 : i32), ^bb6(%cst_8 : f16)
  ^bb5(%18: i32):  // pred: ^bb4
    %c-1_i32 = arith.constant -1 : i32
    %c128_i32 = arith.constant 128 : i32
    %c-2_i32 = arith.constant -2 : i32
    util.call @e2(%c-1_i32, %c128_i32, %c-2_i32) : (i32, i32, i32) -> ()
    %c0_i32_10 = arith.constant 0 : i32
    %19 = arith.cmpi ne, %18, %c0_i32_10 : i32
    %cst_11 = arith.constant -2.396110e-04 : f16
    %c1_i32_12 = arith.constant 1 : i32
    %c0_i32_13 = arith.constant 0 : i32
    %c3_i32 = arith.constant 3 : i32
    %c1_i32_14 = arith.constant 1 : i32
    %c3_i32_15 = arith.constant 3 : i32
    %20 = arith.andi %c1_i32_12, %c3_i32_15 : i32
    %21 = arith.ori %20, %c1_i32_14 : i32
    %22 = scf.for %arg2 = %c0_i32_13 to %c3_i32 step %21 iter_args(%arg3 = %18) -> (i32)  : i32 {
      scf.yield %arg3 : i32
    }
    %23 = arith.subi %18, %c1_i32_12 : i32
    cf.cond_br %19, ^bb4(%22, %15 : i32, index), ^bb6(%cst_11 : f16)
  ^bb6(%24: f16):  // 3 preds: ^bb3, ^bb4, ^bb5
    util.return %24 : f16
  }
}
