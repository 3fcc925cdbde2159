module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func private @e0(i32)
  func.func @narrow_layout(%arg0: i64, %arg1: i1) -> (i64, i32, f32, f32, i16, i1, i64, i128, index, vector<4x6xi1>) {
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
    %12 = arith.cmpi sle, %c-1_i16, %c0_i16 : i16
    %false = arith.constant false
    %13 = scf.if %false -> (i16) {
      %27 = arith.floordivsi %c-1_i16, %c-1_i16 : i16
      scf.yield %27 : i16
    } else {
      scf.yield %c-1_i16 : i16
    }
    %true = arith.constant true
    %14 = arith.addi %11, %11 : i1
    %c0_i16_5 = arith.constant 0 : i16
    %15 = arith.subi %c0_i16_5, %13 : i16
    %c-1_i16_6 = arith.constant -1 : i16
    %cst_7 = arith.constant dense<[[-8869963158401784413, 3], [1, 9], [5, 68719476736]]> : tensor<3x2xindex>
    %cast = tensor.cast %cst_7 : tensor<3x2xindex> to tensor<3x?xindex>
    %c0_8 = arith.constant 0 : index
    %cst_9 = arith.constant dense<0> : vector<4x6xi32>
    %cst_10 = arith.constant dense<1> : vector<4x6xi32>
    %16 = arith.remui %cst_9, %cst_10 : vector<4x6xi32>
    %17 = vector.constant_mask [4, 2] : vector<4x6xi1>
    %18 = vector.broadcast %7 : index to vector<4x6xindex>
    %19 = vector.gather %cast[%c0, %c0_8] [%16], %17, %18 : tensor<3x?xindex>, vector<4x6xi32>, vector<4x6xi1>, vector<4x6xindex> into vector<4x6xindex>
    %20 = arith.cmpi sge, %19, %18 : vector<4x6xindex>
    %21 = arith.addi %15, %c-1_i16_6 : i16
    %22 = arith.trunci %13 : i16 to i1
    %23 = arith.extsi %22 : i1 to i16
    %true_11 = arith.constant true
    %24 = arith.extsi %true_11 : i1 to i16
    %25 = arith.subi %23, %24 : i16
    %26 = arith.muli %25, %21 overflow<nsw, nuw> : i16
    return %arg0, %2, %cst_1, %cst_2, %26, %arg1, %c2147483650_i64, %8, %7, %20 : i64, i32, f32, f32, i16, i1, i64, i128, index, vector<4x6xi1>
  }
}
