module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index) -> (index, index, index, i1) {
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %idx1 = index.constant 1
    %0 = arith.ori %idx-9223372036854775808, %idx1 : index
    %idx3 = index.constant 3
    %1 = arith.ori %idx3, %idx3 : index
    %idx1_0 = index.constant 1
    %idx34359738368 = index.constant 34359738368
    %2 = arith.ori %idx1_0, %idx34359738368 : index
    %idx-9223372036854775808_1 = index.constant -9223372036854775808
    %idx9223372036854775807 = index.constant 9223372036854775807
    %3 = arith.ori %idx-9223372036854775808_1, %idx9223372036854775807 : index
    %idx3_2 = index.constant 3
    cf.br ^bb1(%idx3_2, %3 : index, index)
  ^bb1(%4: index, %5: index):  // 2 preds: ^bb0, ^bb1
    %idx0 = index.constant 0
    %6 = index.cmp sgt(%4, %idx0)
    %idx-1 = index.constant -1
    %7 = index.add %4, %idx-1
    cf.cond_br %6, ^bb1(%7, %5 : index, index), ^bb2
  ^bb2:  // pred: ^bb1
    %8 = arith.xori %2, %1 : index
    %idx9 = index.constant 9
    %9 = index.and %2, %idx9
    %true = arith.constant true
    cf.cond_br %true, ^bb3(%9, %0 : index, index), ^bb4(%9, %arg2 : index, index)
  ^bb3(%10: index, %11: index):  // 2 preds: ^bb2, ^bb5
    %12 = arith.cmpi sge, %arg1, %arg2 : index
    %13 = arith.andi %11, %arg0 : index
    %idx0_3 = index.constant 0
    %14 = index.cmp ne(%10, %idx0_3)
    %idx9223372036854775806 = index.constant 9223372036854775806
    %idx-1_4 = index.constant -1
    %15 = index.add %10, %idx-1_4
    cf.cond_br %14, ^bb5(%15, %13 : index, index), ^bb6(%10, %13, %13, %12, %idx9223372036854775806 : index, index, index, i1, index)
  ^bb4(%16: index, %17: index):  // pred: ^bb2
    %18 = arith.cmpi sge, %8, %arg0 : index
    %19 = arith.andi %17, %arg1 : index
    %idx0_5 = index.constant 0
    %20 = index.cmp ne(%16, %idx0_5)
    %idx9223372036854775806_6 = index.constant 9223372036854775806
    %idx-1_7 = index.constant -1
    %21 = index.add %16, %idx-1_7
    cf.cond_br %20, ^bb5(%21, %19 : index, index), ^bb6(%16, %19, %19, %18, %idx9223372036854775806_6 : index, index, index, i1, index)
  ^bb5(%22: index, %23: index):  // 2 preds: ^bb3, ^bb4
    %24 = arith.cmpi sge, %4, %4 : index
    %25 = arith.andi %23, %arg1 : index
    %idx0_8 = index.constant 0
    %26 = index.cmp ne(%22, %idx0_8)
    %idx9223372036854775806_9 = index.constant 9223372036854775806
    %idx-1_10 = index.constant -1
    %27 = index.add %22, %idx-1_10
    cf.cond_br %26, ^bb3(%27, %25 : index, index), ^bb6(%22, %25, %25, %24, %idx9223372036854775806_9 : index, index, index, i1, index)
  ^bb6(%28: index, %29: index, %30: index, %31: i1, %32: index):  // 3 preds: ^bb3, ^bb4, ^bb5
    %idx-9223372036854775808_11 = index.constant -9223372036854775808
    %33 = index.divu %32, %idx-9223372036854775808_11
    %idx2097152 = index.constant 2097152
    %idx0_12 = index.constant 0
    %34 = index.cmp ne(%30, %idx0_12)
    %35 = scf.if %34 -> (index) {
      %110 = index.divu %idx2097152, %30
      scf.yield %110 : index
    } else {
      scf.yield %29 : index
    }
    %idx-9223372036854775808_13 = index.constant -9223372036854775808
    %36 = index.divu %arg2, %idx-9223372036854775808_13
    %idx-7 = index.constant -7
    %37 = index.divu %36, %idx-7
    %idx0_14 = index.constant 0
    %38 = index.cmp ne(%28, %idx0_14)
    %39 = scf.if %38 -> (index) {
      %110 = index.divu %arg2, %28
      scf.yield %110 : index
    } else {
      scf.yield %29 : index
    }
    %idx0_15 = index.constant 0
    %40 = index.cmp ne(%arg2, %idx0_15)
    %41 = scf.if %40 -> (index) {
      %110 = index.divu %28, %arg2
      scf.yield %110 : index
    } else {
      scf.yield %28 : index
    }
    %idx0_16 = index.constant 0
    %42 = index.cmp sgt(%28, %idx0_16)
    %43 = index.add %41, %35
    %44 = index.add %43, %33
    %false = arith.constant false
    %idx1_17 = index.constant 1
    %45 = index.sub %28, %idx1_17
    cf.cond_br %42, ^bb9(%45, %44, %39, %37, %31 : index, index, index, index, i1), ^bb12(%false, %2, %arg0, %2, %arg2 : i1, index, index, index, index)
  ^bb7(%46: index, %47: index, %48: index, %49: i1, %50: index):  // pred: ^bb10
    %idx-9223372036854775808_18 = index.constant -9223372036854775808
    %51 = index.divu %50, %idx-9223372036854775808_18
    %idx2097152_19 = index.constant 2097152
    %idx0_20 = index.constant 0
    %52 = index.cmp ne(%48, %idx0_20)
    %53 = scf.if %52 -> (index) {
      %110 = index.divu %idx2097152_19, %48
      scf.yield %110 : index
    } else {
      scf.yield %47 : index
    }
    %idx-9223372036854775808_21 = index.constant -9223372036854775808
    %54 = index.divu %8, %idx-9223372036854775808_21
    %idx-7_22 = index.constant -7
    %55 = index.divu %54, %idx-7_22
    %idx0_23 = index.constant 0
    %56 = index.cmp ne(%46, %idx0_23)
    %57 = scf.if %56 -> (index) {
      %110 = index.divu %8, %46
      scf.yield %110 : index
    } else {
      scf.yield %47 : index
    }
    %idx0_24 = index.constant 0
    %58 = index.cmp ne(%8, %idx0_24)
    %59 = scf.if %58 -> (index) {
      %110 = index.divu %46, %8
      scf.yield %110 : index
    } else {
      scf.yield %46 : index
    }
    %idx0_25 = index.constant 0
    %60 = index.cmp sgt(%46, %idx0_25)
    %61 = index.add %59, %53
    %62 = index.add %61, %51
    %false_26 = arith.constant false
    %idx1_27 = index.constant 1
    %63 = index.sub %46, %idx1_27
    cf.cond_br %60, ^bb9(%63, %62, %57, %55, %49 : index, index, index, index, i1), ^bb12(%false_26, %2, %1, %2, %8 : i1, index, index, index, index)
  ^bb8(%64: index, %65: index, %66: index, %67: i1, %68: index):  // pred: ^bb11
    %idx-9223372036854775808_28 = index.constant -9223372036854775808
    %69 = index.divu %68, %idx-9223372036854775808_28
    %idx2097152_29 = index.constant 2097152
    %idx0_30 = index.constant 0
    %70 = index.cmp ne(%66, %idx0_30)
    %71 = scf.if %70 -> (index) {
      %110 = index.divu %idx2097152_29, %66
      scf.yield %110 : index
    } else {
      scf.yield %65 : index
    }
    %idx-9223372036854775808_31 = index.constant -9223372036854775808
    %72 = index.divu %3, %idx-9223372036854775808_31
    %idx-7_32 = index.constant -7
    %73 = index.divu %72, %idx-7_32
    %idx0_33 = index.constant 0
    %74 = index.cmp ne(%64, %idx0_33)
    %75 = scf.if %74 -> (index) {
      %110 = index.divu %3, %64
      scf.yield %110 : index
    } else {
      scf.yield %65 : index
    }
    %idx0_34 = index.constant 0
    %76 = index.cmp ne(%3, %idx0_34)
    %77 = scf.if %76 -> (index) {
      %110 = index.divu %64, %3
      scf.yield %110 : index
    } else {
      scf.yield %64 : index
    }
    %idx0_35 = index.constant 0
    %78 = index.cmp sgt(%64, %idx0_35)
    %79 = index.add %77, %71
    %80 = index.add %79, %69
    %false_36 = arith.constant false
    %idx1_37 = index.constant 1
    %81 = index.sub %64, %idx1_37
    cf.cond_br %78, ^bb9(%81, %80, %75, %73, %67 : index, index, index, index, i1), ^bb12(%false_36, %3, %arg0, %3, %3 : i1, index, index, index, index)
  ^bb9(%82: index, %83: index, %84: index, %85: index, %86: i1):  // 3 preds: ^bb6, ^bb7, ^bb8
    %idx63 = index.constant 63
    %87 = index.minu %84, %idx63
    %88 = arith.shli %85, %87 : index
    %idx1_38 = index.constant 1
    %89 = index.cmp ne(%88, %idx1_38)
    cf.cond_br %89, ^bb10(%82, %86, %83 : index, i1, index), ^bb11(%82, %86, %3 : index, i1, index)
  ^bb10(%90: index, %91: i1, %92: index):  // pred: ^bb9
    %93 = arith.cmpi uge, %92, %92 : index
    %idx0_39 = index.constant 0
    %94 = index.cmp ne(%90, %idx0_39)
    %95 = arith.xori %93, %91 : i1
    %idx-288230376151711744 = index.constant -288230376151711744
    %idx-1_40 = index.constant -1
    %96 = index.add %90, %idx-1_40
    cf.cond_br %94, ^bb7(%96, %idx-288230376151711744, %90, %95, %arg2 : index, index, index, i1, index), ^bb12(%95, %90, %idx-288230376151711744, %90, %92 : i1, index, index, index, index)
  ^bb11(%97: index, %98: i1, %99: index):  // pred: ^bb9
    %100 = arith.cmpi uge, %99, %99 : index
    %idx0_41 = index.constant 0
    %101 = index.cmp ne(%97, %idx0_41)
    %102 = arith.xori %100, %98 : i1
    %idx-288230376151711744_42 = index.constant -288230376151711744
    %idx-1_43 = index.constant -1
    %103 = index.add %97, %idx-1_43
    cf.cond_br %101, ^bb8(%103, %idx-288230376151711744_42, %97, %102, %2 : index, index, index, i1, index), ^bb12(%102, %97, %idx-288230376151711744_42, %97, %99 : i1, index, index, index, index)
  ^bb12(%104: i1, %105: index, %106: index, %107: index, %108: index):  // 5 preds: ^bb6, ^bb7, ^bb8, ^bb10, ^bb11
    %109 = index.add %108, %105
    return %109, %107, %106, %104 : index, index, index, i1
  }
}
