module {
  func.func private @f2(%arg0: i8 {llvm.noundef, llvm.range = #llvm.constant_range<i8, 0, 11>}, %arg1: i8 {llvm.signext}) -> i8 attributes {llvm.linkage = #llvm.linkage<internal>} {
    %0 = arith.cmpi sgt, %arg1, %arg0 : i8
    %1 = arith.extui %0 : i1 to i8
    %2 = arith.trunci %1 overflow<nsw> : i8 to i1
    %3 = arith.xori %arg1, %arg0 : i8
    return %3 : i8
  }
  func.func private @f1(%arg0: i8) -> i8 {
    %c1_i8 = arith.constant 1 : i8
    %0 = arith.shrui %arg0, %c1_i8 : i8
    %c1_i8_0 = arith.constant 1 : i8
    %1 = arith.shrui %0, %c1_i8_0 : i8
    %c31_i8 = arith.constant 31 : i8
    %c32_i8 = arith.constant 32 : i8
    %c2_i8 = arith.constant 2 : i8
    %2 = arith.minsi %1, %c32_i8 : i8
    %false = arith.constant false
    %true = arith.constant true
    %3:4 = scf.for %arg1 = %c31_i8 to %2 step %c2_i8 iter_args(%arg2 = %1, %arg3 = %arg0, %arg4 = %false, %arg5 = %true) -> (i8, i8, i1, i1)  : i8 {
      %4 = arith.addi %arg1, %1 : i8
      %5 = arith.index_cast %4 : i8 to index
      %6 = arith.index_castui %5 : index to i1
      %c2_i8_1 = arith.constant 2 : i8
      %7 = arith.trunci %c2_i8_1 : i8 to i1
      %c10_i8 = arith.constant 10 : i8
      %8 = arith.minui %arg3, %c10_i8 : i8
      %9 = func.call @f2(%8, %1) : (i8, i8) -> i8
      scf.yield %arg2, %9, %7, %6 : i8, i8, i1, i1
    }
    return %3#1 : i8
  }
  func.func @f0(%arg0: i8 {llvm.zeroext}, %arg1: i8 {llvm.noundef}, %arg2: i8) -> (i8, i8, i1, index, index, index) attributes {no_inline} {
    %0 = arith.cmpi ugt, %arg0, %arg2 : i8
    %1 = scf.if %0 -> (i1) {
      %11 = scf.if %0 -> (i1) {
        %12 = arith.index_cast %arg1 : i8 to index
        %13 = arith.cmpi uge, %12, %12 : index
        %14 = scf.execute_region -> i1 {
          %c-9223372036854775808 = arith.constant -9223372036854775808 : index
          %15 = arith.cmpi ule, %12, %c-9223372036854775808 : index
          %16 = arith.select %15, %13, %15 : i1
          scf.yield %16 : i1
        }
        scf.yield %14 : i1
      } else {
        scf.yield %0 : i1
      }
      scf.yield %11 : i1
    } else {
      scf.yield %0 : i1
    }
    cf.cond_br %1, ^bb1(%arg2 : i8), ^bb2(%arg2 : i8)
  ^bb1(%2: i8):  // pred: ^bb0
    %3 = arith.subi %2, %arg1 : i8
    cf.switch %3 : i8, [
      default: ^bb3,
      127: ^bb3
    ]
  ^bb2(%4: i8):  // pred: ^bb0
    %5 = arith.subi %4, %arg0 : i8
    cf.switch %5 : i8, [
      default: ^bb3,
      127: ^bb3
    ]
  ^bb3:  // 4 preds: ^bb1, ^bb1, ^bb2, ^bb2
    %true = arith.constant true
    %6 = arith.xori %1, %true : i1
    %7 = arith.cmpi uge, %arg1, %arg2 : i8
    %8:5 = scf.if %7 -> (index, index, index, i1, i8) {
      %11 = arith.index_cast %arg0 : i8 to index
      %12 = arith.index_castui %11 : index to i1
      %true_0 = arith.constant true
      %13:4 = scf.if %true_0 -> (index, index, index, i8) {
        %c64 = arith.constant 64 : index
        %14 = arith.muli %11, %c64 : index
        %15 = arith.maxui %arg1, %arg0 : i8
        %16 = arith.index_cast %15 : i8 to index
        %17 = arith.index_castui %arg2 : i8 to index
        %c-9223372036854775808 = arith.constant -9223372036854775808 : index
        %c-9223372036854775808_1 = arith.constant -9223372036854775808 : index
        %18 = arith.andi %c-9223372036854775808, %c-9223372036854775808_1 : index
        %19 = arith.addi %18, %14 : index
        scf.yield %19, %17, %16, %arg0 : index, index, index, i8
      } else {
        %14 = arith.cmpi ugt, %arg2, %arg1 : i8
        %15 = arith.maxui %arg2, %arg1 : i8
        scf.yield %11, %11, %11, %15 : index, index, index, i8
      }
      scf.yield %13#2, %13#1, %13#0, %12, %arg1 : index, index, index, i1, i8
    } else {
      %c0_i8 = arith.constant 0 : i8
      %11 = arith.cmpi sge, %arg1, %c0_i8 : i8
      %12 = arith.extui %11 : i1 to i8
      %13 = arith.trunci %12 : i8 to i1
      %c9223372036854775807 = arith.constant 9223372036854775807 : index
      %c-1 = arith.constant -1 : index
      %c-9223372036854775808 = arith.constant -9223372036854775808 : index
      %c-1_i8 = arith.constant -1 : i8
      scf.yield %c9223372036854775807, %c-1, %c-9223372036854775808, %13, %c-1_i8 : index, index, index, i1, i8
    }
    %f = constant @f1 : (i8) -> i8
    %9 = call_indirect %f(%arg2) : (i8) -> i8
    %10 = arith.xori %8#3, %6 : i1
    return %9, %8#4, %10, %8#2, %8#1, %8#0 : i8, i8, i1, index, index, index
  }
}
