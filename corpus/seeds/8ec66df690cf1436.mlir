module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout() -> (i64, index) {
    %c4294967301 = arith.constant 4294967301 : index
    %idx4294967295 = index.constant 4294967295
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    %c1_i64 = arith.constant 1 : i64
    %0 = arith.addi %c-9223372036854775808_i64, %c1_i64 : i64
    %c-2_i64 = arith.constant -2 : i64
    %1 = arith.addi %0, %c-2_i64 : i64
    %2 = arith.trunci %1 : i64 to i1
    %3 = arith.extsi %2 : i1 to i64
    %4 = scf.execute_region -> i64 {
      %5 = scf.execute_region -> i64 {
        %c10_i64 = arith.constant 10 : i64
        scf.yield %c10_i64 : i64
      }
      scf.yield %3 : i64
    }
    return %4, %idx4294967295 : i64, index
  }
}
