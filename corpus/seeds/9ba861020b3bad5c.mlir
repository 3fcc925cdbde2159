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
    %0:2 = scf.index_switch %c2147483647 -> i1, index 
    case 1 {
      %c36028797018963968 = arith.constant 36028797018963968 : index
      %4 = arith.subi %c2147483647, %c36028797018963968 : index
      %false = arith.constant false
      scf.yield %false, %4 : i1, index
    }
    case 3 {
      %false = arith.constant false
      scf.yield %false, %c2147483647 : i1, index
    }
    default {
      %c3_0 = arith.constant 3 : index
      %4 = arith.andi %c2147483647, %c3_0 : index
      %5:2 = scf.index_switch %4 -> index, i1 
      case 0 {
        %idx7594669612767722573 = index.constant 7594669612767722573
        %false = arith.constant false
        scf.yield %idx7594669612767722573, %false : index, i1
      }
      case 1 {
        %c7594669612767722573 = arith.constant 7594669612767722573 : index
        %c63 = arith.constant 63 : index
        %6 = arith.minui %c7594669612767722573, %c63 : index
        %7 = index.shrs %c7594669612767722573, %6
        %c-1 = arith.constant -1 : index
        %false = arith.constant false
        %false_1 = arith.constant false
        %low, %high = arith.mului_extended %false, %false_1 : i1
        %c10 = arith.constant 10 : index
        %8 = arith.cmpi ne, %c2147483647, %c10 : index
        %9 = index.castu %8 : i1 to index
        %10 = arith.cmpi sge, %9, %c2147483647 : index
        %11:2 = scf.if %10 -> (index, i1) {
          %12 = arith.xori %high, %8 : i1
          %13 = arith.addi %low, %12 : i1
          %14 = arith.addi %c-1, %9 : index
          %15 = arith.xori %7, %14 : index
          scf.yield %15, %13 : index, i1
        } else {
          %12 = arith.addi %high, %8 : i1
          %13 = arith.xori %low, %12 : i1
          %14 = arith.xori %c-1, %9 : index
          %15 = arith.addi %7, %14 : index
          scf.yield %15, %13 : index, i1
        }
        scf.yield %11#0, %11#1 : index, i1
      }
      default {
        %true = arith.constant true
        scf.yield %c2147483647, %true : index, i1
      }
      scf.yield %5#1, %5#0 : i1, index
    }
    %c3 = arith.constant 3 : index
    %1 = arith.xori %0#1, %c3 : index
    %c1 = arith.constant 1 : index
    %2 = arith.addi %c2147483647, %1 : index
    %3 = arith.cmpi sgt, %2, %c2147483647 : index
    return %0#0 : i1
  }
  func.func @identity_of_wide_minimum(%arg0: index) -> index {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %0 = arith.maxsi %arg0, %c-9223372036854775808 : index
    return %0 : index
  }
  func.func @negative_read_as_unsigned() -> (vector<2xi64>, i16) {
    %cst = arith.constant dense<[1, -1]> : vector<2xindex>
    %0 = arith.index_castui %cst : vector<2xindex> to vector<2xi64>
    %c105_i8 = arith.constant 105 : i8
    %1 = arith.index_cast %c105_i8 : i8 to index
    %c0_i8 = arith.constant 0 : i8
    %2 = arith.index_cast %c0_i8 : i8 to index
    %low, %high = arith.mului_extended %1, %2 : index
    %c8_i8 = arith.constant 8 : i8
    %3 = arith.index_cast %c8_i8 : i8 to index
    %4 = arith.index_castui %high : index to i16
    return %0, %4 : vector<2xi64>, i16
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
    %0 = index.ceildivs %idx2147483648, %idx4
    return %0 : index
  }
}
