module {
  func.func @same_at_both_widths() -> (index, index, index) {
    %c4294967296 = arith.constant 4294967296 : index
    %c-8 = arith.constant -8 : index
    %c2 = arith.constant 2 : index
    %0 = arith.addi %c4294967296, %c2 : index
    %1 = arith.divsi %c-8, %c2 : index
    %2 = arith.divui %c2, %c2 : index
    return %0, %1, %2 : index, index, index
  }
  func.func @sum_wraps() -> i1 {
    %c2147483647 = arith.constant 2147483647 : index
    %c1 = arith.constant 1 : index
    %0 = arith.addi %c2147483647, %c1 : index
    %1 = arith.cmpi sle, %0, %c2147483647 : index
    return %1 : i1
  }
  func.func @identity_of_wide_minimum(%arg0: index) -> index {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %0 = arith.maxsi %arg0, %c-9223372036854775808 : index
    return %c-9223372036854775808 : index
  }
  func.func @negative_read_as_unsigned() -> vector<2xi64> {
    %cst = arith.constant dense<[1, -1]> : vector<2xindex>
    %0 = arith.index_castui %cst : vector<2xindex> to vector<2xi64>
    return %0 : vector<2xi64>
  }
  func.func @width_shows_in_result() -> (index, index, i8, index) {
    %c65536 = arith.constant 65536 : index
    %idx63 = index.constant 63
    %0 = index.minu %c65536, %idx63
    %1 = arith.shli %c65536, %0 : index
    %g0 = util.global.load @g0 : i8
    %2 = arith.andi %1, %c65536 : index
    %c0_i8 = arith.constant 0 : i8
    %3 = arith.muli %g0, %c0_i8 : i8
    %c-2_i8 = arith.constant -2 : i8
    %4 = arith.muli %3, %c-2_i8 : i8
    %c0_i8_0 = arith.constant 0 : i8
    util.global.store %c0_i8_0, @g0 : i8
    %5 = index.cmp ult(%c65536, %1)
    scf.if %5 {
      %c127_i8 = arith.constant 127 : i8
      util.global.store %c127_i8, @g0 : i8
    }
    %6:2 = scf.if %5 -> (i8, index) {
      %c1_i8 = arith.constant 1 : i8
      %8 = arith.xori %4, %c1_i8 : i8
      %idx1 = index.constant 1
      scf.yield %8, %idx1 : i8, index
    } else {
      %c0_i8_1 = arith.constant 0 : i8
      %8 = arith.xori %4, %c0_i8_1 : i8
      %9 = index.add %2, %c65536
      scf.yield %8, %9 : i8, index
    }
    %c-1_i8 = arith.constant -1 : i8
    util.global.store %c-1_i8, @g0 : i8
    %low, %high = arith.mului_extended %c65536, %c65536 : index
    %7 = math.ctlz %c65536 : index
    return %high, %7, %6#0, %6#1 : index, index, i8, index
  }
  func.func @ceildivs_of_narrow_minimum() -> index {
    %idx2147483648 = index.constant 2147483648
    %idx4 = index.constant 4
    %0 = index.ceildivs %idx2147483648, %idx4
    return %0 : index
  }
  util.global private mutable @g0 = 5 : i8
}
