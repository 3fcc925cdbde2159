#extern = #ml_program.extern : i8
module {
  ml_program.global private mutable @g0(#extern) : i8
  util.func public @f1(%arg0: i8, %arg1: i1) -> (i8, index, i8, i8, i32, i8) {
    %g0 = ml_program.global_load @g0 : i8
    %c64_i8 = arith.constant 64 : i8
    %0 = arith.select %arg1, %g0, %c64_i8 : i8
    %c2_i8 = arith.constant 2 : i8
    %1 = arith.cmpi sge, %arg0, %c2_i8 : i8
    %2:6 = scf.if %1 -> (i8, i32, i8, i8, index, i8) {
      %c7_i8 = arith.constant 7 : i8
      %c-1_i8 = arith.constant -1 : i8
      %low, %high = arith.mulsi_extended %c7_i8, %c-1_i8 : i8
      %3 = arith.cmpi slt, %high, %c7_i8 : i8
      %4 = arith.extui %3 : i1 to i8
      %c0_i8 = arith.constant 0 : i8
      %5 = arith.cmpi sgt, %low, %c0_i8 : i8
      %6:2 = scf.if %5 -> (i8, i8) {
        %11 = arith.ceildivsi %4, %low : i8
        scf.yield %11, %low : i8, i8
      } else {
        %c1_i8 = arith.constant 1 : i8
        scf.yield %c7_i8, %c1_i8 : i8, i8
      }
      %7 = arith.trunci %6#1 : i8 to i1
      %8 = arith.extsi %7 : i1 to i8
      %9 = arith.index_castui %8 : i8 to index
      %10 = arith.index_castui %9 : index to i32
      %idx0 = index.constant 0
      scf.yield %6#0, %10, %0, %g0, %idx0, %6#0 : i8, i32, i8, i8, index, i8
    } else {
      %c127_i8 = arith.constant 127 : i8
      %c8_i8 = arith.constant 8 : i8
      %3 = arith.cmpi ult, %c127_i8, %c8_i8 : i8
      %4 = arith.shli %c127_i8, %c127_i8 : i8
      %true = arith.constant true
      %5 = arith.xori %3, %true : i1
      %6 = arith.select %5, %c127_i8, %4 : i8
      %true_0 = arith.constant true
      %c-128_i8 = arith.constant -128 : i8
      %c0_i8 = arith.constant 0 : i8
      %7 = arith.select %true_0, %c-128_i8, %c0_i8 : i8
      %8 = arith.extsi %7 : i8 to i9
      %9 = arith.extsi %7 : i8 to i9
      %10 = arith.minui %8, %9 : i9
      %c7_i9 = arith.constant 7 : i9
      %11 = arith.shrsi %10, %c7_i9 : i9
      %12 = arith.trunci %11 overflow<nsw> : i9 to i8
      %c-1_i8 = arith.constant -1 : i8
      %13 = arith.cmpi ule, %6, %c-1_i8 : i8
      %14 = arith.select %13, %12, %6 : i8
      %c-7_i8 = arith.constant -7 : i8
      %c-127_i8 = arith.constant -127 : i8
      %c1_i8 = arith.constant 1 : i8
      %c0_i8_1 = arith.constant 0 : i8
      %15 = arith.cmpi ne, %c1_i8, %c0_i8_1 : i8
      %16:2 = scf.if %15 -> (index, i8) {
        %41 = arith.divui %c-127_i8, %c1_i8 exact : i8
        %c7_i8_8 = arith.constant 7 : i8
        %42 = arith.index_castui %c7_i8_8 : i8 to index
        scf.yield %42, %41 : index, i8
      } else {
        %idx4294967296 = index.constant 4294967296
        %c15_i8 = arith.constant 15 : i8
        scf.yield %idx4294967296, %c15_i8 : index, i8
      }
      %c7_i8 = arith.constant 7 : i8
      %c8_i8_2 = arith.constant 8 : i8
      %c0_i8_3 = arith.constant 0 : i8
      %17 = arith.cmpi ne, %c8_i8_2, %c0_i8_3 : i8
      %18:5 = scf.if %17 -> (i8, i9, i8, i1, i8) {
        %41 = arith.divui %c7_i8, %c8_i8_2 : i8
        %c5_i8 = arith.constant 5 : i8
        %c-2_i8_8 = arith.constant -2 : i8
        %c7_i8_9 = arith.constant 7 : i8
        %42 = arith.andi %c5_i8, %c7_i8_9 : i8
        %43 = arith.shrsi %c-2_i8_8, %42 : i8
        %c-7_i8_10 = arith.constant -7 : i8
        %44 = arith.extui %c-7_i8_10 : i8 to i9
        %45 = arith.extui %43 : i8 to i9
        %46 = arith.ori %44, %45 : i9
        %c7_i9_11 = arith.constant 7 : i9
        %47 = arith.shrui %46, %c7_i9_11 : i9
        %48 = arith.trunci %47 : i9 to i8
        %c3_i8_12 = arith.constant 3 : i8
        %49 = arith.cmpi slt, %48, %c3_i8_12 : i8
        %true_13 = arith.constant true
        %50 = arith.xori %49, %true_13 : i1
        %c-64_i9 = arith.constant -64 : i9
        %51 = arith.cmpi eq, %46, %c-64_i9 : i9
        %52 = arith.select %51, %c-64_i9, %46 : i9
        %false = arith.constant false
        %true_14 = arith.constant true
        %53 = arith.cmpi ult, %50, %true_14 : i1
        %54 = arith.shrui %false, %50 : i1
        %false_15 = arith.constant false
        %true_16 = arith.constant true
        %55 = arith.xori %53, %true_16 : i1
        %56 = arith.select %55, %false_15, %54 : i1
        %57 = arith.select %56, %52, %46 : i9
        %58 = index.casts %c5_i8 : i8 to index
        %59 = index.castu %58 : index to i8
        %true_17 = arith.constant true
        %60 = arith.xori %56, %true_17 : i1
        %c1_i8_18 = arith.constant 1 : i8
        %61 = arith.select %60, %59, %c1_i8_18 : i8
        %62 = arith.muli %57, %46 : i9
        %true_19 = arith.constant true
        %63 = arith.cmpi ugt, %56, %true_19 : i1
        %64 = arith.extsi %63 : i1 to i8
        %false_20 = arith.constant false
        %65 = arith.andi %56, %false_20 : i1
        %66 = arith.shli %56, %65 overflow<nuw> : i1
        scf.yield %61, %62, %64, %66, %41 : i8, i9, i8, i1, i8
      } else {
        %c-7_i8_8 = arith.constant -7 : i8
        %c-256_i9 = arith.constant -256 : i9
        %c8_i8_9 = arith.constant 8 : i8
        %true_10 = arith.constant true
        %c1_i8_11 = arith.constant 1 : i8
        scf.yield %c-7_i8_8, %c-256_i9, %c8_i8_9, %true_10, %c1_i8_11 : i8, i9, i8, i1, i8
      }
      %c127_i8_4 = arith.constant 127 : i8
      %c3_i8 = arith.constant 3 : i8
      %19 = arith.divui %c127_i8_4, %c3_i8 : i8
      %20 = index.castu %18#2 : i8 to index
      %21 = index.castu %20 : index to i8
      %22 = arith.extsi %21 : i8 to i32
      %c-1_i8_5 = arith.constant -1 : i8
      %23 = arith.index_castui %c-1_i8_5 : i8 to index
      %24 = arith.index_castui %23 : index to i32
      %c126_i8 = arith.constant 126 : i8
      %25 = arith.index_castui %c126_i8 : i8 to index
      %c0_i8_6 = arith.constant 0 : i8
      %26 = arith.index_castui %c0_i8_6 : i8 to index
      %27 = arith.index_castui %26 : index to i32
      %c-1_i8_7 = arith.constant -1 : i8
      %28 = arith.index_castui %c-1_i8_7 : i8 to index
      %c-2_i8 = arith.constant -2 : i8
      %29 = arith.index_castui %c-2_i8 : i8 to index
      %30 = arith.index_cast %29 : index to i8
      %idx63 = index.constant 63
      %31 = arith.minsi %28, %idx63 : index
      %c0_i9 = arith.constant 0 : i9
      %32 = arith.cmpi ne, %10, %c0_i9 : i9
      %33 = scf.if %32 -> (i9) {
        %41 = arith.ceildivsi %18#1, %10 : i9
        scf.yield %41 : i9
      } else {
        scf.yield %10 : i9
      }
      %34 = arith.addi %c-7_i8, %18#0 : i8
      %35 = arith.xori %34, %19 : i8
      %36 = arith.xori %22, %24 : i32
      %37 = index.xor %16#0, %25
      %38 = arith.addi %36, %27 : i32
      %39 = arith.addi %35, %30 : i8
      %40 = index.add %37, %31
      scf.yield %39, %38, %14, %16#1, %40, %18#4 : i8, i32, i8, i8, index, i8
    }
    util.return %2#5, %2#4, %2#3, %2#2, %2#1, %2#0 : i8, index, i8, i8, i32, i8
  }
}
