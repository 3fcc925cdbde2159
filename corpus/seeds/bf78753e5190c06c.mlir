module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout() -> (i64, index, i1, i1) {
    %c-2305843009213693953 = arith.constant -2305843009213693953 : index
    %idx6918023418954027773 = index.constant 6918023418954027773
    %0 = arith.divsi %c-2305843009213693953, %idx6918023418954027773 : index
    %idx0 = index.constant 0
    %1 = index.cmp ne(%0, %idx0)
    %2 = scf.if %1 -> (index) {
      %14 = index.ceildivu %0, %0
      scf.yield %14 : index
    } else {
      scf.yield %idx6918023418954027773 : index
    }
    %idx32767 = index.constant 32767
    %3 = arith.extui %1 : i1 to i64
    %4 = index.or %2, %idx32767
    %idx32767_0 = index.constant 32767
    %5 = index.minu %4, %idx32767_0
    %idx-2476833316165170540 = index.constant -2476833316165170540
    %6 = index.maxu %5, %idx-2476833316165170540
    %idx9223372036854775806 = index.constant 9223372036854775806
    %7 = index.maxu %6, %idx9223372036854775806
    %idx3806042659892191229 = index.constant 3806042659892191229
    %8 = index.cmp slt(%7, %idx3806042659892191229)
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %9 = index.cmp ule(%7, %idx-9223372036854775808)
    %idx-1 = index.constant -1
    %10 = index.cmp sge(%7, %idx-1)
    %idx-9223372036854775808_1 = index.constant -9223372036854775808
    %11 = index.cmp ule(%7, %idx-9223372036854775808_1)
    %12 = arith.muli %c-2305843009213693953, %0 : index
    %13 = arith.index_castui %c-2305843009213693953 : index to i64
    %c8 = arith.constant 8 : index
    return %3, %c8, %10, %11 : i64, index, i1, i1
  }
}
