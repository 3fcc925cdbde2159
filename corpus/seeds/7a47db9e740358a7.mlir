module {
  func.func @token(%arg0: i1, %arg1: !async.token, %arg2: !async.token) -> !async.token {
    %idx-9223372036854775807 = index.constant -9223372036854775807
    %0:2 = scf.index_switch %idx-9223372036854775807 -> i1, index 
    case 0 {
      %idx9 = index.constant 9
      %2:3 = scf.while (%arg3 = %idx9, %arg4 = %arg0, %arg5 = %arg0) : (index, i1, i1) -> (index, index, i1) {
        %idx1 = index.constant 1
        %idx0 = index.constant 0
        %3 = index.cmp sgt(%arg3, %idx0)
        %4 = arith.andi %3, %arg5 : i1
        scf.condition(%4) %arg3, %arg3, %arg4 : index, index, i1
      } do {
      ^bb0(%arg3: index, %arg4: index, %arg5: i1):
        %3 = index.xor %arg4, %arg3
        %4 = arith.maxui %3, %arg3 : index
        %5 = arith.maxui %4, %3 : index
        %6 = arith.andi %arg3, %5 : index
        %idx10 = index.constant 10
        %7 = arith.cmpi eq, %6, %idx10 : index
        %idx1 = index.constant 1
        %8 = index.sub %arg3, %idx1
        scf.yield %8, %7, %arg5 : index, i1, i1
      }
      scf.yield %2#2, %2#1 : i1, index
    }
    case 1 {
      %idx-9223372036854775808 = index.constant -9223372036854775808
      %idx9223372036854775807 = index.constant 9223372036854775807
      %2 = index.or %idx-9223372036854775808, %idx9223372036854775807
      scf.yield %arg0, %2 : i1, index
    }
    case 2 {
      %idx-258 = index.constant -258
      %idx1 = index.constant 1
      %2 = arith.muli %idx-258, %idx1 : index
      %c-101_i8 = arith.constant -101 : i8
      %c1_i8 = arith.constant 1 : i8
      %low, %high = arith.mulsi_extended %c-101_i8, %c1_i8 : i8
      %3 = arith.subi %high, %low : i8
      %c1_i8_0 = arith.constant 1 : i8
      %4 = arith.muli %c1_i8_0, %3 : i8
      %true = arith.constant true
      %5 = arith.extsi %true : i1 to i8
      %6 = arith.andi %low, %5 : i8
      %c-127_i8 = arith.constant -127 : i8
      %7 = arith.maxsi %low, %c-127_i8 : i8
      %8 = arith.xori %7, %7 : i8
      %c10_i8 = arith.constant 10 : i8
      %c0_i8 = arith.constant 0 : i8
      %9 = arith.ori %c10_i8, %c0_i8 : i8
      %10 = arith.andi %9, %6 : i8
      %c1_i8_1 = arith.constant 1 : i8
      %11 = arith.shrui %10, %c1_i8_1 : i8
      %c-2_i8 = arith.constant -2 : i8
      %12 = arith.muli %11, %c-2_i8 : i8
      %c-10_i8 = arith.constant -10 : i8
      %13 = arith.muli %12, %c-10_i8 overflow<nuw> : i8
      %c0_i8_2 = arith.constant 0 : i8
      %14 = arith.cmpi ne, %low, %c0_i8_2 : i8
      %15 = scf.if %14 -> (i8) {
        %16 = arith.divsi %13, %low exact : i8
        scf.yield %16 : i8
      } else {
        scf.yield %8 : i8
      }
      %false = arith.constant false
      scf.yield %false, %2 : i1, index
    }
    default {
      %idx257 = index.constant 257
      %idx258 = index.constant 258
      %2 = arith.cmpi sge, %idx257, %idx258 : index
      %idx1 = index.constant 1
      scf.yield %2, %idx1 : i1, index
    }
    %idx-11 = index.constant -11
    %1 = arith.cmpi sgt, %0#1, %idx-11 : index
    cf.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    return %arg1 : !async.token
  ^bb2:  // pred: ^bb0
    return %arg2 : !async.token
  }
}
