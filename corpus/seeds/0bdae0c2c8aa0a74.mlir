module {
  ml_program.global private mutable @g0(-46 : i8) : i8
  util.func public @f1(%arg0: i8, %arg1: f64, %arg2: i8, %arg3: i1) -> (i8, i8, f64, f64, index, i64) {
    %g0 = ml_program.global_load @g0 : i8
    %c-46_i8 = arith.constant -46 : i8
    %0 = arith.trunci %c-46_i8 : i8 to i1
    %1 = arith.extsi %0 : i1 to i8
    %2 = index.castu %1 : i8 to index
    %3 = index.castu %1 : i8 to index
    %4 = index.casts %3 : index to i8
    %5 = index.castu %4 : i8 to index
    %6 = index.castu %5 : index to i64
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant -0.000000e+00 : f64
    %c-46_i8_1 = arith.constant -46 : i8
    %c-46_i8_2 = arith.constant -46 : i8
    %cst_3 = arith.constant 2.555000e+02 : f64
    %c73_i8 = arith.constant 73 : i8
    %7 = index.castu %c73_i8 : i8 to index
    %8 = index.castu %7 : index to i8
    %9 = arith.addi %8, %g0 : i8
    util.return %9, %c-46_i8_2, %cst_0, %cst, %2, %6 : i8, i8, f64, f64, index, i64
  }
}
