module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout() -> (i64, i8) {
    %c127_i8 = arith.constant 127 : i8
    %c43_i8 = arith.constant 43 : i8
    %0 = arith.cmpi ult, %c127_i8, %c43_i8 : i8
    %1:6 = scf.if %0 -> (i64, i1, i1, i1, i8, i8) {
      %c5_i8 = arith.constant 5 : i8
      %c127_i8_1 = arith.constant 127 : i8
      %c-1_i8 = arith.constant -1 : i8
      %c1_i8 = arith.constant 1 : i8
      %5 = arith.maxsi %c-1_i8, %c1_i8 : i8
      %6 = arith.floordivsi %c127_i8_1, %5 : i8
      %c-2_i8 = arith.constant -2 : i8
      %c-1_i8_2 = arith.constant -1 : i8
      %c0_i8 = arith.constant 0 : i8
      %7 = arith.cmpi ne, %c-1_i8_2, %c0_i8 : i8
      %8 = scf.if %7 -> (i8) {
        %37 = arith.floordivsi %c-2_i8, %c-1_i8_2 : i8
        scf.yield %37 : i8
      } else {
        %c-128_i8_22 = arith.constant -128 : i8
        scf.yield %c-128_i8_22 : i8
      }
      %c-128_i8 = arith.constant -128 : i8
      %c1_i8_3 = arith.constant 1 : i8
      %c0_i8_4 = arith.constant 0 : i8
      %9 = arith.cmpi ne, %c1_i8_3, %c0_i8_4 : i8
      %10 = scf.if %9 -> (i8) {
        %37 = arith.floordivsi %c-128_i8, %c1_i8_3 : i8
        scf.yield %37 : i8
      } else {
        %c-128_i8_22 = arith.constant -128 : i8
        scf.yield %c-128_i8_22 : i8
      }
      %c-128_i8_5 = arith.constant -128 : i8
      %c-127_i8 = arith.constant -127 : i8
      %c0_i8_6 = arith.constant 0 : i8
      %11 = arith.cmpi sgt, %c-127_i8, %c0_i8_6 : i8
      %12:4 = scf.if %11 -> (i64, i8, i8, i8) {
        %37 = arith.floordivsi %c-128_i8_5, %c-127_i8 : i8
        %c4_i8 = arith.constant 4 : i8
        %c4_i64 = arith.constant 4 : i64
        scf.yield %c4_i64, %c4_i8, %37, %37 : i64, i8, i8, i8
      } else {
        %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
        %c0_i8_22 = arith.constant 0 : i8
        %c-128_i8_23 = arith.constant -128 : i8
        %c4_i8 = arith.constant 4 : i8
        scf.yield %c-9223372036854775808_i64, %c0_i8_22, %c-128_i8_23, %c4_i8 : i64, i8, i8, i8
      }
      %13 = arith.minui %12#1, %12#2 : i8
      %cst = arith.constant dense<0.000000e+00> : tensor<2x1x3xf32>
      %padded = tensor.pad %cst low[2, 0, 0] high[2, 0, 0] {
      ^bb0(%arg0: index, %arg1: index, %arg2: index):
        %37 = arith.index_cast %arg1 : index to i32
        %38 = arith.sitofp %37 : i32 to f32
        %cst_22 = arith.constant -0.000000e+00 : f32
        %39 = math.round %cst_22 : f32
        %40 = arith.addf %39, %38 : f32
        tensor.yield %40 : f32
      } : tensor<2x1x3xf32> to tensor<6x1x3xf32>
      %c0_i8_7 = arith.constant 0 : i8
      %14 = arith.cmpi sgt, %13, %c0_i8_7 : i8
      %15 = scf.if %14 -> (i8) {
        %37 = arith.ceildivsi %10, %13 : i8
        scf.yield %37 : i8
      } else {
        scf.yield %12#3 : i8
      }
      %sum, %overflow = arith.addui_extended %15, %8 : i8, i1
      %c-128_i8_8 = arith.constant -128 : i8
      %c127_i8_9 = arith.constant 127 : i8
      %c8_i8 = arith.constant 8 : i8
      %16 = arith.cmpi ult, %c127_i8_9, %c8_i8 : i8
      %17 = arith.shrui %c-128_i8_8, %c127_i8_9 : i8
      %c0_i8_10 = arith.constant 0 : i8
      %18 = arith.cmpi sgt, %17, %c0_i8_10 : i8
      %true = arith.constant true
      %19 = arith.select %16, %18, %true : i1
      %c10_i8 = arith.constant 10 : i8
      %c-127_i8_11 = arith.constant -127 : i8
      %c8_i8_12 = arith.constant 8 : i8
      %20 = arith.cmpi ult, %c-127_i8_11, %c8_i8_12 : i8
      %21 = arith.shrsi %c10_i8, %c-127_i8_11 : i8
      %c0_i8_13 = arith.constant 0 : i8
      %22 = arith.cmpi sgt, %21, %c0_i8_13 : i8
      %true_14 = arith.constant true
      %true_15 = arith.constant true
      %23 = arith.xori %20, %true_15 : i1
      %24 = arith.select %23, %true_14, %22 : i1
      %c1_i8_16 = arith.constant 1 : i8
      %c16_i8 = arith.constant 16 : i8
      %c8_i8_17 = arith.constant 8 : i8
      %25 = arith.cmpi ult, %c16_i8, %c8_i8_17 : i8
      %26 = arith.shrsi %c1_i8_16, %c16_i8 : i8
      %c0_i8_18 = arith.constant 0 : i8
      %27 = arith.cmpi uge, %26, %c0_i8_18 : i8
      %true_19 = arith.constant true
      %28 = arith.select %25, %27, %true_19 : i1
      %sum_20, %overflow_21 = arith.addui_extended %sum, %8 : i8, i1
      %c7_i8 = arith.constant 7 : i8
      %29 = arith.minui %sum_20, %c7_i8 : i8
      %30 = arith.shli %8, %29 : i8
      %31 = arith.trunci %30 : i8 to i1
      %32 = arith.extui %31 : i1 to i8
      %33 = arith.cmpi uge, %32, %6 : i8
      %34 = arith.select %33, %6, %32 : i8
      %35 = arith.addi %overflow, %28 : i1
      %36 = arith.xori %35, %overflow_21 : i1
      scf.yield %12#0, %36, %19, %24, %34, %c127_i8 : i64, i1, i1, i1, i8, i8
    } else {
      %c-128_i8 = arith.constant -128 : i8
      %c1_i8 = arith.constant 1 : i8
      %sum, %overflow = arith.addui_extended %c-128_i8, %c1_i8 : i8, i1
      %c1_i8_1 = arith.constant 1 : i8
      %5 = arith.shli %c-128_i8, %c1_i8_1 overflow<nsw> : i8
      %6 = arith.cmpi sle, %sum, %c-128_i8 : i8
      %7 = arith.select %6, %5, %sum : i8
      %c1_i64 = arith.constant 1 : i64
      %true = arith.constant true
      scf.yield %c1_i64, %overflow, %true, %0, %c127_i8, %7 : i64, i1, i1, i1, i8, i8
    }
    %c127_i8_0 = arith.constant 127 : i8
    %2 = arith.select %1#1, %1#4, %c127_i8_0 : i8
    %3 = arith.xori %1#5, %2 : i8
    %c4294967301 = arith.constant 4294967301 : index
    %4 = arith.index_cast %c4294967301 : index to i64
    return %4, %3 : i64, i8
  }
}
