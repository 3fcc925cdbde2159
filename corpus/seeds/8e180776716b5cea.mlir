module {
  func.func @affine_symbol(%arg0: i1, %arg1: memref<?xi32>, %arg2: index, %arg3: index) -> i32 {
    %0 = scf.execute_region -> i32 {
      cf.cond_br %arg0, ^bb1, ^bb2
    ^bb1:  // pred: ^bb0
      %1 = arith.addi %arg2, %arg2 : index
      %g0 = util.global.load @g0 : i7
      %c0_i7 = arith.constant 0 : i7
      %2 = arith.cmpi sgt, %g0, %c0_i7 : i7
      %c2 = arith.constant 2 : index
      %c0 = arith.constant 0 : index
      %3 = arith.select %2, %c2, %c0 : index
      %c0_0 = arith.constant 0 : index
      %c0_1 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %4 = scf.for %arg4 = %c0_0 to %3 step %c1 iter_args(%arg5 = %g0) -> (i7) {
        %9 = arith.divsi %g0, %g0 : i7
        scf.yield %9 : i7
      }
      %c15_i7 = arith.constant 15 : i7
      util.global.store %c15_i7, @g0 : i7
      %5:2 = scf.execute_region -> (i7, i16) {
        %c0_i7_2 = arith.constant 0 : i7
        %9 = arith.addi %4, %c0_i7_2 : i7
        %c32767_i16 = arith.constant 32767 : i16
        scf.yield %9, %c32767_i16 : i7, i16
      }
      %c64 = arith.constant 64 : index
      %6 = affine.load %arg1[symbol(%c0_1)] : memref<?xi32>
      scf.yield %6 : i32
    ^bb2:  // pred: ^bb0
      %7 = arith.addi %arg3, %arg3 : index
      %8 = affine.load %arg1[symbol(%7)] : memref<?xi32>
      scf.yield %8 : i32
    }
    return %0 : i32
  }
  util.global private mutable @g0 = -1 : i7
}
