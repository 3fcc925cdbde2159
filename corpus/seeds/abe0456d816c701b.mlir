module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout() -> (i64, i1, index, index) {
    %c4294967301 = arith.constant 4294967301 : index
    %0 = arith.index_cast %c4294967301 : index to i64
    %c-1_i64 = arith.constant -1 : i64
    %1:3 = util.call @f0(%0, %c4294967301, %c-1_i64) : (i64, index, i64) -> (i1, i64, index)
    %c1 = arith.constant 1 : index
    %2 = arith.maxui %1#2, %c1 : index
    %3 = arith.maxui %1#2, %c1 : index
    return %1#1, %1#0, %2, %3 : i64, i1, index, index
  }
  util.func private @f0(%arg0: i64, %arg1: index, %arg2: i64) -> (i1, i64, index) {
    %c-1_i64 = arith.constant -1 : i64
    %0 = arith.cmpi ult, %arg2, %c-1_i64 : i64
    %1:3 = scf.if %0 -> (index, i64, i1) {
      %2 = arith.trunci %arg0 : i64 to i1
      %3 = arith.extsi %2 : i1 to i64
      %c8071034361260101848 = arith.constant 8071034361260101848 : index
      %4 = arith.andi %arg1, %c8071034361260101848 : index
      scf.yield %4, %3, %0 : index, i64, i1
    } else {
      %c-9223372036854775808 = arith.constant -9223372036854775808 : index
      %2 = arith.cmpi sle, %arg1, %c-9223372036854775808 : index
      %c0 = arith.constant 0 : index
      %3 = arith.select %0, %arg2, %c-1_i64 : i64
      %c18889465931478580854784_i128 = arith.constant 18889465931478580854784 : i128
      %c-1_i128 = arith.constant -1 : i128
      %4 = arith.cmpi ne, %c18889465931478580854784_i128, %c-1_i128 : i128
      %false = arith.constant false
      %5 = arith.select %4, %4, %false : i1
      %c1_i128 = arith.constant 1 : i128
      %6 = arith.minui %c18889465931478580854784_i128, %c1_i128 : i128
      %c0_i128 = arith.constant 0 : i128
      %7 = arith.ori %6, %c0_i128 : i128
      %c-3_i128 = arith.constant -3 : i128
      %8 = arith.minui %c18889465931478580854784_i128, %c-3_i128 : i128
      %c-170141183460469231731687303715884105728_i128 = arith.constant -170141183460469231731687303715884105728 : i128
      %9 = arith.minsi %8, %c-170141183460469231731687303715884105728_i128 : i128
      %c0_i128_0 = arith.constant 0 : i128
      %10 = arith.cmpi eq, %9, %c0_i128_0 : i128
      %11 = scf.if %10 -> (i128) {
        scf.yield %7 : i128
      } else {
        scf.yield %7 : i128
      }
      %c2_i128 = arith.constant 2 : i128
      %12 = arith.maxsi %11, %c2_i128 : i128
      %c128_i128 = arith.constant 128 : i128
      %13 = arith.cmpi sgt, %11, %c128_i128 : i128
      %idx0 = index.constant 0
      %idx-1 = index.constant -1
      %14 = arith.addi %idx0, %idx-1 : index
      %idx8 = index.constant 8
      %15 = arith.addi %14, %idx8 : index
      %16 = arith.cmpi ule, %12, %c2_i128 : i128
      %17 = arith.addi %15, %idx0 : index
      scf.yield %17, %3, %5 : index, i64, i1
    }
    util.return %1#2, %1#1, %1#0 : i1, i64, index
  }
}
