module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  util.func private @f0(%arg0: i32) -> (i32, index) {
    %c67108864 = arith.constant 67108864 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %0 = index.mul %c67108864, %c9223372036854775807
    %c1 = arith.constant 1 : index
    %1 = index.mul %0, %c1
    %c0 = arith.constant 0 : index
    %2 = arith.cmpi ne, %1, %c0 : index
    %c2 = arith.constant 2 : index
    %c0_0 = arith.constant 0 : index
    %3 = arith.select %2, %c2, %c0_0 : index
    %c0_1 = arith.constant 0 : index
    %c1_2 = arith.constant 1 : index
    %4:2 = scf.for %arg1 = %c0_1 to %3 step %c1_2 iter_args(%arg2 = %arg0, %arg3 = %1) -> (i32, index) {
      %7 = index.ceildivs %1, %1
      scf.yield %arg2, %7 : i32, index
    }
    %low, %high = arith.mului_extended %4#0, %arg0 : i32
    %c1_i32 = arith.constant 1 : i32
    %5 = arith.cmpi sge, %arg0, %c1_i32 : i32
    %6:2 = scf.if %5 -> (index, i32) {
      %7 = arith.xori %high, %arg0 : i32
      %8 = arith.xori %low, %7 : i32
      %c65 = arith.constant 65 : index
      %9 = arith.xori %4#1, %c65 : index
      scf.yield %9, %8 : index, i32
    } else {
      %c-1 = arith.constant -1 : index
      scf.yield %c-1, %arg0 : index, i32
    }
    util.return %6#1, %6#0 : i32, index
  }
  func.func @narrow_layout(%arg0: i64) -> (i64, i32, f32, f32, i16, index) {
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
    %c63 = arith.constant 63 : index
    %4 = arith.minui %c63, %c63 : index
    %5 = index.shru %c0, %4
    %c-1_i16_3 = arith.constant -1 : i16
    %6 = arith.muli %c-1_i16, %c-1_i16_3 : i16
    %c16_i16_4 = arith.constant 16 : i16
    %7 = arith.addi %c16_i16_4, %6 : i16
    %8 = arith.trunci %7 : i16 to i1
    %c0_i16 = arith.constant 0 : i16
    %9 = arith.cmpi sgt, %c-1_i16, %c0_i16 : i16
    %10 = scf.if %9 -> (i16) {
      %19 = arith.floordivsi %c-1_i16, %c-1_i16 : i16
      scf.yield %c16_i16_4 : i16
    } else {
      scf.yield %c-1_i16 : i16
    }
    %true = arith.constant true
    %11 = arith.addi %8, %true : i1
    %c0_i16_5 = arith.constant 0 : i16
    %12 = arith.subi %c0_i16_5, %10 : i16
    %c-1_i16_6 = arith.constant -1 : i16
    %13 = arith.addi %12, %c-1_i16_6 : i16
    %14 = arith.trunci %10 : i16 to i1
    %15 = arith.extsi %14 : i1 to i16
    %true_7 = arith.constant true
    %16 = arith.extsi %true_7 : i1 to i16
    %17 = arith.subi %15, %16 : i16
    %18 = arith.muli %17, %13 overflow<nsw, nuw> : i16
    return %arg0, %2, %cst_1, %cst_2, %18, %5 : i64, i32, f32, f32, i16, index
  }
}
