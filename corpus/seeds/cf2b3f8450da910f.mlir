module {
  ml_program.func @f0(%arg0: i128, %arg1: i128, %arg2: i1) -> (i1, i1, i1) {
    %c75528488155035374584040834771113499108_i128 = arith.constant 75528488155035374584040834771113499108 : i128
    %0 = arith.ori %arg1, %c75528488155035374584040834771113499108_i128 : i128
    %c1_i128 = arith.constant 1 : i128
    %1 = arith.minsi %0, %c1_i128 : i128
    %c0_i128 = arith.constant 0 : i128
    %2 = arith.cmpi sgt, %1, %c0_i128 : i128
    %3:3 = scf.if %2 -> (i1, i1, i128) {
      %11 = arith.floordivsi %1, %1 : i128
      %c-170141183460469231731687303715884105728_i128_0 = arith.constant -170141183460469231731687303715884105728 : i128
      %12 = arith.maxui %11, %c-170141183460469231731687303715884105728_i128_0 : i128
      %c0_i128_1 = arith.constant 0 : i128
      %13 = arith.cmpi sle, %12, %c0_i128_1 : i128
      %14 = scf.if %13 -> (i128) {
        scf.yield %12 : i128
      } else {
        %18 = arith.ceildivsi %12, %12 : i128
        scf.yield %18 : i128
      }
      %c3_i128 = arith.constant 3 : i128
      %15 = arith.remui %14, %c3_i128 : i128
      %c-1_i128_2 = arith.constant -1 : i128
      %16 = arith.cmpi sle, %14, %c-1_i128_2 : i128
      %c128_i128 = arith.constant 128 : i128
      %17 = arith.cmpi ugt, %14, %c128_i128 : i128
      scf.yield %17, %16, %15 : i1, i1, i128
    } else {
      %true = arith.constant true
      %true_0 = arith.constant true
      scf.yield %true, %true_0, %1 : i1, i1, i128
    }
    %c-4398046511104_i128 = arith.constant -4398046511104 : i128
    %4 = arith.cmpi ne, %3#2, %c-4398046511104_i128 : i128
    %c-1_i128 = arith.constant -1 : i128
    %5 = arith.cmpi uge, %3#2, %c-1_i128 : i128
    %c-170141183460469231731687303715884105728_i128 = arith.constant -170141183460469231731687303715884105728 : i128
    %6 = arith.cmpi ugt, %3#2, %c-170141183460469231731687303715884105728_i128 : i128
    %c4835703278458516698824705_i128 = arith.constant 4835703278458516698824705 : i128
    %7 = arith.cmpi sge, %3#2, %c4835703278458516698824705_i128 : i128
    %8 = arith.addi %3#0, %6 : i1
    %9 = arith.addi %8, %5 : i1
    %10 = arith.addi %9, %4 : i1
    ml_program.return %10, %3#1, %7 : i1, i1, i1
  }
}
