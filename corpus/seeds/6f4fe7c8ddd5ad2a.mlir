module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout() -> (i64, index, i64, i64, index) {
    %c4294967301 = arith.constant 4294967301 : index
    %idx4294967295 = index.constant 4294967295
    %0 = arith.shli %c4294967301, %idx4294967295 : index
    %c0_i64 = arith.constant 0 : i64
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c2487207272993044097 = arith.constant 2487207272993044097 : index
    %c5855289654923909952 = arith.constant 5855289654923909952 : index
    %1 = arith.minsi %c4294967301, %c2487207272993044097 : index
    %2:3 = scf.for %arg0 = %c-9223372036854775808 to %1 step %c5855289654923909952 iter_args(%arg1 = %c0_i64, %arg2 = %c0_i64, %arg3 = %c4294967301) -> (i64, i64, index) {
      %3 = arith.addi %arg0, %idx4294967295 : index
      %c0 = arith.constant 0 : index
      %4 = arith.cmpi ne, %c4294967301, %c0 : index
      %5 = scf.if %4 -> (index) {
        %13 = arith.remui %3, %c4294967301 : index
        scf.yield %13 : index
      } else {
        scf.yield %0 : index
      }
      %low, %high = arith.mului_extended %arg1, %c0_i64 : i64
      %c63 = arith.constant 63 : index
      %6 = arith.cmpi sle, %3, %c63 : index
      scf.if %6 {
      }
      %c-2_i64 = arith.constant -2 : i64
      %7 = arith.cmpi ugt, %arg1, %c-2_i64 : i64
      %8:3 = scf.if %7 -> (index, i64, i64) {
        %13 = arith.addi %high, %c0_i64 : i64
        %14 = arith.xori %low, %13 : i64
        %15 = arith.xori %5, %c4294967301 : index
        scf.yield %15, %14, %13 : index, i64, i64
      } else {
        %c1_i64 = arith.constant 1 : i64
        scf.yield %3, %c0_i64, %c1_i64 : index, i64, i64
      }
      %low_0, %high_1 = arith.mului_extended %8#1, %c-2_i64 : i64
      %idx-1 = index.constant -1
      %9 = index.and %8#0, %idx-1
      %idx7 = index.constant 7
      %low_2, %high_3 = arith.mulsi_extended %9, %idx7 : index
      %idx7_4 = index.constant 7
      %10 = arith.remui %high_3, %idx7_4 : index
      %idx3 = index.constant 3
      %11 = arith.remui %high_3, %idx3 : index
      %idx1 = index.constant 1
      %12 = index.cmp sgt(%11, %idx1)
      scf.yield %low_0, %high_1, %8#0 : i64, i64, index
    }
    return %c0_i64, %0, %2#0, %2#1, %2#2 : i64, index, i64, i64, index
  }
}
