module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout() -> (i64, i16, i8) {
    %c7 = arith.constant 7 : index
    %0 = arith.index_cast %c7 : index to i64
    %c64_i8 = arith.constant 64 : i8
    %1 = arith.extui %c64_i8 : i8 to i16
    %2 = arith.trunci %1 : i16 to i8
    %3 = arith.trunci %1 : i16 to i8
    %4 = arith.muli %2, %3 : i8
    %5 = arith.extui %4 : i8 to i16
    %6 = arith.muli %1, %5 : i16
    %c0_i8 = arith.constant 0 : i8
    %7 = arith.cmpi sge, %2, %c0_i8 : i8
    %8:2 = scf.if %7 -> (i16, i8) {
      %c3 = arith.constant 3 : index
      %9 = arith.cmpi sle, %c7, %c3 : index
      %10:2 = scf.if %9 -> (i16, i8) {
        scf.yield %1, %2 : i16, i8
      } else {
        %c-1 = arith.constant -1 : index
        %12 = arith.cmpi sge, %c7, %c-1 : index
        %13 = scf.if %12 -> (i16) {
          %14 = arith.xori %6, %1 : i16
          scf.yield %14 : i16
        } else {
          %c0_i16 = arith.constant 0 : i16
          scf.yield %c0_i16 : i16
        }
        %c1_i8 = arith.constant 1 : i8
        scf.yield %13, %c1_i8 : i16, i8
      }
      %11 = arith.addi %6, %10#0 : i16
      scf.yield %11, %10#1 : i16, i8
    } else {
      %9 = arith.xori %6, %1 : i16
      %c8_i8 = arith.constant 8 : i8
      scf.yield %9, %c8_i8 : i16, i8
    }
    %c-4294967301_i64 = arith.constant -4294967301 : i64
    %c8464012166500418929_i64 = arith.constant 8464012166500418929 : i64
    return %c8464012166500418929_i64, %8#0, %8#1 : i64, i16, i8
  }
}
