#extern = #ml_program.extern : index
module {
  util.global private mutable @g0 = 2147483648 : index
  util.initializer {
    %idx-1 = index.constant -1
    %idx-2 = index.constant -2
    %0 = index.cmp uge(%idx-1, %idx-2)
    %1:3 = scf.if %0 -> (index, i1, index) {
      %false = arith.constant false
      %3 = arith.subi %0, %false : i1
      %idx7 = index.constant 7
      %idx1 = index.constant 1
      %4 = arith.addi %idx7, %idx1 : index
      %idx-1_0 = index.constant -1
      %5 = arith.addi %4, %idx-1_0 : index
      scf.yield %5, %3, %5 : index, i1, index
    } else {
      %idx0 = index.constant 0
      %idx10 = index.constant 10
      %3 = arith.subi %idx0, %idx10 : index
      %idx-2_0 = index.constant -2
      %4 = arith.subi %3, %idx-2_0 : index
      scf.yield %4, %0, %3 : index, i1, index
    }
    %2 = index.xor %1#2, %1#0
    util.global.store %2, @g0 : index
    util.return
  }
  func.func @f5() -> (index, index, index) {
    %g1 = ml_program.global_load @g1 : index
    %g2 = ml_program.global_load @g2 : index
    %g3 = ml_program.global_load @g3 : index
    return %g3, %g2, %g1 : index, index, index
  }
  ml_program.global private mutable @g1(#extern) : index
  ml_program.global private mutable @g2(9223372036854775807 : index) : index
  ml_program.global private mutable @g3(9223372036854775807 : index) : index
  util.initializer {
    %g1 = ml_program.global_load @g1 : index
    %g1_0 = ml_program.global_load @g1 : index
    %idx9 = index.constant 9
    %0 = index.and %g1_0, %idx9
    cf.br ^bb1(%0, %g1 : index, index)
  ^bb1(%1: index, %2: index):  // 2 preds: ^bb0, ^bb1
    %3 = index.add %2, %g1_0
    %idx0 = index.constant 0
    %4 = index.cmp ugt(%1, %idx0)
    %5 = index.cmp ne(%1, %g1_0)
    %6 = arith.andi %4, %5 : i1
    %idx-1 = index.constant -1
    %7 = index.add %1, %idx-1
    cf.cond_br %6, ^bb1(%7, %3 : index, index), ^bb2
  ^bb2:  // pred: ^bb1
    %g1_1 = ml_program.global_load @g1 : index
    ml_program.global_store @g2 = %g1_1 : index
    %g1_2 = ml_program.global_load @g1 : index
    ml_program.global_store @g3 = %g1_2 : index
    util.return
  }
  func.func @f4(%arg0: index, %arg1: i1) -> index {
    %g1 = ml_program.global_load @g1 : index
    ml_program.global_store @g3 = %g1 : index
    %idx-6454336453800383060 = index.constant -6454336453800383060
    %0 = index.cmp ult(%arg0, %idx-6454336453800383060)
    scf.if %0 {
      %g1_0 = ml_program.global_load @g1 : index
      ml_program.global_store @g3 = %g1_0 : index
    }
    %g3 = ml_program.global_load @g3 : index
    %idx-1 = index.constant -1
    %1 = index.cmp ne(%arg0, %idx-1)
    scf.if %1 {
      %g1_0 = ml_program.global_load @g1 : index
      ml_program.global_store @g3 = %g1_0 : index
    }
    return %g3 : index
  }
}
