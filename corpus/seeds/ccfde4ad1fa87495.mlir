module {
  func.func @f0(%arg0: index) -> (index, index, index, index) attributes {llvm.emit_c_interface} {
    %c8 = arith.constant 8 : index
    %0 = index.or %arg0, %c8
    %c281474976710656 = arith.constant 281474976710656 : index
    %1 = arith.subi %arg0, %c281474976710656 : index
    %c281474976710656_0 = arith.constant 281474976710656 : index
    %2 = arith.subi %1, %c281474976710656_0 : index
    %true = arith.constant true
    cf.switch %true : i1, [
      default: ^bb1]
  ^bb1:  // pred: ^bb0
    %c0 = arith.constant 0 : index
    %3 = arith.cmpi ne, %0, %c0 : index
    cf.cond_br %3, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %4 = arith.remsi %2, %0 : index
    cf.br ^bb4(%4 : index)
  ^bb3:  // pred: ^bb1
    cf.br ^bb4(%0 : index)
  ^bb4(%5: index):  // 2 preds: ^bb2, ^bb3
    %true_1 = arith.constant true
    %true_2 = arith.constant true
    %6 = arith.andi %true_1, %true_2 : i1
    cf.switch %6 : i1, [
      default: ^bb5(%5 : index),
      1: ^bb5(%0 : index),
      0: ^bb5(%5 : index)
    ]
  ^bb5(%7: index):  // 3 preds: ^bb4, ^bb4, ^bb4
    %8 = arith.subi %arg0, %7 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c1_3 = arith.constant 1 : index
    %9 = arith.minsi %8, %c2 : index
    %10 = arith.maxsi %2, %c1 : index
    %11:4 = scf.for %arg1 = %10 to %9 step %c1_3 iter_args(%arg2 = %2, %arg3 = %0, %arg4 = %arg0, %arg5 = %arg0) -> (index, index, index, index) {
      %c5 = arith.constant 5 : index
      %c3 = arith.constant 3 : index
      %c12 = arith.constant 12 : index
      %c2_4 = arith.constant 2 : index
      %12 = arith.minsi %c5, %c12 : index
      %13:4 = scf.for %arg6 = %c3 to %12 step %c2_4 iter_args(%arg7 = %arg1, %arg8 = %arg2, %arg9 = %5, %arg10 = %1) -> (index, index, index, index) {
        %14 = arith.subi %2, %arg7 : index
        %c9223372036854775807 = arith.constant 9223372036854775807 : index
        %c9223372036854775807_5 = arith.constant 9223372036854775807 : index
        %low, %high = arith.mului_extended %c9223372036854775807, %c9223372036854775807_5 : index
        %c3_6 = arith.constant 3 : index
        %c2_7 = arith.constant 2 : index
        %low_8, %high_9 = arith.mului_extended %c3_6, %c2_7 : index
        %c-1 = arith.constant -1 : index
        %c3_10 = arith.constant 3 : index
        %low_11, %high_12 = arith.mului_extended %c-1, %c3_10 : index
        %c42 = arith.constant 42 : index
        %c9223372036854775807_13 = arith.constant 9223372036854775807 : index
        %low_14, %high_15 = arith.mului_extended %c42, %c9223372036854775807_13 : index
        %c-9223372036854775808 = arith.constant -9223372036854775808 : index
        %c-9223372036854775807 = arith.constant -9223372036854775807 : index
        %low_16, %high_17 = arith.mului_extended %c-9223372036854775808, %c-9223372036854775807 : index
        %c1_18 = arith.constant 1 : index
        %c-9223372036854775808_19 = arith.constant -9223372036854775808 : index
        %low_20, %high_21 = arith.mului_extended %c1_18, %c-9223372036854775808_19 : index
        %15 = arith.addi %low_20, %low_14 : index
        %16 = arith.addi %15, %high_15 : index
        %17 = arith.addi %16, %low_11 : index
        %18 = arith.xori %17, %high_12 : index
        %19 = arith.addi %18, %low_8 : index
        %20 = arith.addi %19, %high_9 : index
        %21 = arith.addi %20, %low : index
        %22 = arith.xori %21, %high : index
        %23 = arith.addi %22, %14 : index
        scf.yield %23, %high_21, %low_16, %high_17 : index, index, index, index
      }
      scf.yield %13#2, %13#3, %13#1, %13#0 : index, index, index, index
    }
    return %11#3, %11#2, %11#1, %11#0 : index, index, index, index
  }
}
