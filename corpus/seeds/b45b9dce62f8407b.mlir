module {
  func.func @same_at_both_widths() -> (index, index, index) {
    %c4294967296 = arith.constant 4294967296 : index
    %c-8 = arith.constant -8 : index
    %c2 = arith.constant 2 : index
    %0 = arith.addi %c4294967296, %c2 : index
    %1 = arith.divsi %c-8, %c2 : index
    %2 = arith.divsi %1, %c2 : index
    %3 = arith.divui %c2, %c2 : index
    return %0, %2, %3 : index, index, index
  }
  func.func @sum_wraps() -> i1 {
    %c2147483647 = arith.constant 2147483647 : index
    %c1 = arith.constant 1 : index
    %0 = arith.addi %c2147483647, %c1 : index
    %1 = arith.cmpi sgt, %0, %c2147483647 : index
    return %1 : i1
  }
  func.func @identity_of_wide_minimum(%arg0: index) -> index {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %0 = arith.maxsi %arg0, %c-9223372036854775808 : index
    return %0 : index
  }
  func.func @negative_read_as_unsigned() -> vector<2xi64> {
    %cst = arith.constant dense<[1, -1]> : vector<2xindex>
    %0 = arith.index_castui %cst : vector<2xindex> to vector<2xi64>
    return %0 : vector<2xi64>
  }
  func.func @width_shows_in_result() -> (index, index) {
    %c65536 = arith.constant 65536 : index
    %low, %high = arith.mului_extended %c65536, %c65536 : index
    %0 = math.ctlz %c65536 : index
    return %high, %0 : index, index
  }
  func.func @ceildivs_of_narrow_minimum() -> index {
    %idx2147483648 = index.constant 2147483648
    %idx4 = index.constant 4
    %c-1 = arith.constant -1 : index
    %0 = index.ceildivs %c-1, %idx4
    %1 = index.ceildivs %0, %idx4
    return %1 : index
  }
}
