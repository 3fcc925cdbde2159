#extern = #ml_program.extern : i16
module {
  ml_program.global public mutable @g0(-1 : i16) : i16
  ml_program.global private mutable @g1(#extern) : i16
  func.func @f2(%arg0: i8, %arg1: i16, %arg2: i16) -> (index, i8, i16, i1) {
    %g1 = ml_program.global_load @g1 : i16
    %0 = arith.index_castui %arg0 : i8 to index
    %1 = arith.index_cast %0 : index to i8
    %c32_i16 = arith.constant 32 : i16
    %2 = arith.cmpi ule, %g1, %c32_i16 : i16
    %c0_i8 = arith.constant 0 : i8
    %3 = arith.select %2, %1, %c0_i8 : i8
    %4 = arith.addi %arg2, %arg1 : i16
    %c1 = arith.constant 1 : index
    %5 = arith.addi %0, %c1 : index
    %c-1 = arith.constant -1 : index
    %6 = arith.addi %5, %c-1 : index
    %7 = arith.select %2, %g1, %c32_i16 : i16
    %8 = arith.addi %3, %1 : i8
    %c-8_i8 = arith.constant -8 : i8
    %9 = arith.cmpi uge, %8, %c-8_i8 : i8
    %10 = index.castu %1 : i8 to index
    %c-2_i16 = arith.constant -2 : i16
    %11 = arith.cmpi ugt, %arg1, %c-2_i16 : i16
    %12 = arith.cmpi ugt, %10, %6 : index
    %13 = arith.subi %3, %8 : i8
    %14 = arith.index_castui %3 : i8 to index
    %15 = arith.index_cast %14 : index to i8
    %16 = arith.index_cast %7 : i16 to index
    %17 = arith.index_cast %16 : index to i16
    %c1_i16 = arith.constant 1 : i16
    %18 = arith.maxsi %4, %c1_i16 : i16
    %19 = arith.floordivsi %17, %18 : i16
    %20 = arith.extsi %12 : i1 to i8
    %21:3 = scf.if %11 -> (i16, i8, index) {
      %22 = arith.cmpi sge, %20, %15 : i8
      %23 = arith.cmpi uge, %10, %16 : index
      %24:3 = scf.if %23 -> (index, i8, i16) {
        %25 = index.casts %13 : i8 to index
        %26 = arith.addi %25, %5 : index
        scf.yield %26, %15, %19 : index, i8, i16
      } else {
        %25 = arith.index_castui %15 : i8 to index
        %26 = arith.index_castui %25 : index to i16
        %27 = arith.select %22, %20, %15 : i8
        scf.yield %14, %27, %26 : index, i8, i16
      }
      scf.yield %24#2, %24#1, %24#0 : i16, i8, index
    } else {
      %c0_i8_0 = arith.constant 0 : i8
      %22 = arith.cmpi sgt, %8, %c0_i8_0 : i8
      %23 = scf.if %22 -> (i8) {
        %24 = arith.remsi %15, %8 : i8
        scf.yield %24 : i8
      } else {
        scf.yield %20 : i8
      }
      scf.yield %arg1, %23, %10 : i16, i8, index
    }
    return %21#2, %21#1, %21#0, %9 : index, i8, i16, i1
  }
}
