module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout(%arg0: i64) -> (i64, i32, f32, f32, i16, i1, i16) {
    %c0 = arith.constant 0 : index
    %0 = arith.index_cast %c0 : index to i64
    %cst = arith.constant 0x7FC00000 : f32
    %1 = arith.bitcast %cst : f32 to i32
    %cst_0 = arith.constant 0x7FC00002 : f32
    %2 = arith.bitcast %cst_0 : f32 to i32
    %cst_1 = arith.constant 0.000000e+00 : f32
    %cst_2 = arith.constant -0.000000e+00 : f32
    %c-1_i16 = arith.constant -1 : i16
    %c16_i16 = arith.constant 16 : i16
    %3 = arith.cmpi ule, %c-1_i16, %c16_i16 : i16
    %c-1_i16_3 = arith.constant -1 : i16
    %4 = arith.muli %c-1_i16, %c-1_i16_3 : i16
    %c16_i16_4 = arith.constant 16 : i16
    %5 = arith.addi %c16_i16_4, %4 : i16
    %6 = arith.trunci %5 : i16 to i1
    %c0_i16 = arith.constant 0 : i16
    %7 = arith.cmpi sgt, %c-1_i16, %c0_i16 : i16
    %8 = scf.if %7 -> (i16) {
      %26 = arith.floordivsi %c-1_i16, %c-1_i16 : i16
      scf.yield %26 : i16
    } else {
      scf.yield %c-1_i16 : i16
    }
    %true = arith.constant true
    %9 = arith.addi %6, %true : i1
    %c0_i16_5 = arith.constant 0 : i16
    %10 = arith.subi %c0_i16_5, %8 : i16
    %c-1_i16_6 = arith.constant -1 : i16
    %11 = arith.addi %10, %c-1_i16_6 : i16
    %12 = arith.trunci %8 : i16 to i1
    %c-1_i32 = arith.constant -1 : i32
    %low, %high = arith.mului_extended %1, %c-1_i32 : i32
    %13 = scf.if %12 -> (i32) {
      %26 = arith.ceildivsi %high, %2 : i32
      scf.yield %26 : i32
    } else {
      %c32_i32 = arith.constant 32 : i32
      scf.yield %c32_i32 : i32
    }
    %14 = arith.xori %high, %13 : i32
    %15 = arith.addi %low, %2 : i32
    %16 = index.casts %c0_i16 : i16 to index
    %17 = index.casts %16 : index to i1
    %c3_i16 = arith.constant 3 : i16
    %c4_i16 = arith.constant 4 : i16
    %c19615_i16 = arith.constant 19615 : i16
    %18 = arith.minsi %c-1_i16_3, %c4_i16 : i16
    %19 = arith.maxsi %c-1_i16, %c3_i16 : i16
    %20 = scf.for %arg1 = %19 to %18 step %c19615_i16 iter_args(%arg2 = %10) -> (i16)  : i16 {
      %26 = index.casts %arg1 : i16 to index
      %27 = index.casts %26 : index to i16
      scf.yield %27 : i16
    }
    %21 = arith.cmpi sge, %20, %11 : i16
    %22 = scf.if %21 -> (i1) {
      %26 = arith.xori %17, %9 : i1
      scf.yield %26 : i1
    } else {
      %26 = arith.xori %17, %6 : i1
      scf.yield %26 : i1
    }
    %23 = arith.extsi %12 : i1 to i16
    %true_7 = arith.constant true
    %24 = arith.extsi %true_7 : i1 to i16
    %25 = arith.muli %20, %11 overflow<nsw, nuw> : i16
    return %arg0, %15, %cst_1, %cst_2, %25, %22, %c-1_i16 : i64, i32, f32, f32, i16, i1, i16
  }
}
