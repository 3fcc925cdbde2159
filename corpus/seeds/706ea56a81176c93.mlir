module {
  util.global private mutable @g0 = 2147483648 : index
  util.func public @f11() -> (index, index, index) {
    %g1 = ml_program.global_load @g1 : index
    %g2 = ml_program.global_load @g2 : index
    %g3 = ml_program.global_load @g3 : index
    util.return %g3, %g2, %g1 : index, index, index
  }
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
      %idx-1_0 = index.constant -1
      %idx5 = index.constant 5
      %3 = arith.shli %idx-1_0, %idx5 : index
      %false = arith.constant false
      scf.yield %3, %false, %3 : index, i1, index
    }
    %2 = index.add %1#2, %1#0
    util.global.store %2, @g0 : index
    util.return
  }
  ml_program.global private mutable @g1(10 : index) : index
  ml_program.global private mutable @g2(-1 : index) : index
  ml_program.global private mutable @g3(10 : index) : index
  util.initializer {
    %idx0 = index.constant 0
    %idx2 = index.constant 2
    %idx1 = index.constant 1
    scf.for %arg0 = %idx0 to %idx2 step %idx1 {
      %0 = util.unfoldable_constant 64 : index
      ml_program.global_store @g1 = %0 : index
    }
    %g1 = ml_program.global_load @g1 : index
    ml_program.global_store @g2 = %g1 : index
    %g2 = ml_program.global_load @g2 : index
    ml_program.global_store @g3 = %g2 : index
    util.return
  }
  util.global public @g4 : index
  util.global public @g5 : index
  util.global public @g6 : index
  util.global public @g7 : index
  util.global public @g8 : index
  util.global public @g9 : index
  util.initializer {
    %idx42 = index.constant 42
    %idx55 = index.constant 55
    %idx2 = index.constant 2
    %idx0 = index.constant 0
    %0 = index.mins %idx0, %idx55
    %idx9223372036854775807 = index.constant 9223372036854775807
    %1 = index.maxs %idx9223372036854775807, %idx42
    %idx3 = index.constant 3
    %idx0_0 = index.constant 0
    %idx7 = index.constant 7
    %2:3 = scf.for %arg0 = %1 to %0 step %idx2 iter_args(%arg1 = %idx3, %arg2 = %idx0_0, %arg3 = %idx7) -> (index, index, index) {
      %g2_2 = ml_program.global_load @g2 : index
      ml_program.global_store @g3 = %g2_2 : index
      scf.yield %arg3, %arg2, %arg1 : index, index, index
    }
    %idx-1 = index.constant -1
    %g1 = ml_program.global_load @g1 : index
    ml_program.global_store @g1 = %idx-1 : index
    %g3 = ml_program.global_load @g3 : index
    %g2 = ml_program.global_load @g2 : index
    ml_program.global_store @g3 = %g2 : index
    %g3_1 = ml_program.global_load @g3 : index
    util.global.store %g3_1, @g4 : index
    util.global.store %g3, @g5 : index
    util.global.store %g1, @g6 : index
    util.global.store %2#2, @g7 : index
    util.global.store %2#1, @g8 : index
    util.global.store %2#0, @g9 : index
    util.return
  }
  util.func public @f10(%arg0: index, %arg1: i1) -> (index, index) {
    %g1 = ml_program.global_load @g1 : index
    ml_program.global_store @g1 = %arg0 : index
    ml_program.global_store @g1 = %g1 : index
    %idx4 = index.constant 4
    ml_program.global_store @g1 = %idx4 : index
    %g3 = ml_program.global_load @g3 : index
    %g3_0 = ml_program.global_load @g3 : index
    util.return %g3_0, %g3 : index, index
  }
}
