module {
  func.func @f0(%arg0: i64, %arg1: i1) -> (i64, i64, i64) {
    %c-1_i64 = arith.constant -1 : i64
    %c3_i64 = arith.constant 3 : i64
    %0 = arith.andi %arg0, %c3_i64 : i64
    cf.switch %0 : i64, [
      default: ^bb1(%arg0, %arg0 : i64, i64),
      1: ^bb3(%c-1_i64, %arg0 : i64, i64),
      2: ^bb2(%c-1_i64, %c-1_i64 : i64, i64)
    ]
  ^bb1(%1: i64, %2: i64):  // pred: ^bb0
    %3 = arith.subi %c-1_i64, %2 : i64
    %4 = arith.cmpi ne, %c-1_i64, %arg0 : i64
    %true = arith.constant true
    cf.cond_br %true, ^bb4(%3, %1, %3 : i64, i64, i64), ^bb5(%3, %1, %3 : i64, i64, i64)
  ^bb2(%5: i64, %6: i64):  // pred: ^bb0
    %7 = arith.subi %arg0, %6 : i64
    %8 = arith.cmpi ne, %arg0, %c-1_i64 : i64
    cf.cond_br %8, ^bb4(%7, %5, %7 : i64, i64, i64), ^bb5(%7, %5, %7 : i64, i64, i64)
  ^bb3(%9: i64, %10: i64):  // pred: ^bb0
    %11 = arith.subi %arg0, %10 : i64
    %12 = arith.cmpi ne, %arg0, %c-1_i64 : i64
    cf.cond_br %12, ^bb4(%11, %9, %11 : i64, i64, i64), ^bb5(%11, %9, %11 : i64, i64, i64)
  ^bb4(%13: i64, %14: i64, %15: i64):  // 3 preds: ^bb1, ^bb2, ^bb3
    %16 = arith.subi %15, %14 : i64
    cf.cond_br %arg1, ^bb6(%16, %13 : i64, i64), ^bb7(%arg0, %16 : i64, i64)
  ^bb5(%17: i64, %18: i64, %19: i64):  // 3 preds: ^bb1, ^bb2, ^bb3
    %20 = arith.subi %19, %18 : i64
    cf.cond_br %arg1, ^bb6(%20, %17 : i64, i64), ^bb7(%c-1_i64, %20 : i64, i64)
  ^bb6(%21: i64, %22: i64):  // 2 preds: ^bb4, ^bb5
    %23 = arith.addi %22, %21 overflow<nuw> : i64
    cf.br ^bb8(%23, %arg0 : i64, i64)
  ^bb7(%24: i64, %25: i64):  // 2 preds: ^bb4, ^bb5
    %26 = arith.addi %25, %24 overflow<nuw> : i64
    cf.br ^bb8(%26, %c-1_i64 : i64, i64)
  ^bb8(%27: i64, %28: i64):  // 2 preds: ^bb6, ^bb7
    %c1_i64 = arith.constant 1 : i64
    cf.cond_br %arg1, ^bb9(%arg0 : i64), ^bb10(%arg0 : i64)
  ^bb9(%29: i64):  // pred: ^bb8
    %c-2_i64 = arith.constant -2 : i64
    cf.cond_br %arg1, ^bb11(%29, %c-2_i64 : i64, i64), ^bb12(%29, %c-2_i64 : i64, i64)
  ^bb10(%30: i64):  // pred: ^bb8
    %c-2_i64_0 = arith.constant -2 : i64
    cf.cond_br %arg1, ^bb11(%30, %c-2_i64_0 : i64, i64), ^bb12(%30, %c-2_i64_0 : i64, i64)
  ^bb11(%31: i64, %32: i64):  // 2 preds: ^bb9, ^bb10
    cf.br ^bb13(%32, %31, %28 : i64, i64, i64)
  ^bb12(%33: i64, %34: i64):  // 2 preds: ^bb9, ^bb10
    cf.br ^bb13(%34, %33, %arg0 : i64, i64, i64)
  ^bb13(%35: i64, %36: i64, %37: i64):  // 2 preds: ^bb11, ^bb12
    %c8_i64 = arith.constant 8 : i64
    %c3_i64_1 = arith.constant 3 : i64
    %38 = arith.andi %37, %c3_i64_1 : i64
    %c7_i64 = arith.constant 7 : i64
    %39 = arith.andi %28, %c7_i64 : i64
    cf.switch %39 : i64, [
      default: ^bb14(%38, %arg0 : i64, i64),
      1: ^bb15(%38, %arg0 : i64, i64),
      2: ^bb16(%38, %arg0 : i64, i64),
      3: ^bb17(%38, %arg0 : i64, i64),
      4: ^bb18(%38, %arg0 : i64, i64),
      5: ^bb19(%38, %arg0 : i64, i64)
    ]
  ^bb14(%40: i64, %41: i64):  // pred: ^bb13
    %c0_i64 = arith.constant 0 : i64
    %42 = arith.cmpi ne, %c-1_i64, %c0_i64 : i64
    %43 = scf.if %42 -> (i64) {
      %89 = arith.divui %41, %c-1_i64 : i64
      scf.yield %89 : i64
    } else {
      scf.yield %36 : i64
    }
    %c0_i64_2 = arith.constant 0 : i64
    %44 = arith.cmpi sgt, %40, %c0_i64_2 : i64
    %45 = arith.cmpi eq, %43, %c1_i64 : i64
    %46 = arith.andi %44, %45 : i1
    %c1_i64_3 = arith.constant 1 : i64
    %47 = arith.subi %40, %c1_i64_3 : i64
    cf.cond_br %46, ^bb18(%47, %c8_i64 : i64, i64), ^bb18(%40, %35 : i64, i64)
  ^bb15(%48: i64, %49: i64):  // pred: ^bb13
    %c0_i64_4 = arith.constant 0 : i64
    %50 = arith.cmpi ne, %c8_i64, %c0_i64_4 : i64
    %51 = scf.if %50 -> (i64) {
      %89 = arith.divui %49, %c8_i64 : i64
      scf.yield %89 : i64
    } else {
      scf.yield %36 : i64
    }
    %c0_i64_5 = arith.constant 0 : i64
    %52 = arith.cmpi sgt, %48, %c0_i64_5 : i64
    %53 = arith.cmpi eq, %51, %c-1_i64 : i64
    %54 = arith.andi %52, %53 : i1
    %c1_i64_6 = arith.constant 1 : i64
    %55 = arith.subi %48, %c1_i64_6 : i64
    cf.cond_br %54, ^bb18(%55, %37 : i64, i64), ^bb18(%48, %arg0 : i64, i64)
  ^bb16(%56: i64, %57: i64):  // pred: ^bb13
    %58 = index.castu %36 : i64 to index
    %59 = index.castu %58 : index to i8
    %c0_i64_7 = arith.constant 0 : i64
    %60 = arith.cmpi ne, %56, %c0_i64_7 : i64
    %61 = arith.cmpi uge, %37, %57 : i64
    %62 = arith.andi %60, %61 : i1
    %c-1_i64_8 = arith.constant -1 : i64
    %63 = arith.addi %56, %c-1_i64_8 : i64
    cf.cond_br %62, ^bb18(%63, %36 : i64, i64), ^bb20(%c1_i64, %arg0 : i64, i64)
  ^bb17(%64: i64, %65: i64):  // pred: ^bb13
    %66 = index.castu %arg0 : i64 to index
    %67 = index.castu %66 : index to i8
    %c0_i64_9 = arith.constant 0 : i64
    %68 = arith.cmpi ne, %64, %c0_i64_9 : i64
    %69 = arith.cmpi uge, %c-1_i64, %65 : i64
    %70 = arith.andi %68, %69 : i1
    %c-1_i64_10 = arith.constant -1 : i64
    %71 = arith.addi %64, %c-1_i64_10 : i64
    cf.cond_br %70, ^bb18(%71, %arg0 : i64, i64), ^bb20(%arg0, %c8_i64 : i64, i64)
  ^bb18(%72: i64, %73: i64):  // 9 preds: ^bb13, ^bb14, ^bb14, ^bb15, ^bb15, ^bb16, ^bb17, ^bb18, ^bb19
    %c0_i64_11 = arith.constant 0 : i64
    %74 = arith.cmpi ne, %73, %c0_i64_11 : i64
    %75 = scf.if %74 -> (i64) {
      %89 = arith.divui %c8_i64, %73 : i64
      scf.yield %89 : i64
    } else {
      scf.yield %c8_i64 : i64
    }
    %c0_i64_12 = arith.constant 0 : i64
    %76 = arith.cmpi ne, %72, %c0_i64_12 : i64
    %c1_i64_13 = arith.constant 1 : i64
    %77 = arith.subi %72, %c1_i64_13 : i64
    cf.cond_br %76, ^bb18(%77, %75 : i64, i64), ^bb20(%28, %28 : i64, i64)
  ^bb19(%78: i64, %79: i64):  // pred: ^bb13
    %c0_i64_14 = arith.constant 0 : i64
    %80 = arith.cmpi ne, %79, %c0_i64_14 : i64
    %81 = scf.if %80 -> (i64) {
      %89 = arith.divui %c8_i64, %79 : i64
      scf.yield %89 : i64
    } else {
      scf.yield %c8_i64 : i64
    }
    %c0_i64_15 = arith.constant 0 : i64
    %82 = arith.cmpi ne, %78, %c0_i64_15 : i64
    %c1_i64_16 = arith.constant 1 : i64
    %83 = arith.subi %78, %c1_i64_16 : i64
    cf.cond_br %82, ^bb18(%83, %81 : i64, i64), ^bb20(%c8_i64, %c8_i64 : i64, i64)
  ^bb20(%84: i64, %85: i64):  // 4 preds: ^bb16, ^bb17, ^bb18, ^bb19
    %86 = arith.addi %84, %85 overflow<nsw, nuw> : i64
    %c-1_i64_17 = arith.constant -1 : i64
    %87 = arith.ceildivui %84, %c-1_i64_17 : i64
    %c127_i8 = arith.constant 127 : i8
    scf.execute_region no_inline {
      cf.cond_br %arg1, ^bb1, ^bb2
    ^bb1:  // pred: ^bb0
      %89 = arith.cmpi uge, %0, %85 : i64
      %true_18 = arith.constant true
      %90 = arith.xori %89, %true_18 : i1
      cf.br ^bb3(%90 : i1)
    ^bb2:  // pred: ^bb0
      %91 = arith.cmpi uge, %0, %85 : i64
      %true_19 = arith.constant true
      %92 = arith.xori %91, %true_19 : i1
      cf.br ^bb3(%92 : i1)
    ^bb3(%93: i1):  // 2 preds: ^bb1, ^bb2
      func.call @e1(%arg0, %84) : (i64, i64) -> ()
      cf.br ^bb4
    ^bb4:  // pred: ^bb3
      scf.yield
    }
    %88:2 = scf.if %arg1 -> (i64, i64) {
      %89 = arith.addi %87, %84 : i64
      %90 = arith.xori %86, %85 : i64
      scf.yield %90, %89 : i64, i64
    } else {
      scf.yield %c3_i64, %c-1_i64 : i64, i64
    }
    call @e1(%88#1, %0) : (i64, i64) -> ()
    return %88#0, %84, %0 : i64, i64, i64
  }
  func.func private @e1(i64, i64)
}
