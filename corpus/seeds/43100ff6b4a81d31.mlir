#extern = #ml_program.extern : i8
module {
  ml_program.global private mutable @g0(#extern) : i8
  util.func public @f1(%arg0: i8, %arg1: i1) -> (i8, index, index, i8, i64, i8) {
    %g0 = ml_program.global_load @g0 : i8
    %c127_i8 = arith.constant 127 : i8
    %0 = arith.select %arg1, %g0, %c127_i8 : i8
    %c-1_i8 = arith.constant -1 : i8
    %1 = arith.cmpi slt, %arg0, %c-1_i8 : i8
    %2:6 = scf.if %1 -> (i8, i64, i8, index, index, i8) {
      %c1_i8 = arith.constant 1 : i8
      %c1_i64 = arith.constant 1 : i64
      %g0_0 = ml_program.global_load @g0 : i8
      %idx-27 = index.constant -27
      %idx-2 = index.constant -2
      %c-128_i8 = arith.constant -128 : i8
      scf.yield %g0_0, %c1_i64, %c1_i8, %idx-27, %idx-2, %c-128_i8 : i8, i64, i8, index, index, i8
    } else {
      %c-2_i8 = arith.constant -2 : i8
      %c7_i8 = arith.constant 7 : i8
      %c-23_i8 = arith.constant -23 : i8
      %sum, %overflow = arith.addui_extended %c7_i8, %c-23_i8 : i8, i1
      %4 = arith.trunci %sum : i8 to i1
      %5 = arith.extui %4 : i1 to i8
      %c-16_i8 = arith.constant -16 : i8
      %6 = arith.select %overflow, %5, %c-16_i8 : i8
      %c16_i8 = arith.constant 16 : i8
      %c-127_i8 = arith.constant -127 : i8
      %7 = arith.select %4, %c16_i8, %c-127_i8 : i8
      %8 = arith.addi %7, %5 : i8
      %9 = arith.index_castui %8 : i8 to index
      %c-1_i8_0 = arith.constant -1 : i8
      %10 = arith.select %4, %c-1_i8_0, %6 : i8
      %11 = arith.cmpi sge, %5, %10 : i8
      %c3_i8 = arith.constant 3 : i8
      %12 = arith.index_castui %c3_i8 : i8 to index
      %13 = arith.select %11, %9, %12 : index
      %idx65 = index.constant 65
      %idx258 = index.constant 258
      %14 = arith.addi %idx65, %idx258 overflow<nsw> : index
      %c-27_i8 = arith.constant -27 : i8
      %15 = arith.index_castui %c-27_i8 : i8 to index
      %16 = arith.index_castui %15 : index to i8
      %c-115_i8 = arith.constant -115 : i8
      %c-2_i64 = arith.constant -2 : i64
      scf.yield %c-115_i8, %c-2_i64, %16, %13, %14, %c-2_i8 : i8, i64, i8, index, index, i8
    }
    %3 = arith.xori %2#0, %0 : i8
    util.return %2#5, %2#4, %2#3, %2#2, %2#1, %3 : i8, index, index, i8, i64, i8
  }
}
