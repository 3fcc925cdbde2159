module {
  ml_program.func @f0(%arg0: index, %arg1: i16, %arg2: index, %arg3: i1) -> (index, index) {
    %c1 = arith.constant 1 : index
    %0 = index.shl %arg2, %c1
    %1 = index.maxu %arg0, %arg2
    %2 = scf.execute_region -> index {
      %6 = arith.addi %0, %1 : index
      scf.yield %6 : index
    }
    %3 = arith.xori %0, %2 : index
    %c0 = arith.constant 0 : index
    %4 = arith.cmpi sle, %arg2, %c0 : index
    %5:2 = scf.if %4 -> (index, index) {
      scf.yield %2, %arg2 : index, index
    } else {
      %6 = index.floordivs %3, %arg2
      %c-1 = arith.constant -1 : index
      %c32768 = arith.constant 32768 : index
      %7 = arith.xori %c-1, %c32768 : index
      scf.yield %7, %6 : index, index
    }
    ml_program.return %5#1, %5#0 : index, index
  }
}
