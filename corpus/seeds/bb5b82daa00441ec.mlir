module {
  util.global public mutable @g1 = -7663250262110199537 : index
  func.func @f0(%arg0: index, %arg1: i1) -> (i1, i1, index, index, index) {
    %false = arith.constant false
    %low, %high = arith.mului_extended %arg1, %false : i1
    cf.cond_br %arg1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%arg1 : i1)
  ^bb2:  // pred: ^bb0
    %0 = arith.addi %low, %arg1 : i1
    cf.br ^bb3(%0 : i1)
  ^bb3(%1: i1):  // 2 preds: ^bb1, ^bb2
    %idx1 = index.constant 1
    %2 = index.cmp ugt(%arg0, %idx1)
    %3 = arith.index_cast %2 : i1 to index
    %4 = arith.index_cast %3 : index to i1
    %5 = arith.subi %arg0, %3 : index
    %idx0 = index.constant 0
    %6 = index.cmp eq(%3, %idx0)
    %7 = scf.if %6 -> (index) {
      scf.yield %3 : index
    } else {
      %13 = arith.remsi %5, %3 : index
      scf.yield %13 : index
    }
    %low_0, %high_1 = arith.mului_extended %4, %1 : i1
    %8:3 = scf.execute_region -> (index, i1, index) {
      %g1 = util.global.load @g1 : index
      cf.cond_br %arg1, ^bb1, ^bb2
    ^bb1:  // pred: ^bb0
      cf.br ^bb3(%arg0, %1 : index, i1)
    ^bb2:  // pred: ^bb0
      %13 = index.xor %g1, %arg0
      cf.br ^bb3(%13, %1 : index, i1)
    ^bb3(%14: index, %15: i1):  // 2 preds: ^bb1, ^bb2
      %16 = index.xor %g1, %arg0
      scf.yield %16, %15, %14 : index, i1, index
    }
    %9:5 = scf.if %8#1 -> (index, i1, index, index, index) {
      %13 = arith.xori %low_0, %1 : i1
      %14 = index.xor %7, %arg0
      scf.yield %14, %13, %8#0, %arg0, %14 : index, i1, index, index, index
    } else {
      %13 = arith.select %1, %8#2, %arg0 : index
      %idx0_2 = index.constant 0
      %14 = index.cmp sgt(%arg0, %idx0_2)
      %15 = scf.if %14 -> (index) {
        %29 = arith.remsi %13, %arg0 : index
        scf.yield %29 : index
      } else {
        scf.yield %arg0 : index
      }
      %idx3 = index.constant 3
      %idx33554432 = index.constant 33554432
      %16 = index.mul %arg0, %idx33554432
      %idx274877906944 = index.constant 274877906944
      %17 = index.mul %16, %idx274877906944
      %idx-9223372036854775808 = index.constant -9223372036854775808
      %18 = index.mul %arg0, %idx-9223372036854775808
      %idx1048576 = index.constant 1048576
      %19 = index.mul %18, %idx1048576
      %idx-9223372036854775808_3 = index.constant -9223372036854775808
      %20 = index.mul %arg0, %idx-9223372036854775808_3
      %idx0_4 = index.constant 0
      %21 = index.mul %20, %idx0_4
      %idx-9223372036854775807 = index.constant -9223372036854775807
      %22 = index.mul %arg0, %idx-9223372036854775807
      %idx9223372036854775807 = index.constant 9223372036854775807
      %23 = index.mul %arg0, %idx9223372036854775807
      %idx-9223372036854775808_5 = index.constant -9223372036854775808
      %24 = index.mul %arg0, %idx-9223372036854775808_5
      %idx0_6 = index.constant 0
      %25 = index.mul %24, %idx0_6
      %low_7, %high_8 = arith.mului_extended %arg1, %8#1 : i1
      scf.if %1 {
      } else {
        util.global.store %arg0, @g1 : index
      }
      %26:5 = scf.if %1 -> (index, index, i1, index, index) {
        %29 = arith.xori %high_8, %arg1 : i1
        %30 = arith.addi %low_7, %29 : i1
        %31 = index.xor %25, %arg0
        %32 = index.xor %23, %31
        %33 = index.add %22, %32
        %34 = index.xor %21, %33
        %35 = index.add %19, %33
        %36 = index.add %17, %35
        scf.yield %36, %34, %30, %35, %33 : index, index, i1, index, index
      } else {
        %29 = arith.addi %high_8, %arg1 : i1
        %30 = arith.xori %low_7, %29 : i1
        %31 = index.add %25, %arg0
        %32 = index.xor %23, %arg0
        %33 = index.add %22, %32
        %34 = index.xor %21, %arg0
        %35 = index.add %19, %31
        %36 = index.xor %17, %33
        %37 = index.add %15, %31
        scf.yield %36, %35, %30, %37, %34 : index, index, i1, index, index
      }
      %27 = arith.xori %high_1, %26#2 : i1
      %28 = arith.addi %low_0, %27 : i1
      scf.yield %26#4, %28, %26#3, %26#1, %26#0 : index, i1, index, index, index
    }
    %10 = arith.xori %high_1, %9#1 : i1
    %11 = arith.addi %low_0, %arg1 : i1
    %12 = index.xor %7, %9#4
    return %11, %10, %9#3, %9#2, %9#0 : i1, i1, index, index, index
  }
}
