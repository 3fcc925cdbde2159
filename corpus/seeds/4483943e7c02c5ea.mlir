module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout(%arg0: i64) -> (i64, i32, f32, f32, i16) {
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
      %17 = arith.floordivsi %c-1_i16, %c-1_i16 : i16
      scf.yield %17 : i16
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
    %13 = arith.extsi %12 : i1 to i16
    %true_7 = arith.constant true
    %14 = arith.extsi %true_7 : i1 to i16
    %15 = arith.subi %13, %14 : i16
    %16 = arith.muli %15, %11 overflow<nsw, nuw> : i16
    return %arg0, %2, %cst_1, %cst_2, %16 : i64, i32, f32, f32, i16
  }
}
