module {
  ml_program.func @f1(%arg0: index, %arg1: i128, %arg2: index) -> (index, i128, i1, i1, i1) {
    %c-1_i128 = arith.constant -1 : i128
    %0 = arith.cmpi slt, %arg1, %c-1_i128 : i128
    %1 = arith.extsi %0 : i1 to i128
    %2 = arith.trunci %1 : i128 to i1
    %idx2 = index.constant 2
    %3 = index.and %arg2, %idx2
    %idx-7343236430005926917 = index.constant -7343236430005926917
    %4 = index.cmp sge(%arg0, %idx-7343236430005926917)
    %idx-9223372036854775808 = index.constant -9223372036854775808
    cf.cond_br %4, ^bb1(%3, %1 : index, i128), ^bb5(%idx-9223372036854775808 : index)
  ^bb1(%5: index, %6: i128):  // 2 preds: ^bb0, ^bb4
    %idx0 = index.constant 0
    %7 = index.cmp ne(%5, %idx0)
    cf.cond_br %7, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %8 = index.ceildivs %arg2, %5
    %9 = index.mul %arg2, %8
    cf.br ^bb4(%9 : index)
  ^bb3:  // pred: ^bb1
    cf.br ^bb4(%5 : index)
  ^bb4(%10: index):  // 2 preds: ^bb2, ^bb3
    %idx0_0 = index.constant 0
    %11 = index.cmp sgt(%5, %idx0_0)
    %idx1 = index.constant 1
    %12 = index.sub %5, %idx1
    cf.cond_br %11, ^bb1(%12, %6 : index, i128), ^bb5(%10 : index)
  ^bb5(%13: index):  // 2 preds: ^bb0, ^bb4
    %14 = arith.cmpi ugt, %arg1, %1 : i128
    %15 = arith.extui %14 : i1 to i128
    %16 = arith.index_castui %15 : i128 to index
    %17 = index.remu %16, %arg0
    %idx9223372036854775807 = index.constant 9223372036854775807
    %18 = index.add %17, %idx9223372036854775807
    %idx0_1 = index.constant 0
    %19 = index.and %idx0_1, %arg0
    %true = arith.constant true
    %20 = arith.extui %true : i1 to i128
    %21 = index.mul %19, %18
    util.global.store %20, @g0 : i128
    %g0 = util.global.load @g0 : i128
    %idx0_2 = index.constant 0
    %22 = index.cmp ne(%13, %idx0_2)
    cf.cond_br %22, ^bb6, ^bb7
  ^bb6:  // pred: ^bb5
    %23 = index.ceildivu %21, %13
    cf.br ^bb8(%23 : index)
  ^bb7:  // pred: ^bb5
    cf.br ^bb8(%16 : index)
  ^bb8(%24: index):  // 2 preds: ^bb6, ^bb7
    %25 = index.add %24, %arg2
    %26 = index.sub %25, %16
    %low, %high = arith.mulsi_extended %0, %4 : i1
    %27 = index.mul %26, %16
    %28 = arith.subi %arg1, %1 : i128
    %29 = arith.cmpi ne, %27, %18 : index
    %30 = index.add %19, %26
    %31 = index.maxu %30, %19
    %idx-9223372036854775808_3 = index.constant -9223372036854775808
    %32 = index.sub %30, %idx-9223372036854775808_3
    %33 = arith.addi %28, %15 : i128
    %idx63 = index.constant 63
    %34 = index.minu %31, %idx63
    %35 = arith.shli %32, %34 : index
    %idx0_4 = index.constant 0
    %36 = index.cmp ne(%35, %idx0_4)
    %37 = scf.if %36 -> (index) {
      %46 = index.divu %19, %35
      scf.yield %46 : index
    } else {
      scf.yield %30 : index
    }
    %38 = index.add %37, %arg2
    %39 = arith.ceildivsi %38, %32 : index
    %idx-9223372036854775808_5 = index.constant -9223372036854775808
    %idx0_6 = index.constant 0
    %40 = index.mul %idx-9223372036854775808_5, %idx0_6
    %41 = index.maxu %40, %39
    %42 = index.add %41, %19
    %idx4294967295 = index.constant 4294967295
    %43 = index.ceildivs %42, %idx4294967295
    %idx8 = index.constant 8
    %low_7, %high_8 = arith.mulsi_extended %43, %idx8 : index
    %44:2 = scf.index_switch %25 -> i128, index 
    case 1 {
      %46 = arith.muli %high_8, %30 : index
      %47 = arith.addi %26, %46 : index
      %48 = arith.addi %47, %46 : index
      %c1_i128 = arith.constant 1 : i128
      scf.yield %c1_i128, %48 : i128, index
    }
    case 2 {
      scf.yield %g0, %low_7 : i128, index
    }
    default {
      %g0_9 = util.global.load @g0 : i128
      scf.yield %g0_9, %40 : i128, index
    }
    %45 = arith.xori %29, %2 : i1
    ml_program.return %44#1, %44#0, %45, %high, %low : index, i128, i1, i1, i1
  }
  util.global private mutable @g0 = 0 : i128
}
