#extern = #ml_program.extern : i8
module {
  ml_program.global private mutable @g0(#extern) : i8
  util.func public @f1(%arg0: i8, %arg1: i1) -> (i32, i8, i8, i8, i8, i8) {
    %g0 = ml_program.global_load @g0 : i8
    %c127_i8 = arith.constant 127 : i8
    %0 = arith.select %arg1, %g0, %c127_i8 : i8
    %c43_i8 = arith.constant 43 : i8
    %1 = arith.cmpi ult, %arg0, %c43_i8 : i8
    %2:6 = scf.if %1 -> (i8, i8, i8, i8, i8, i32) {
      %c5_i8 = arith.constant 5 : i8
      %c2_i8 = arith.constant 2 : i8
      %c3_i8 = arith.constant 3 : i8
      %4 = arith.floordivsi %c2_i8, %c3_i8 : i8
      %c126_i8 = arith.constant 126 : i8
      %c-128_i8 = arith.constant -128 : i8
      %c0_i8 = arith.constant 0 : i8
      %5 = arith.cmpi ne, %c-128_i8, %c0_i8 : i8
      %idx2 = index.constant 2
      %idx0 = index.constant 0
      %6 = arith.select %5, %idx2, %idx0 : index
      %idx0_0 = index.constant 0
      %idx1 = index.constant 1
      %c0_i8_1 = arith.constant 0 : i8
      %c0_i8_2 = arith.constant 0 : i8
      %c42_i8 = arith.constant 42 : i8
      %c8_i8 = arith.constant 8 : i8
      %7:4 = scf.for %arg2 = %idx0_0 to %6 step %idx1 iter_args(%arg3 = %c0_i8_1, %arg4 = %c0_i8_2, %arg5 = %c42_i8, %arg6 = %c8_i8) -> (i8, i8, i8, i8) {
        %41 = arith.floordivsi %c126_i8, %c-128_i8 : i8
        scf.yield %41, %arg4, %arg5, %arg3 : i8, i8, i8, i8
      }
      %c126_i8_3 = arith.constant 126 : i8
      %c0_i8_4 = arith.constant 0 : i8
      %c0_i8_5 = arith.constant 0 : i8
      %8 = arith.cmpi sle, %c0_i8_4, %c0_i8_5 : i8
      %9:2 = scf.if %8 -> (i8, i8) {
        %c2_i8_22 = arith.constant 2 : i8
        %c16_i8 = arith.constant 16 : i8
        scf.yield %c2_i8_22, %c16_i8 : i8, i8
      } else {
        %41 = arith.floordivsi %c126_i8_3, %c0_i8_4 : i8
        %c-2_i8_22 = arith.constant -2 : i8
        scf.yield %41, %c-2_i8_22 : i8, i8
      }
      %c-128_i8_6 = arith.constant -128 : i8
      %c-2_i8 = arith.constant -2 : i8
      %10 = arith.floordivsi %c-128_i8_6, %c-2_i8 : i8
      %c2_i8_7 = arith.constant 2 : i8
      %11 = arith.floordivsi %10, %c2_i8_7 : i8
      %c127_i8_8 = arith.constant 127 : i8
      %c-128_i8_9 = arith.constant -128 : i8
      %c0_i8_10 = arith.constant 0 : i8
      %12 = arith.cmpi eq, %c-128_i8_9, %c0_i8_10 : i8
      %13 = scf.if %12 -> (i8) {
        %c-128_i8_22 = arith.constant -128 : i8
        scf.yield %c-128_i8_22 : i8
      } else {
        %41 = arith.divui %c127_i8_8, %c-128_i8_9 : i8
        scf.yield %41 : i8
      }
      %c-2_i8_11 = arith.constant -2 : i8
      %c-3_i8 = arith.constant -3 : i8
      %14 = arith.divui %c-2_i8_11, %c-3_i8 : i8
      %c-127_i8 = arith.constant -127 : i8
      %c127_i8_12 = arith.constant 127 : i8
      %c0_i8_13 = arith.constant 0 : i8
      %15 = arith.cmpi ne, %c127_i8_12, %c0_i8_13 : i8
      %16 = scf.if %15 -> (i8) {
        %41 = arith.divui %c-127_i8, %c127_i8_12 exact : i8
        scf.yield %41 : i8
      } else {
        %c-2_i8_22 = arith.constant -2 : i8
        scf.yield %c-2_i8_22 : i8
      }
      %c126_i8_14 = arith.constant 126 : i8
      %c-128_i8_15 = arith.constant -128 : i8
      %c0_i8_16 = arith.constant 0 : i8
      %17 = arith.cmpi ne, %c-128_i8_15, %c0_i8_16 : i8
      %18 = scf.if %17 -> (i8) {
        %41 = arith.divui %c126_i8_14, %c-128_i8_15 : i8
        scf.yield %41 : i8
      } else {
        %c0_i8_22 = arith.constant 0 : i8
        scf.yield %c0_i8_22 : i8
      }
      %c127_i8_17 = arith.constant 127 : i8
      %c127_i8_18 = arith.constant 127 : i8
      %c0_i8_19 = arith.constant 0 : i8
      %19 = arith.cmpi ne, %c127_i8_18, %c0_i8_19 : i8
      %20:2 = scf.if %19 -> (i8, i8) {
        %41 = arith.divui %c127_i8_17, %c127_i8_18 : i8
        scf.yield %41, %41 : i8, i8
      } else {
        %c2_i8_22 = arith.constant 2 : i8
        %c16_i8 = arith.constant 16 : i8
        scf.yield %c2_i8_22, %c16_i8 : i8, i8
      }
      %21 = arith.cmpi ugt, %20#0, %18 : i8
      %22 = arith.extui %21 : i1 to i8
      %23 = arith.extui %22 : i8 to i32
      %c0_i8_20 = arith.constant 0 : i8
      %24 = arith.cmpi sge, %14, %c0_i8_20 : i8
      %false = arith.constant false
      %25 = arith.select %24, %21, %false : i1
      %c65536_i32 = arith.constant 65536 : i32
      %26 = arith.select %25, %23, %c65536_i32 : i32
      %27 = arith.extui %7#3 : i8 to i16
      %28 = arith.extui %20#1 : i8 to i16
      %29 = arith.muli %27, %28 : i16
      %30 = arith.trunci %29 : i16 to i8
      %c7_i8 = arith.constant 7 : i8
      %31 = arith.andi %9#1, %c7_i8 : i8
      %32 = arith.shli %30, %31 : i8
      %c2_i8_21 = arith.constant 2 : i8
      %33 = arith.shli %20#0, %c2_i8_21 overflow<nuw> : i8
      %34 = arith.muli %20#0, %7#3 overflow<nsw> : i8
      %35 = arith.xori %4, %11 : i8
      %36 = arith.xori %35, %13 : i8
      %37 = arith.xori %7#1, %16 : i8
      %38 = arith.addi %37, %32 : i8
      %39 = arith.addi %38, %33 : i8
      %40 = arith.xori %39, %34 : i8
      scf.yield %36, %7#2, %40, %7#0, %9#0, %26 : i8, i8, i8, i8, i8, i32
    } else {
      %c7_i8 = arith.constant 7 : i8
      %4 = index.castu %c7_i8 : i8 to index
      %5 = index.casts %4 : index to i8
      %false = arith.constant false
      %true = arith.constant true
      %false_0 = arith.constant false
      %6 = arith.cmpi eq, %false, %false_0 : i1
      %7 = scf.if %6 -> (i1) {
        scf.yield %false : i1
      } else {
        %28 = arith.divui %true, %false : i1
        scf.yield %28 : i1
      }
      %false_1 = arith.constant false
      %false_2 = arith.constant false
      %8 = arith.cmpi ne, %false, %false_2 : i1
      %9:2 = scf.if %8 -> (i8, i1) {
        %28 = arith.divui %false_1, %false exact : i1
        %c-128_i8_9 = arith.constant -128 : i8
        scf.yield %c-128_i8_9, %28 : i8, i1
      } else {
        %c0_i8_9 = arith.constant 0 : i8
        scf.yield %c0_i8_9, %false : i8, i1
      }
      %false_3 = arith.constant false
      %10 = arith.cmpi ne, %false, %false_3 : i1
      %11 = scf.if %10 -> (i1) {
        %28 = arith.divui %false, %false : i1
        scf.yield %28 : i1
      } else {
        %false_9 = arith.constant false
        scf.yield %false_9 : i1
      }
      %12 = arith.index_castui %9#0 : i8 to index
      %13 = arith.index_castui %12 : index to i8
      %true_4 = arith.constant true
      %14 = arith.extsi %true_4 : i1 to i8
      %c3_i8 = arith.constant 3 : i8
      %15 = arith.select %11, %9#0, %c3_i8 : i8
      %c127_i8_5 = arith.constant 127 : i8
      %c-8_i8 = arith.constant -8 : i8
      %c0_i8 = arith.constant 0 : i8
      %16 = arith.cmpi ne, %c-8_i8, %c0_i8 : i8
      %17 = scf.if %16 -> (i8) {
        %28 = arith.remui %c127_i8_5, %c-8_i8 : i8
        scf.yield %28 : i8
      } else {
        %c2_i8 = arith.constant 2 : i8
        scf.yield %c2_i8 : i8
      }
      %c8_i8 = arith.constant 8 : i8
      %c-128_i8 = arith.constant -128 : i8
      %c0_i8_6 = arith.constant 0 : i8
      %18 = arith.cmpi ne, %c-128_i8, %c0_i8_6 : i8
      %19 = scf.if %18 -> (i8) {
        %28 = arith.remui %c8_i8, %c-128_i8 : i8
        scf.yield %28 : i8
      } else {
        %c-127_i8 = arith.constant -127 : i8
        scf.yield %c-127_i8 : i8
      }
      %c3_i8_7 = arith.constant 3 : i8
      %c-1_i8 = arith.constant -1 : i8
      %c0_i8_8 = arith.constant 0 : i8
      %20 = arith.cmpi eq, %c-1_i8, %c0_i8_8 : i8
      %21:6 = scf.if %20 -> (i8, index, i8, i8, i8, i8) {
        %c127_i8_9 = arith.constant 127 : i8
        %idx-9223372036854775808 = index.constant -9223372036854775808
        %c4_i8 = arith.constant 4 : i8
        %c-2_i8 = arith.constant -2 : i8
        %c3_i8_10 = arith.constant 3 : i8
        %c127_i8_11 = arith.constant 127 : i8
        scf.yield %c127_i8_9, %idx-9223372036854775808, %c4_i8, %c-2_i8, %c3_i8_10, %c127_i8_11 : i8, index, i8, i8, i8, i8
      } else {
        %28 = arith.remui %c3_i8_7, %c-1_i8 : i8
        %c0_i8_9 = arith.constant 0 : i8
        %c-7_i8 = arith.constant -7 : i8
        %29 = arith.addi %c0_i8_9, %c-7_i8 : i8
        %30 = arith.shli %29, %c0_i8_9 : i8
        %false_10 = arith.constant false
        %31 = arith.extui %false_10 : i1 to i8
        %32 = index.castu %31 : i8 to index
        %true_11 = arith.constant true
        %false_12 = arith.constant false
        %33 = arith.extui %false_12 : i1 to i8
        %34 = arith.select %true_11, %31, %33 : i8
        %c127_i8_13 = arith.constant 127 : i8
        %sum, %overflow = arith.addui_extended %c0_i8_9, %c127_i8_13 : i8, i1
        %true_14 = arith.constant true
        %35 = arith.select %overflow, %overflow, %true_14 : i1
        %c-1_i8_15 = arith.constant -1 : i8
        %c4_i8 = arith.constant 4 : i8
        %36 = arith.select %35, %c4_i8, %c-1_i8_15 : i8
        scf.yield %30, %32, %34, %sum, %36, %28 : i8, index, i8, i8, i8, i8
      }
      %22 = arith.addi %5, %19 : i8
      %23 = arith.addi %22, %21#5 : i8
      %24 = arith.addi %23, %21#4 : i8
      %25 = arith.xori %24, %21#3 : i8
      %26 = arith.addi %25, %21#2 : i8
      %27 = arith.addi %15, %21#0 : i8
      %c2_i32 = arith.constant 2 : i32
      scf.yield %26, %13, %27, %14, %17, %c2_i32 : i8, i8, i8, i8, i8, i32
    }
    %3 = arith.addi %2#4, %0 : i8
    util.return %2#5, %3, %2#3, %2#2, %2#1, %2#0 : i32, i8, i8, i8, i8, i8
  }
}
