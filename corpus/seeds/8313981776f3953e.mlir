module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout() -> (i64, i1, index, index) {
    %c4294967301 = arith.constant 4294967301 : index
    %0 = arith.index_cast %c4294967301 : index to i64
    %c-1_i64 = arith.constant -1 : i64
    %1:3 = util.call @f0(%0, %c4294967301, %c-1_i64) : (i64, index, i64) -> (i1, i64, index)
    %c4294967296 = arith.constant 4294967296 : index
    %2 = arith.maxui %1#2, %c4294967296 : index
    %3 = arith.maxui %1#2, %c4294967296 : index
    return %1#1, %1#0, %2, %3 : i64, i1, index, index
  }
  util.func private @f0(%arg0: i64, %arg1: index, %arg2: i64) -> (i1, i64, index) {
    %c-1_i64 = arith.constant -1 : i64
    %0 = arith.cmpi ult, %arg2, %c-1_i64 : i64
    %1 = arith.select %0, %arg2, %c-1_i64 : i64
    %2:3 = scf.if %0 -> (index, i64, i1) {
      %6 = arith.trunci %arg0 : i64 to i1
      %true = arith.constant true
      %7 = arith.extsi %true : i1 to i64
      %c8071034361260101848 = arith.constant 8071034361260101848 : index
      %8 = arith.andi %arg1, %c8071034361260101848 : index
      scf.yield %8, %7, %0 : index, i64, i1
    } else {
      %c-9223372036854775808 = arith.constant -9223372036854775808 : index
      %c1 = arith.constant 1 : index
      %6 = arith.cmpi sle, %arg1, %c1 : index
      %c0 = arith.constant 0 : index
      scf.yield %c0, %1, %6 : index, i64, i1
    }
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %3 = index.cmp ugt(%2#0, %idx-9223372036854775808)
    %4 = arith.index_cast %3 : i1 to index
    %c2305843009213693952_i64 = arith.constant 2305843009213693952 : i64
    %5 = arith.addi %c-1_i64, %c2305843009213693952_i64 : i64
    util.return %2#2, %5, %4 : i1, i64, index
  }
}
