module {
  util.global public mutable @g0 = 1960334786 : i32
  util.initializer {
    %c536870913_i31 = arith.constant 536870913 : i31
    %c0_i31 = arith.constant 0 : i31
    %0 = arith.shrsi %c536870913_i31, %c0_i31 : i31
    %c536870913_i32 = arith.constant 536870913 : i32
    util.global.store %c536870913_i32, @g0 : i32
    util.return
  }
  util.global public mutable @g1 : i32
  util.global private mutable @g2 : i2
  func.func private @f4(%arg0: !util.ptr<i32>, %arg1: i31, %arg2: i2) -> (i32, i32, i31, i2) {
    %ptr_g1 = util.global.address @g1 : !util.ptr<i32>
    %c-1_i2 = arith.constant -1 : i2
    %0 = arith.addi %arg2, %c-1_i2 : i2
    %c1_i2 = arith.constant 1 : i2
    %1 = arith.addi %0, %c1_i2 overflow<nsw, nuw> : i2
    %c-187148861_i31 = arith.constant -187148861 : i31
    %2 = arith.ceildivui %arg1, %c-187148861_i31 : i31
    %c-1_i32 = arith.constant -1 : i32
    util.global.store %c-1_i32, @g0 : i32
    %3 = util.global.load.indirect %arg0 : !util.ptr<i32> -> i32
    %4 = util.global.load.indirect %ptr_g1 : !util.ptr<i32> -> i32
    return %4, %3, %2, %1 : i32, i32, i31, i2
  }
  util.func public @f3(%arg0: i31, %arg1: i2, %arg2: i32, %arg3: i1) -> (i32, i1, i31, i32, i1, i32) attributes {inlining_policy = #util.inline.always} {
    %g2 = util.global.load @g2 : i2
    util.global.store %arg2, @g0 : i32
    %0 = arith.extsi %arg3 : i1 to i2
    %1 = arith.subi %0, %arg1 : i2
    %2 = arith.addi %1, %g2 : i2
    %ptr_g1 = util.global.address @g1 : !util.ptr<i32>
    %c-7_i31 = arith.constant -7 : i31
    %3:4 = func.call @f4(%ptr_g1, %c-7_i31, %2) : (!util.ptr<i32>, i31, i2) -> (i32, i32, i31, i2)
    %4 = arith.select %arg3, %3#3, %1 : i2
    %5 = arith.cmpi sge, %4, %0 : i2
    %6:4 = func.call @f4(%ptr_g1, %3#2, %2) : (!util.ptr<i32>, i31, i2) -> (i32, i32, i31, i2)
    %7 = arith.cmpi slt, %g2, %6#3 : i2
    %c32_i32 = arith.constant 32 : i32
    %8 = arith.addi %c32_i32, %6#1 : i32
    %9 = arith.xori %8, %3#0 : i32
    util.return %9, %7, %6#2, %6#0, %5, %3#1 : i32, i1, i31, i32, i1, i32
  }
  util.global private mutable @g5 : i31
  util.initializer {
    %g0 = util.global.load @g0 : i32
    %c8_i31 = arith.constant 8 : i31
    util.global.store %c8_i31, @g5 : i31
    util.return
  }
  util.initializer {
    %c2147483646_i32 = arith.constant 2147483646 : i32
    %c101109796_i32 = arith.constant 101109796 : i32
    %0 = arith.cmpi ne, %c2147483646_i32, %c101109796_i32 : i32
    %true = arith.constant true
    %1 = arith.xori %0, %true : i1
    util.return
  }
  util.func public @f6(%arg0: i31, %arg1: i2, %arg2: i32, %arg3: i31, %arg4: i2, %arg5: i1) -> (i2, i2, i2, i32, i1, i31) {
    %g5 = util.global.load @g5 : i31
    %sum, %overflow = arith.addui_extended %arg0, %g5 : i31, i1
    %c0_i2 = arith.constant 0 : i2
    %0 = arith.cmpi ne, %arg1, %c0_i2 : i2
    %1 = arith.select %0, %overflow, %arg5 : i1
    %2:6 = scf.execute_region -> (i32, i2, !util.ptr<i2>, i2, i2, !util.ptr<i2>) {
      %c3_i31 = arith.constant 3 : i31
      %7 = arith.minui %arg3, %c3_i31 : i31
      %ptr_g2 = util.global.address @g2 : !util.ptr<i2>
      %c-2_i2 = arith.constant -2 : i2
      %c-2_i2_0 = arith.constant -2 : i2
      %ptr_g2_1 = util.global.address @g2 : !util.ptr<i2>
      %c-1_i2 = arith.constant -1 : i2
      cf.cond_br %arg5, ^bb6(%7, %arg1 : i31, i2), ^bb8(%ptr_g2, %c-2_i2, %c-2_i2_0, %arg4, %ptr_g2_1, %c-1_i2 : !util.ptr<i2>, i2, i2, i2, !util.ptr<i2>, i2)
    ^bb1(%8: i31):  // no predecessors
      %ptr_g0 = util.global.address @g0 : !util.ptr<i32>
      %9 = util.global.load.indirect %ptr_g0 : !util.ptr<i32> -> i32
      cf.switch %9 : i32, [
        default: ^bb2(%8, %arg4 : i31, i2),
        0: ^bb2(%8, %arg1 : i31, i2),
        31: ^bb2(%8, %arg4 : i31, i2),
        8: ^bb3(%8, %arg1 : i31, i2),
        3: ^bb4(%8, %arg1 : i31, i2)
      ]
    ^bb2(%10: i31, %11: i2):  // 4 preds: ^bb1, ^bb1, ^bb1, ^bb5
      %g2 = util.global.load @g2 : i2
      %12 = arith.xori %g2, %11 : i2
      %c0_i31 = arith.constant 0 : i31
      %13 = arith.cmpi ne, %10, %c0_i31 : i31
      %ptr_g2_2 = util.global.address @g2 : !util.ptr<i2>
      %c1_i31 = arith.constant 1 : i31
      %14 = arith.subi %10, %c1_i31 : i31
      cf.cond_br %13, ^bb5(%14, %12 : i31, i2), ^bb7(%10, %12, %12, %ptr_g2_2 : i31, i2, i2, !util.ptr<i2>)
    ^bb3(%15: i31, %16: i2):  // pred: ^bb1
      %g2_3 = util.global.load @g2 : i2
      %17 = arith.xori %g2_3, %16 : i2
      %c0_i31_4 = arith.constant 0 : i31
      %18 = arith.cmpi ne, %15, %c0_i31_4 : i31
      %ptr_g2_5 = util.global.address @g2 : !util.ptr<i2>
      %c1_i31_6 = arith.constant 1 : i31
      %19 = arith.subi %15, %c1_i31_6 : i31
      cf.cond_br %18, ^bb5(%19, %17 : i31, i2), ^bb7(%15, %17, %17, %ptr_g2_5 : i31, i2, i2, !util.ptr<i2>)
    ^bb4(%20: i31, %21: i2):  // pred: ^bb1
      %g2_7 = util.global.load @g2 : i2
      %22 = arith.xori %g2_7, %21 : i2
      %c0_i31_8 = arith.constant 0 : i31
      %23 = arith.cmpi ne, %20, %c0_i31_8 : i31
      %ptr_g2_9 = util.global.address @g2 : !util.ptr<i2>
      %c1_i31_10 = arith.constant 1 : i31
      %24 = arith.subi %20, %c1_i31_10 : i31
      cf.cond_br %23, ^bb5(%24, %22 : i31, i2), ^bb7(%20, %22, %22, %ptr_g2_9 : i31, i2, i2, !util.ptr<i2>)
    ^bb5(%25: i31, %26: i2):  // 3 preds: ^bb2, ^bb3, ^bb4
      %g2_11 = util.global.load @g2 : i2
      %27 = arith.xori %g2_11, %26 : i2
      %c0_i31_12 = arith.constant 0 : i31
      %28 = arith.cmpi ne, %25, %c0_i31_12 : i31
      %ptr_g2_13 = util.global.address @g2 : !util.ptr<i2>
      %c1_i31_14 = arith.constant 1 : i31
      %29 = arith.subi %25, %c1_i31_14 : i31
      cf.cond_br %28, ^bb2(%29, %27 : i31, i2), ^bb7(%25, %27, %27, %ptr_g2_13 : i31, i2, i2, !util.ptr<i2>)
    ^bb6(%30: i31, %31: i2):  // pred: ^bb0
      %ptr_g2_15 = util.global.address @g2 : !util.ptr<i2>
      %c3_i31_16 = arith.constant 3 : i31
      %32 = arith.andi %30, %c3_i31_16 : i31
      cf.switch %32 : i31, [
        default: ^bb7(%30, %31, %31, %ptr_g2_15 : i31, i2, i2, !util.ptr<i2>)]
    ^bb7(%33: i31, %34: i2, %35: i2, %36: !util.ptr<i2>):  // 6 preds: ^bb2, ^bb3, ^bb4, ^bb5, ^bb6, ^bb7
      %37 = arith.maxui %35, %34 : i2
      %c0_i31_17 = arith.constant 0 : i31
      %38 = arith.cmpi ugt, %33, %c0_i31_17 : i31
      %c-1_i31 = arith.constant -1 : i31
      %39 = arith.addi %33, %c-1_i31 : i31
      cf.cond_br %38, ^bb7(%39, %37, %37, %36 : i31, i2, i2, !util.ptr<i2>), ^bb8(%36, %37, %37, %37, %36, %37 : !util.ptr<i2>, i2, i2, i2, !util.ptr<i2>, i2)
    ^bb8(%40: !util.ptr<i2>, %41: i2, %42: i2, %43: i2, %44: !util.ptr<i2>, %45: i2):  // 2 preds: ^bb0, ^bb7
      %c31_i32 = arith.constant 31 : i32
      %46 = arith.andi %arg2, %c31_i32 : i32
      %47 = arith.shrsi %arg2, %46 : i32
      %48 = arith.xori %45, %41 : i2
      scf.yield %47, %48, %44, %43, %42, %40 : i32, i2, !util.ptr<i2>, i2, i2, !util.ptr<i2>
    }
    %3 = util.global.load.indirect %2#2 : !util.ptr<i2> -> i2
    %4 = util.global.load.indirect %2#5 : !util.ptr<i2> -> i2
    %5 = arith.xori %4, %2#3 : i2
    %6 = arith.xori %5, %2#1 : i2
    util.return %6, %3, %2#4, %2#0, %1, %sum : i2, i2, i2, i32, i1, i31
  }
}
