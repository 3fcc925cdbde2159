module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func private @e0(i32)
  func.func @narrow_layout(%arg0: i64) -> (i64, i32, f32, f32, i16, i1, i64, i128, index) {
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
    %4 = util.cmp.eq %0, %arg0 : i64
    %c2147483650_i64 = arith.constant 2147483650 : i64
    %c0_i64 = arith.constant 0 : i64
    %5 = arith.cmpi eq, %0, %c0_i64 : i64
    scf.if %5 {
      %c1_i32 = arith.constant 1 : i32
      func.call @e0(%c1_i32) : (i32) -> ()
    }
    %c-1_i128 = arith.constant -1 : i128
    %6 = arith.trunci %c-1_i128 : i128 to i1
    %idx-8426857396204588406 = index.constant -8426857396204588406
    %7 = arith.addi %c0, %idx-8426857396204588406 : index
    %8 = arith.extui %6 : i1 to i128
    %9 = arith.muli %c-1_i16, %c-1_i16_3 : i16
    %c16_i16_4 = arith.constant 16 : i16
    %10 = arith.addi %c16_i16_4, %9 : i16
    %11 = arith.trunci %10 : i16 to i1
    %c0_i16 = arith.constant 0 : i16
    %12 = arith.cmpi sgt, %c-1_i16, %c0_i16 : i16
    %13 = scf.if %12 -> (i16) {
      %22 = arith.floordivsi %c-1_i16, %c-1_i16 : i16
      scf.yield %22 : i16
    } else {
      scf.yield %c-1_i16 : i16
    }
    %true = arith.constant true
    %14 = arith.addi %11, %11 : i1
    %c0_i16_5 = arith.constant 0 : i16
    %15 = arith.subi %c0_i16_5, %13 : i16
    %c-1_i16_6 = arith.constant -1 : i16
    %16 = arith.addi %15, %c-1_i16_6 : i16
    %17 = arith.trunci %13 : i16 to i1
    %18 = arith.extsi %17 : i1 to i16
    %true_7 = arith.constant true
    %19 = arith.extsi %true_7 : i1 to i16
    %20 = arith.subi %18, %19 : i16
    %21 = arith.muli %20, %16 overflow<nsw, nuw> : i16
    return %arg0, %2, %cst_1, %cst_2, %21, %4, %c2147483650_i64, %8, %7 : i64, i32, f32, f32, i16, i1, i64, i128, index
  }
}
