module {
  util.global private mutable @g1 = 127 : i8
  func.func @f0(%arg0: i8, %arg1: i8, %arg2: i8) -> (i8, i8, i8, index) {
    %0 = index.casts %arg2 : i8 to index
    %1 = index.casts %arg1 : i8 to index
    %2 = index.castu %1 : index to i8
    %g1 = util.global.load @g1 : i8
    util.global.store %arg1, @g1 : i8
    %3 = arith.cmpi eq, %arg0, %arg2 : i8
    scf.if %3 {
      util.global.store %arg2, @g1 : i8
    }
    %4 = arith.cmpi slt, %arg1, %arg0 : i8
    cf.cond_br %4, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %5 = arith.xori %g1, %arg1 : i8
    cf.br ^bb3(%5 : i8)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%arg1 : i8)
  ^bb3(%6: i8):  // 2 preds: ^bb1, ^bb2
    %c1_i8 = arith.constant 1 : i8
    %7 = arith.cmpi slt, %2, %c1_i8 : i8
    cf.cond_br %7, ^bb7(%6, %arg1, %6 : i8, i8, i8), ^bb4
  ^bb4:  // pred: ^bb3
    cf.cond_br %7, ^bb5, ^bb6
  ^bb5:  // pred: ^bb4
    %ptr_g1 = util.global.address @g1 : !util.ptr<i8>
    %g1_0 = util.global.load @g1 : i8
    %8 = util.global.load.indirect %ptr_g1 : !util.ptr<i8> -> i8
    cf.br ^bb7(%8, %g1_0, %arg0 : i8, i8, i8)
  ^bb6:  // pred: ^bb4
    %ptr_g1_1 = util.global.address @g1 : !util.ptr<i8>
    %g1_2 = util.global.load @g1 : i8
    %9 = util.global.load.indirect %ptr_g1_1 : !util.ptr<i8> -> i8
    cf.br ^bb7(%9, %g1_2, %arg0 : i8, i8, i8)
  ^bb7(%10: i8, %11: i8, %12: i8):  // 3 preds: ^bb3, ^bb5, ^bb6
    %c4_i8 = arith.constant 4 : i8
    %13 = arith.cmpi ult, %12, %11 : i8
    cf.cond_br %13, ^bb8(%c4_i8, %10 : i8, i8), ^bb9(%c4_i8, %arg1 : i8, i8)
  ^bb8(%14: i8, %15: i8):  // 2 preds: ^bb7, ^bb10
    %16 = util.unfoldable_constant 7 : i8
    util.global.store %16, @g1 : i8
    %c0_i8 = arith.constant 0 : i8
    %17 = arith.cmpi sgt, %14, %c0_i8 : i8
    %18 = arith.andi %17, %7 : i1
    %c1_i8_3 = arith.constant 1 : i8
    %19 = arith.subi %14, %c1_i8_3 : i8
    cf.cond_br %18, ^bb10(%19, %15 : i8, i8), ^bb11(%15, %15, %15 : i8, i8, i8)
  ^bb9(%20: i8, %21: i8):  // pred: ^bb7
    %22 = util.unfoldable_constant 7 : i8
    util.global.store %22, @g1 : i8
    %c0_i8_4 = arith.constant 0 : i8
    %23 = arith.cmpi sgt, %20, %c0_i8_4 : i8
    %24 = arith.andi %23, %4 : i1
    %c1_i8_5 = arith.constant 1 : i8
    %25 = arith.subi %20, %c1_i8_5 : i8
    cf.cond_br %24, ^bb10(%25, %21 : i8, i8), ^bb11(%21, %21, %21 : i8, i8, i8)
  ^bb10(%26: i8, %27: i8):  // 2 preds: ^bb8, ^bb9
    %28 = util.unfoldable_constant 7 : i8
    util.global.store %28, @g1 : i8
    %c0_i8_6 = arith.constant 0 : i8
    %29 = arith.cmpi sgt, %26, %c0_i8_6 : i8
    %30 = arith.andi %29, %13 : i1
    %c1_i8_7 = arith.constant 1 : i8
    %31 = arith.subi %26, %c1_i8_7 : i8
    cf.cond_br %30, ^bb8(%31, %27 : i8, i8), ^bb11(%27, %27, %27 : i8, i8, i8)
  ^bb11(%32: i8, %33: i8, %34: i8):  // 3 preds: ^bb8, ^bb9, ^bb10
    return %34, %33, %32, %0 : i8, i8, i8, index
  }
}
