module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout() -> (i64, i1) {
    %c4294967301 = arith.constant 4294967301 : index
    %c4294967301_0 = arith.constant 4294967301 : index
    %0 = arith.index_cast %c4294967301 : index to i64
    %idx-6976937511380334890 = index.constant -6976937511380334890
    %1 = index.minu %c4294967301, %idx-6976937511380334890
    %idx-6976937511380334890_1 = index.constant -6976937511380334890
    %2 = arith.ori %1, %idx-6976937511380334890_1 : index
    %idx-27556252843219509 = index.constant -27556252843219509
    %3 = arith.ori %2, %idx-27556252843219509 : index
    %idx-3281048764303244209 = index.constant -3281048764303244209
    %4 = index.cmp ugt(%3, %idx-3281048764303244209)
    %idx9223372036854775807 = index.constant 9223372036854775807
    %5 = index.cmp sle(%c4294967301_0, %idx9223372036854775807)
    %6:2 = scf.if %5 -> (i1, i64) {
      %c64_i64 = arith.constant 64 : i64
      %8 = arith.minui %0, %c64_i64 : i64
      %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
      %9 = arith.minsi %8, %c-9223372036854775808_i64 : i64
      %c64_i64_2 = arith.constant 64 : i64
      %10 = arith.cmpi ult, %0, %c64_i64_2 : i64
      %11 = arith.shrui %c64_i64, %0 : i64
      %c-9223372036854775808_i64_3 = arith.constant -9223372036854775808 : i64
      %true = arith.constant true
      %12 = arith.xori %10, %true : i1
      %13 = arith.select %12, %c-9223372036854775808_i64_3, %11 : i64
      %c-9223372036854775808_i64_4 = arith.constant -9223372036854775808 : i64
      %14 = arith.cmpi ne, %13, %c-9223372036854775808_i64_4 : i64
      %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
      scf.yield %14, %c9223372036854775807_i64 : i1, i64
    } else {
      scf.yield %4, %0 : i1, i64
    }
    %7 = arith.muli %6#1, %0 : i64
    return %7, %6#0 : i64, i1
  }
}
