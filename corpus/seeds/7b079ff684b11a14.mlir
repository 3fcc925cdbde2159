module {
  func.func private @f4(%arg0: i1, %arg1: f16) -> i1 {
    %true = arith.constant true
    %true_0 = arith.constant true
    %0 = arith.cmpi ult, %true, %true_0 : i1
    return %0 : i1
  }
  func.func private @f1(%arg0: f16, %arg1: index) -> index {
    %c-8 = arith.constant -8 : index
    %0 = arith.minsi %arg1, %c-8 : index
    return %0 : index
  }
  func.func private @f2(%arg0: f16, %arg1: index) -> index {
    %cst = arith.constant 1.000000e+00 : f16
    %0 = arith.addf %arg0, %cst : f16
    %c1 = arith.constant 1 : index
    %1 = arith.subi %arg1, %c1 : index
    %c128 = arith.constant 128 : index
    %2 = call @f1(%0, %c128) : (f16, index) -> index
    %3 = arith.xori %2, %1 : index
    return %3 : index
  }
  func.func private @e3(index, i1)
  func.func @f0(%arg0: index, %arg1: f16, %arg2: f16, %arg3: i1) -> (index, index, index) {
    %c-3 = arith.constant -3 : index
    %f = constant @f1 : (f16, index) -> index
    %f_0 = constant @f2 : (f16, index) -> index
    %0 = arith.select %arg3, %f, %f_0 : (f16, index) -> index
    %1:5 = scf.if %arg3 -> (i1, f16, i1, i1, index) {
      %c2 = arith.constant 2 : index
      %true_6 = arith.constant true
      %19:6 = scf.while (%arg4 = %c2, %arg5 = %arg3, %arg6 = %arg2, %arg7 = %true_6) : (index, i1, f16, i1) -> (index, index, i1, i1, f16, i1) {
        %20 = arith.index_cast %c-3 : index to i16
        %21 = arith.trunci %20 : i16 to i1
        %c-128 = arith.constant -128 : index
        %22 = index.add %arg0, %c-128
        %c0_7 = arith.constant 0 : index
        %23 = arith.cmpi ugt, %arg4, %c0_7 : index
        scf.condition(%23) %arg4, %22, %21, %arg5, %arg6, %arg7 : index, index, i1, i1, f16, i1
      } do {
      ^bb0(%arg4: index, %arg5: index, %arg6: i1, %arg7: i1, %arg8: f16, %arg9: i1):
        %c1 = arith.constant 1 : index
        %20 = arith.cmpi ule, %arg5, %c1 : index
        %21 = arith.uitofp %20 : i1 to f16
        %c-1 = arith.constant -1 : index
        %22 = arith.addi %arg4, %c-1 : index
        scf.yield %22, %arg7, %21, %arg6 : index, i1, f16, i1
      }
      scf.yield %19#5, %19#4, %19#3, %19#2, %19#1 : i1, f16, i1, i1, index
    } else {
      %c10 = arith.constant 10 : index
      %19 = index.cmp uge(%c-3, %c10)
      scf.yield %19, %arg1, %19, %arg3, %arg0 : i1, f16, i1, i1, index
    }
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %2 = arith.xori %1#4, %c-9223372036854775808 : index
    %c-9223372036854775808_1 = arith.constant -9223372036854775808 : index
    %c0 = arith.constant 0 : index
    %3 = arith.cmpi sgt, %c-3, %c0 : index
    cf.cond_br %3, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %4 = index.divs %c-9223372036854775808_1, %c-3
    cf.br ^bb3(%4 : index)
  ^bb2:  // pred: ^bb0
    %c-9223372036854775808_2 = arith.constant -9223372036854775808 : index
    cf.br ^bb3(%c-9223372036854775808_2 : index)
  ^bb3(%5: index):  // 2 preds: ^bb1, ^bb2
    %c0_3 = arith.constant 0 : index
    %c36028797018963968 = arith.constant 36028797018963968 : index
    %6 = arith.divsi %c0_3, %c36028797018963968 : index
    %c63 = arith.constant 63 : index
    %7 = arith.minui %5, %c63 : index
    %8 = arith.shrui %6, %7 : index
    %9 = arith.xori %8, %8 : index
    %10 = arith.cmpi sge, %9, %1#4 : index
    %11:3 = scf.if %10 -> (index, f16, i1) {
      %c9223372036854775807 = arith.constant 9223372036854775807 : index
      %19 = scf.index_switch %c9223372036854775807 -> index 
      case 0 {
        %cst = arith.constant -1.500000e+00 : f16
        %20 = func.call_indirect %0(%cst, %6) : (f16, index) -> index
        %21 = arith.subi %6, %20 : index
        %c-4096 = arith.constant -4096 : index
        %22 = index.sub %21, %c-4096
        scf.yield %22 : index
      }
      default {
        %c-9223372036854775807 = arith.constant -9223372036854775807 : index
        %20 = index.add %1#4, %c-9223372036854775807
        scf.yield %20 : index
      }
      %false = arith.constant false
      scf.yield %19, %1#1, %false : index, f16, i1
    } else {
      %19 = arith.minui %1#3, %1#2 : i1
      %cst = arith.constant 6.550400e+04 : f16
      func.call @e3(%5, %10) : (index, i1) -> ()
      scf.yield %8, %cst, %19 : index, f16, i1
    }
    %true = arith.constant true
    %12 = arith.ori %1#0, %true : i1
    %13 = arith.divui %11#2, %12 : i1
    %c63_4 = arith.constant 63 : index
    %14 = arith.andi %9, %c63_4 : index
    %15 = index.shru %11#0, %14
    %16 = call @f4(%13, %11#1) : (i1, f16) -> i1
    %17 = index.and %8, %11#0
    %c-3_5 = arith.constant -3 : index
    %18:3 = scf.index_switch %c-3_5 -> index, index, index 
    case 4294967295 {
      %19 = arith.index_cast %16 : i1 to index
      %c-268435456 = arith.constant -268435456 : index
      scf.yield %19, %c-268435456, %17 : index, index, index
    }
    default {
      %c7 = arith.constant 7 : index
      %c9223372036854775807 = arith.constant 9223372036854775807 : index
      %c0_6 = arith.constant 0 : index
      %19 = arith.cmpi ne, %c9223372036854775807, %c0_6 : index
      %20 = scf.if %19 -> (index) {
        %30 = index.ceildivu %c7, %c9223372036854775807
        %c536870912 = arith.constant 536870912 : index
        %31 = arith.xori %30, %c536870912 : index
        %c17179869183 = arith.constant 17179869183 : index
        %32 = arith.xori %31, %c17179869183 : index
        scf.yield %32 : index
      } else {
        %c9223372036854775806 = arith.constant 9223372036854775806 : index
        scf.yield %c9223372036854775806 : index
      }
      %c0_7 = arith.constant 0 : index
      %c9223372036854775807_8 = arith.constant 9223372036854775807 : index
      %21 = index.ceildivu %c0_7, %c9223372036854775807_8
      %c281474976710656 = arith.constant 281474976710656 : index
      %c-2 = arith.constant -2 : index
      %c0_9 = arith.constant 0 : index
      %22 = arith.cmpi ne, %c-2, %c0_9 : index
      %23 = scf.if %22 -> (index) {
        %30 = index.ceildivu %c281474976710656, %c-2
        scf.yield %30 : index
      } else {
        %c-7 = arith.constant -7 : index
        scf.yield %c-7 : index
      }
      %c42 = arith.constant 42 : index
      %c3 = arith.constant 3 : index
      %24 = index.ceildivu %c42, %c3
      %c9223372036854775805 = arith.constant 9223372036854775805 : index
      %25 = index.ceildivu %24, %c9223372036854775805
      %c3_10 = arith.constant 3 : index
      %c562949953421312 = arith.constant 562949953421312 : index
      %c0_11 = arith.constant 0 : index
      %26 = arith.cmpi ne, %c562949953421312, %c0_11 : index
      %27 = scf.if %26 -> (index) {
        %30 = index.ceildivu %c3_10, %c562949953421312
        %c-2_12 = arith.constant -2 : index
        %c1024 = arith.constant 1024 : index
        %31 = index.maxs %30, %c1024
        %c9007199254740991 = arith.constant 9007199254740991 : index
        %32 = index.maxs %31, %c9007199254740991
        scf.yield %32 : index
      } else {
        %c8 = arith.constant 8 : index
        scf.yield %c8 : index
      }
      %28 = arith.addi %27, %21 : index
      %29 = arith.addi %28, %20 : index
      scf.yield %29, %25, %23 : index, index, index
    }
    return %18#2, %18#1, %18#0 : index, index, index
  }
}
