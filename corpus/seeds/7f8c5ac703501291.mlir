module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout() -> (i64, index) {
    %c-2305843009213693953 = arith.constant -2305843009213693953 : index
    %idx6918023418954027773 = index.constant 6918023418954027773
    %0 = arith.divui %c-2305843009213693953, %idx6918023418954027773 : index
    %1 = arith.muli %c-2305843009213693953, %0 : index
    %2 = arith.index_castui %c-2305843009213693953 : index to i64
    return %2, %1 : i64, index
  }
}
