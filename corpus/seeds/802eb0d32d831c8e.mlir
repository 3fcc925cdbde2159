module {
  util.func public @f1(%arg0: i32, %arg1: i32, %arg2: i32) -> i32 {
    %0 = arith.xori %arg2, %arg1 : i32
    %c7_i32 = arith.constant 7 : i32
    %c1618219400_i32 = arith.constant 1618219400 : i32
    %1 = arith.cmpi sge, %0, %c1618219400_i32 : i32
    cf.cond_br %1, ^bb1(%c7_i32 : i32), ^bb2(%c7_i32 : i32)
  ^bb1(%2: i32):  // pred: ^bb0
    %c31_i32 = arith.constant 31 : i32
    %3 = arith.andi %arg2, %c31_i32 : i32
    %4 = arith.shrui %arg0, %3 : i32
    %c0_i32 = arith.constant 0 : i32
    %5 = arith.cmpi ne, %2, %c0_i32 : i32
    %c-1_i32 = arith.constant -1 : i32
    %6 = arith.addi %2, %c-1_i32 : i32
    cf.cond_br %5, ^bb3(%6, %4 : i32, i32), ^bb4(%arg0 : i32)
  ^bb2(%7: i32):  // pred: ^bb0
    %c31_i32_0 = arith.constant 31 : i32
    %8 = arith.andi %0, %c31_i32_0 : i32
    %9 = arith.shrui %arg1, %8 : i32
    %c0_i32_1 = arith.constant 0 : i32
    %10 = arith.cmpi ne, %7, %c0_i32_1 : i32
    %c-1_i32_2 = arith.constant -1 : i32
    %11 = arith.addi %7, %c-1_i32_2 : i32
    cf.cond_br %10, ^bb3(%11, %9 : i32, i32), ^bb4(%arg1 : i32)
  ^bb3(%12: i32, %13: i32):  // 2 preds: ^bb1, ^bb2
    cf.br ^bb4(%13 : i32)
  ^bb4(%14: i32):  // 3 preds: ^bb1, ^bb2, ^bb3
    %15 = arith.maxui %14, %arg1 : i32
    %16 = arith.cmpi sgt, %15, %14 : i32
    %17 = arith.select %16, %arg0, %0 : i32
    %c3_i32 = arith.constant 3 : i32
    %c3_i32_3 = arith.constant 3 : i32
    %18 = arith.andi %17, %c3_i32_3 : i32
    cf.switch %18 : i32, [
      default: ^bb5(%c3_i32 : i32),
      3: ^bb6(%c3_i32, %arg0 : i32, i32),
      4294967295: ^bb7(%c3_i32 : i32)
    ]
  ^bb5(%19: i32):  // pred: ^bb4
    %c8_i32 = arith.constant 8 : i32
    %c101250791_i32 = arith.constant 101250791 : i32
    %20 = arith.ori %c8_i32, %c101250791_i32 : i32
    %c3_i32_4 = arith.constant 3 : i32
    %21 = arith.andi %20, %c3_i32_4 : i32
    %c0_i32_5 = arith.constant 0 : i32
    %c-2097153_i32 = arith.constant -2097153 : i32
    cf.switch %21 : i32, [
      default: ^bb8(%c0_i32_5, %c-2097153_i32 : i32, i32),
      0: ^bb7(%19 : i32)
    ]
  ^bb6(%22: i32, %23: i32):  // 2 preds: ^bb4, ^bb6
    %c0_i32_6 = arith.constant 0 : i32
    %24 = arith.cmpi ne, %22, %c0_i32_6 : i32
    %25 = arith.andi %24, %1 : i1
    %c-1_i32_7 = arith.constant -1 : i32
    %26 = arith.addi %22, %c-1_i32_7 : i32
    cf.cond_br %25, ^bb6(%26, %23 : i32, i32), ^bb8(%23, %23 : i32, i32)
  ^bb7(%27: i32):  // 2 preds: ^bb4, ^bb5
    util.return %arg2 : i32
  ^bb8(%28: i32, %29: i32):  // 2 preds: ^bb5, ^bb6
    %30 = arith.ori %29, %28 : i32
    %c31_i32_8 = arith.constant 31 : i32
    %31 = arith.andi %arg1, %c31_i32_8 : i32
    %32 = arith.shrui %30, %31 : i32
    %c3_i32_9 = arith.constant 3 : i32
    %33 = arith.cmpi slt, %32, %arg2 : i32
    cf.cond_br %33, ^bb9(%c3_i32_9, %arg2 : i32, i32), ^bb18(%c3_i32_9, %arg0 : i32, i32)
  ^bb9(%34: i32, %35: i32):  // 2 preds: ^bb8, ^bb17
    %36 = arith.extui %16 : i1 to i32
    %c0_i32_10 = arith.constant 0 : i32
    %37 = arith.cmpi ugt, %34, %c0_i32_10 : i32
    %c-1_i32_11 = arith.constant -1 : i32
    %38 = arith.addi %34, %c-1_i32_11 : i32
    cf.cond_br %37, ^bb10(%38 : i32), ^bb19(%28 : i32)
  ^bb10(%39: i32):  // pred: ^bb9
    cf.cond_br %16, ^bb11(%39 : i32), ^bb11(%39 : i32)
  ^bb11(%40: i32):  // 2 preds: ^bb10, ^bb10
    cf.cond_br %1, ^bb12, ^bb16(%17 : i32)
  ^bb12:  // pred: ^bb11
    %c42_i32 = arith.constant 42 : i32
    cf.cond_br %33, ^bb13(%36 : i32), ^bb14(%c42_i32 : i32)
  ^bb13(%41: i32):  // pred: ^bb12
    %42 = arith.cmpi ule, %15, %35 : i32
    %43 = arith.select %42, %28, %41 : i32
    %44 = util.call @e2(%43, %17) : (i32, i32) -> i32
    cf.br ^bb15(%44, %34 : i32, i32)
  ^bb14(%45: i32):  // pred: ^bb12
    %46 = arith.cmpi ule, %39, %35 : i32
    %47 = arith.select %46, %15, %45 : i32
    %48 = util.call @e2(%47, %17) : (i32, i32) -> i32
    cf.br ^bb15(%48, %40 : i32, i32)
  ^bb15(%49: i32, %50: i32):  // 2 preds: ^bb13, ^bb14
    %51 = arith.maxsi %36, %50 : i32
    %52 = arith.cmpi eq, %arg0, %51 : i32
    cf.cond_br %52, ^bb17(%0, %17 : i32, i32), ^bb16(%49 : i32)
  ^bb16(%53: i32):  // 2 preds: ^bb11, ^bb15
    %c-1_i32_12 = arith.constant -1 : i32
    %c0_i32_13 = arith.constant 0 : i32
    %54 = arith.cmpi ult, %c-1_i32_12, %c0_i32_13 : i32
    %55:2 = scf.if %54 -> (i32, i32) {
      util.scf.unreachable "not reached"
      scf.yield %53, %35 : i32, i32
    } else {
      %c3_i32_18 = arith.constant 3 : i32
      %c42_i32_19 = arith.constant 42 : i32
      %low, %high = arith.mulsi_extended %c3_i32_18, %c42_i32_19 : i32
      scf.yield %high, %low : i32, i32
    }
    cf.cond_br %1, ^bb17(%55#1, %55#0 : i32, i32), ^bb17(%29, %14 : i32, i32)
  ^bb17(%56: i32, %57: i32):  // 3 preds: ^bb15, ^bb16, ^bb16
    %c0_i32_14 = arith.constant 0 : i32
    %58 = arith.cmpi sgt, %40, %c0_i32_14 : i32
    %59 = arith.addi %57, %56 : i32
    %c1_i32 = arith.constant 1 : i32
    %60 = arith.subi %40, %c1_i32 : i32
    cf.cond_br %58, ^bb9(%60, %59 : i32, i32), ^bb18(%40, %59 : i32, i32)
  ^bb18(%61: i32, %62: i32):  // 2 preds: ^bb8, ^bb17
    %c31_i32_15 = arith.constant 31 : i32
    %63 = arith.minui %arg0, %c31_i32_15 : i32
    %64 = arith.shrsi %62, %63 : i32
    %c8_i32_16 = arith.constant 8 : i32
    %65 = arith.cmpi ugt, %64, %c8_i32_16 : i32
    %c1_i32_17 = arith.constant 1 : i32
    cf.cond_br %65, ^bb19(%c1_i32_17 : i32), ^bb19(%15 : i32)
  ^bb19(%66: i32):  // 3 preds: ^bb9, ^bb18, ^bb18
    util.return %66 : i32
  }
  util.global private @g0 : i32
  util.initializer {
    %c0_i32 = arith.constant 0 : i32
    util.global.store %c0_i32, @g0 : i32
    util.return
  }
  util.func private @e2(%arg0: i32, %arg1: i32) -> i32
}
