module {
  func.func @f0(%arg0: i8, %arg1: i8, %arg2: i8) -> (index, i8, i8, index) {
    %0 = index.casts %arg2 : i8 to index
    %c-128_i8 = arith.constant -128 : i8
    %1 = index.castu %c-128_i8 : i8 to index
    %2 = index.castu %1 : index to i8
    %idx2 = index.constant 2
    %3 = arith.shrui %1, %idx2 : index
    %idx1 = index.constant 1
    %4 = arith.shrui %3, %idx1 : index
    %c7_i8 = arith.constant 7 : i8
    cf.br ^bb1(%c7_i8, %arg1 : i8, i8)
  ^bb1(%5: i8, %6: i8):  // pred: ^bb0
    %7 = arith.addi %6, %arg0 : i8
    cf.br ^bb3(%5, %7 : i8, i8)
  ^bb2(%8: i8, %9: i8):  // pred: ^bb3
    %10 = arith.addi %9, %arg1 : i8
    cf.br ^bb3(%8, %10 : i8, i8)
  ^bb3(%11: i8, %12: i8):  // 2 preds: ^bb1, ^bb2
    %13 = arith.addi %7, %12 : i8
    %c0_i8 = arith.constant 0 : i8
    %14 = arith.cmpi sgt, %11, %c0_i8 : i8
    %c-1_i8 = arith.constant -1 : i8
    %15 = arith.cmpi sge, %arg1, %c-1_i8 : i8
    %16 = arith.andi %14, %15 : i1
    %c1_i8 = arith.constant 1 : i8
    %17 = arith.subi %11, %c1_i8 : i8
    %c127_i8 = arith.constant 127 : i8
    cf.cond_br %16, ^bb2(%17, %c127_i8 : i8, i8), ^bb4
  ^bb4:  // pred: ^bb3
    %c-16_i8 = arith.constant -16 : i8
    %18 = arith.cmpi sle, %arg0, %c-16_i8 : i8
    %19:4 = scf.if %18 -> (index, i8, i8, index) {
      %idx4294967298 = index.constant 4294967298
      %23 = index.add %4, %idx4294967298
      scf.yield %23, %arg0, %arg2, %23 : index, i8, i8, index
    } else {
      %23:4 = scf.if %15 -> (index, i8, index, i8) {
        %true = arith.constant true
        %24:2 = scf.if %true -> (index, i8) {
          %idx127 = index.constant 127
          %28 = index.xor %4, %idx127
          %29 = arith.xori %2, %13 : i8
          %30 = index.add %0, %28
          scf.yield %30, %29 : index, i8
        } else {
          %idx-1 = index.constant -1
          scf.yield %idx-1, %arg2 : index, i8
        }
        %25 = index.add %4, %24#0
        %26 = arith.xori %2, %12 : i8
        %27 = index.add %0, %24#0
        scf.yield %27, %26, %25, %24#1 : index, i8, index, i8
      } else {
        %idx-2305843009213693952 = index.constant -2305843009213693952
        %idx0 = index.constant 0
        scf.yield %idx-2305843009213693952, %arg0, %idx0, %arg1 : index, i8, index, i8
      }
      scf.yield %23#2, %23#3, %23#1, %23#0 : index, i8, i8, index
    }
    %20 = index.xor %4, %19#3
    %21 = arith.xori %2, %19#2 : i8
    %22 = index.add %0, %20
    return %22, %21, %19#1, %19#0 : index, i8, i8, index
  }
}
