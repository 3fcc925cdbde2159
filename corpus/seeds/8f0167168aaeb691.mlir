module {
  util.global private @g0 : i32
  util.initializer {
    %0 = util.unfoldable_constant -1 : i32
    util.global.store %0, @g0 : i32
    util.return
  }
  func.func @f1(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i1) -> (index, i32, index, i32, i32) {
    %g0 = util.global.load immutable @g0 : i32
    %0 = arith.cmpi sge, %arg2, %g0 : i32
    %1 = arith.extui %0 : i1 to i32
    %g0_0 = util.global.load @g0 : i32
    %c-1_i32 = arith.constant -1 : i32
    %2 = arith.cmpi sgt, %g0_0, %c-1_i32 : i32
    %3 = scf.if %2 -> (i32) {
      %60 = scf.if %2 -> (i32) {
        %61 = arith.xori %g0_0, %g0_0 : i32
        scf.yield %61 : i32
      } else {
        scf.yield %g0_0 : i32
      }
      scf.yield %60 : i32
    } else {
      %60 = arith.addi %g0_0, %g0_0 : i32
      scf.yield %60 : i32
    }
    %c-7_i32 = arith.constant -7 : i32
    %c0_i32 = arith.constant 0 : i32
    %4 = arith.cmpi sgt, %c-7_i32, %c0_i32 : i32
    %5 = arith.cmpi ult, %arg2, %3 : i32
    %6 = arith.andi %4, %5 : i1
    %7 = scf.if %6 -> (i32) {
      %g0_18 = util.global.load @g0 : i32
      %60 = arith.divsi %g0_18, %c-7_i32 : i32
      scf.yield %60 : i32
    } else {
      scf.yield %g0 : i32
    }
    %c5_i32 = arith.constant 5 : i32
    %8 = arith.andi %7, %c5_i32 : i32
    %true = arith.constant true
    %c1_i32 = arith.constant 1 : i32
    cf.cond_br %true, ^bb1(%8, %c1_i32 : i32, i32), ^bb4(%8, %arg0 : i32, i32)
  ^bb1(%9: i32, %10: i32):  // 2 preds: ^bb0, ^bb2
    %c-840727702_i32 = arith.constant -840727702 : i32
    %g0_1 = util.global.load @g0 : i32
    %11 = arith.addi %c-840727702_i32, %g0_1 : i32
    %c0_i32_2 = arith.constant 0 : i32
    %12 = arith.cmpi sgt, %11, %c0_i32_2 : i32
    %13 = scf.if %12 -> (i32) {
      %60 = arith.ceildivsi %11, %11 : i32
      scf.yield %60 : i32
    } else {
      scf.yield %g0_1 : i32
    }
    %14 = index.casts %13 : i32 to index
    %15 = index.casts %14 : index to i32
    %16 = arith.ori %15, %c-840727702_i32 : i32
    %idx964786702524949227 = index.constant 964786702524949227
    %17 = index.add %14, %idx964786702524949227
    %18 = arith.addi %16, %10 : i32
    %c0_i32_3 = arith.constant 0 : i32
    %19 = arith.cmpi ugt, %9, %c0_i32_3 : i32
    %c1_i32_4 = arith.constant 1 : i32
    %20 = arith.subi %9, %c1_i32_4 : i32
    cf.cond_br %19, ^bb2(%20, %18 : i32, i32), ^bb3(%9, %18, %14, %18, %17, %1 : i32, i32, index, i32, index, i32)
  ^bb2(%21: i32, %22: i32):  // pred: ^bb1
    %c-840727702_i32_5 = arith.constant -840727702 : i32
    %g0_6 = util.global.load @g0 : i32
    %23 = arith.addi %c-840727702_i32_5, %g0_6 : i32
    %c0_i32_7 = arith.constant 0 : i32
    %24 = arith.cmpi sgt, %23, %c0_i32_7 : i32
    %25 = scf.if %24 -> (i32) {
      %60 = arith.ceildivsi %23, %23 : i32
      scf.yield %60 : i32
    } else {
      scf.yield %g0_6 : i32
    }
    %26 = index.casts %25 : i32 to index
    %27 = index.casts %26 : index to i32
    %28 = arith.ori %27, %c-840727702_i32_5 : i32
    %idx964786702524949227_8 = index.constant 964786702524949227
    %29 = index.add %26, %idx964786702524949227_8
    %30 = arith.addi %28, %22 : i32
    %c0_i32_9 = arith.constant 0 : i32
    %31 = arith.cmpi ugt, %21, %c0_i32_9 : i32
    %c1_i32_10 = arith.constant 1 : i32
    %32 = arith.subi %21, %c1_i32_10 : i32
    cf.cond_br %31, ^bb1(%32, %30 : i32, i32), ^bb3(%21, %30, %26, %30, %29, %arg2 : i32, i32, index, i32, index, i32)
  ^bb3(%33: i32, %34: i32, %35: index, %36: i32, %37: index, %38: i32):  // 2 preds: ^bb1, ^bb2
    %39 = index.casts %arg1 : i32 to index
    %40 = index.casts %39 : index to i32
    %41 = arith.addi %40, %34 : i32
    %false = arith.constant false
    cf.br ^bb7(%41, %38, %37, %36, %35, %false : i32, i32, index, i32, index, i1)
  ^bb4(%42: i32, %43: i32):  // pred: ^bb0
    %g0_11 = util.global.load @g0 : i32
    %44 = arith.xori %g0_11, %g0_11 : i32
    %c0_i32_12 = arith.constant 0 : i32
    %45 = arith.cmpi uge, %44, %c0_i32_12 : i32
    cf.cond_br %45, ^bb5(%42, %43 : i32, i32), ^bb6(%42, %arg0 : i32, i32)
  ^bb5(%46: i32, %47: i32):  // pred: ^bb4
    %g0_13 = util.global.load @g0 : i32
    %48 = arith.xori %g0_13, %g0_13 : i32
    %c-3_i32 = arith.constant -3 : i32
    %49 = arith.cmpi ult, %c-3_i32, %48 : i32
    %idx9223372036854775807 = index.constant 9223372036854775807
    %idx-6918653535148097940 = index.constant -6918653535148097940
    cf.br ^bb7(%47, %g0, %idx9223372036854775807, %arg1, %idx-6918653535148097940, %49 : i32, i32, index, i32, index, i1)
  ^bb6(%50: i32, %51: i32):  // pred: ^bb4
    %g0_14 = util.global.load @g0 : i32
    %52 = arith.xori %g0_14, %g0_14 : i32
    %c-3_i32_15 = arith.constant -3 : i32
    %53 = arith.cmpi ult, %c-3_i32_15, %52 : i32
    %idx9223372036854775807_16 = index.constant 9223372036854775807
    %idx-6918653535148097940_17 = index.constant -6918653535148097940
    cf.br ^bb7(%51, %arg2, %idx9223372036854775807_16, %arg1, %idx-6918653535148097940_17, %53 : i32, i32, index, i32, index, i1)
  ^bb7(%54: i32, %55: i32, %56: index, %57: i32, %58: index, %59: i1):  // 3 preds: ^bb3, ^bb5, ^bb6
    return %58, %57, %56, %55, %54 : index, i32, index, i32, i32
  }
}
