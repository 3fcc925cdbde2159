module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout() -> (i64, i64, index, i64) {
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %0 = arith.cmpi sgt, %c0, %c0_0 : index
    %1 = scf.if %0 -> (index) {
      %9 = index.divs %c9223372036854775807, %c0
      scf.yield %9 : index
    } else {
      %c0_1 = arith.constant 0 : index
      scf.yield %c0_1 : index
    }
    %c3191501061160010793 = arith.constant 3191501061160010793 : index
    %2 = index.casts %c3191501061160010793 : index to i32
    %3 = index.castu %2 : i32 to index
    %4 = arith.cmpi ult, %c0, %3 : index
    %5 = scf.if %4 -> (index) {
      %9 = arith.addi %1, %c9223372036854775807 : index
      scf.yield %9 : index
    } else {
      scf.yield %c0 : index
    }
    %6 = arith.addi %1, %5 : index
    %7 = arith.index_cast %c0 : index to i64
    %8 = arith.index_cast %6 : index to i64
    return %8, %7, %c9223372036854775807, %7 : i64, i64, index, i64
  }
}
