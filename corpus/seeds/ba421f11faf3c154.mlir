module {
  util.global private @g0 : i32
  util.initializer {
    %c0_i32 = arith.constant 0 : i32
    util.global.store %c0_i32, @g0 : i32
    util.return
  }
  util.func private @e3() -> i32
  util.func public @f1(%arg0: i32, %arg1: i32, %arg2: i32) -> (i32, i1, i32) {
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
    cf.cond_br %5, ^bb3(%6, %4 : i32, i32), ^bb4(%2 : i32)
  ^bb2(%7: i32):  // pred: ^bb0
    %c31_i32_0 = arith.constant 31 : i32
    %8 = arith.andi %arg2, %c31_i32_0 : i32
    %9 = arith.shrui %arg2, %8 : i32
    %c0_i32_1 = arith.constant 0 : i32
    %10 = arith.cmpi ne, %7, %c0_i32_1 : i32
    %c-1_i32_2 = arith.constant -1 : i32
    %11 = arith.addi %7, %c-1_i32_2 : i32
    cf.cond_br %10, ^bb3(%11, %9 : i32, i32), ^bb4(%7 : i32)
  ^bb3(%12: i32, %13: i32):  // 2 preds: ^bb1, ^bb2
    cf.br ^bb4(%13 : i32)
  ^bb4(%14: i32):  // 3 preds: ^bb1, ^bb2, ^bb3
    %g0 = util.global.load immutable @g0 : i32
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %c-1_i32_3 = arith.constant -1 : i32
    %low, %high = arith.mulsi_extended %c2147483647_i32, %c-1_i32_3 : i32
    %15 = arith.muli %high, %low : i32
    %c31_i32_4 = arith.constant 31 : i32
    %16 = arith.minui %high, %c31_i32_4 : i32
    %17 = arith.shrui %15, %16 : i32
    %18 = arith.ori %17, %15 : i32
    %19 = arith.ori %18, %g0 : i32
    %20 = arith.subi %19, %18 : i32
    %21 = arith.ori %20, %14 : i32
    %22 = arith.maxsi %21, %14 : i32
    cf.cond_br %1, ^bb5, ^bb6(%21 : i32)
  ^bb5:  // pred: ^bb4
    %23 = arith.maxsi %22, %g0 : i32
    cf.cond_br %1, ^bb6(%23 : i32), ^bb6(%18 : i32)
  ^bb6(%24: i32):  // 3 preds: ^bb4, ^bb5, ^bb5
    %c4_i32 = arith.constant 4 : i32
    cf.br ^bb7(%c4_i32 : i32)
  ^bb7(%25: i32):  // pred: ^bb6
    cf.cond_br %1, ^bb9, ^bb8
  ^bb8:  // pred: ^bb7
    %true = arith.constant true
    cf.assert %true, "a2"
    cf.br ^bb9
  ^bb9:  // 2 preds: ^bb7, ^bb8
    %g0_5 = util.global.load @g0 : i32
    %c0_i32_6 = arith.constant 0 : i32
    %26 = arith.cmpi ne, %g0_5, %c0_i32_6 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %27 = arith.select %26, %25, %c-2147483648_i32 : i32
    %28 = arith.subi %27, %24 : i32
    %29 = arith.select %26, %g0_5, %c0_i32_6 : i32
    %30 = arith.subi %arg1, %15 : i32
    cf.cond_br %26, ^bb10, ^bb11(%15 : i32)
  ^bb10:  // pred: ^bb9
    %31 = arith.extui %1 : i1 to i32
    %32 = arith.cmpi eq, %15, %31 : i32
    %c-2147483648_i32_7 = arith.constant -2147483648 : i32
    cf.cond_br %32, ^bb11(%c-2147483648_i32_7 : i32), ^bb12(%30, %29 : i32, i32)
  ^bb11(%33: i32):  // 2 preds: ^bb9, ^bb10
    %c1_i32 = arith.constant 1 : i32
    %34 = arith.shli %15, %c1_i32 : i32
    %c30_i32 = arith.constant 30 : i32
    %35 = arith.shli %34, %c30_i32 : i32
    cf.br ^bb12(%35, %33 : i32, i32)
  ^bb12(%36: i32, %37: i32):  // 2 preds: ^bb10, ^bb11
    %38 = util.call @e3() : () -> i32
    cf.cond_br %26, ^bb15(%20 : i32), ^bb13(%38 : i32)
  ^bb13(%39: i32):  // pred: ^bb12
    %40 = arith.subi %39, %37 : i32
    %c-67108864_i32 = arith.constant -67108864 : i32
    %41 = arith.cmpi ugt, %21, %c-67108864_i32 : i32
    %c2065921120_i32 = arith.constant 2065921120 : i32
    %42 = arith.select %41, %40, %c2065921120_i32 : i32
    cf.br ^bb14
  ^bb14:  // pred: ^bb13
    %c2147483646_i32 = arith.constant 2147483646 : i32
    cf.cond_br %26, ^bb15(%c2147483646_i32 : i32), ^bb15(%22 : i32)
  ^bb15(%43: i32):  // 3 preds: ^bb12, ^bb14, ^bb14
    %44 = arith.maxsi %43, %36 : i32
    %45 = arith.cmpi uge, %44, %29 : i32
    %46 = arith.extsi %45 : i1 to i32
    %47 = arith.trunci %46 : i32 to i1
    %c0_i32_8 = arith.constant 0 : i32
    %48 = arith.cmpi sgt, %24, %c0_i32_8 : i32
    %49 = scf.if %48 -> (i32) {
      %50 = arith.ceildivsi %18, %24 : i32
      scf.yield %50 : i32
    } else {
      %c2097152_i32 = arith.constant 2097152 : i32
      scf.yield %c2097152_i32 : i32
    }
    util.return %49, %47, %28 : i32, i1, i32
  }
}
