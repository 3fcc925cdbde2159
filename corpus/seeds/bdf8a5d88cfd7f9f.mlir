module {
  util.initializer {
    %c3_i64 = arith.constant 3 : i64
    %cst = arith.constant 1.95448101 : f32
    cf.br ^bb1(%c3_i64, %cst : i64, f32)
  ^bb1(%0: i64, %1: f32):  // 2 preds: ^bb0, ^bb1
    %cst_0 = arith.constant 1.000000e+00 : f32
    %cst_1 = arith.constant -0.000000e+00 : f32
    %2 = arith.divf %cst_0, %cst_1 : f32
    %c0_i64 = arith.constant 0 : i64
    %3 = arith.cmpi sgt, %0, %c0_i64 : i64
    %4 = arith.cmpf oge, %1, %2 : f32
    %5 = arith.andi %3, %4 : i1
    %c1_i64 = arith.constant 1 : i64
    %6 = arith.subi %0, %c1_i64 : i64
    cf.cond_br %5, ^bb1(%6, %1 : i64, f32), ^bb2
  ^bb2:  // pred: ^bb1
    util.return
  }
  func.func @f0(%arg0: i1) -> (f32, i64, i64, f32) {
    %cst = arith.constant -9.00719925E+15 : f32
    %cst_0 = arith.constant 0xFF800000 : f32
    %0 = arith.divf %cst, %cst_0 : f32
    cf.switch %arg0 : i1, [
      default: ^bb2,
      0: ^bb2,
      1: ^bb1
    ]
  ^bb1:  // pred: ^bb0
    %c4846052346574028913_i64 = arith.constant 4846052346574028913 : i64
    %c4294967297_i64 = arith.constant 4294967297 : i64
    return %0, %c4846052346574028913_i64, %c4294967297_i64, %0 : f32, i64, i64, f32
  ^bb2:  // 2 preds: ^bb0, ^bb0
    %cst_1 = arith.constant 1.401300e-45 : f32
    cf.br ^bb3(%cst_1 : f32)
  ^bb3(%1: f32):  // pred: ^bb2
    %cst_2 = arith.constant 0x7FC00000 : f32
    %c1_i64 = arith.constant 1 : i64
    %c3_i64 = arith.constant 3 : i64
    %2 = arith.andi %c1_i64, %c3_i64 : i64
    cf.switch %2 : i64, [
      default: ^bb5(%c1_i64 : i64),
      1: ^bb7(%c1_i64 : i64),
      2: ^bb6(%c1_i64 : i64)
    ]
  ^bb4(%3: i64):  // 3 preds: ^bb5, ^bb6, ^bb7
    %4 = arith.muli %3, %c1_i64 : i64
    %c400788098506457216_i64 = arith.constant 400788098506457216 : i64
    %5 = arith.muli %4, %c400788098506457216_i64 : i64
    cf.br ^bb10(%5, %1 : i64, f32)
  ^bb5(%6: i64):  // pred: ^bb3
    %7 = arith.addi %6, %c1_i64 overflow<nuw> : i64
    %c3_i64_3 = arith.constant 3 : i64
    %8 = arith.andi %6, %c3_i64_3 : i64
    cf.switch %8 : i64, [
      default: ^bb4(%7 : i64),
      1: ^bb9(%c1_i64 : i64),
      2: ^bb8(%6 : i64)
    ]
  ^bb6(%9: i64):  // pred: ^bb3
    %10 = arith.addi %9, %c1_i64 : i64
    %c3_i64_4 = arith.constant 3 : i64
    %11 = arith.andi %9, %c3_i64_4 : i64
    cf.switch %11 : i64, [
      default: ^bb4(%10 : i64),
      1: ^bb9(%c1_i64 : i64),
      2: ^bb8(%9 : i64)
    ]
  ^bb7(%12: i64):  // pred: ^bb3
    %13 = arith.addi %12, %c1_i64 overflow<nuw> : i64
    %c3_i64_5 = arith.constant 3 : i64
    %14 = arith.andi %12, %c3_i64_5 : i64
    cf.switch %14 : i64, [
      default: ^bb4(%13 : i64),
      1: ^bb9(%c1_i64 : i64),
      2: ^bb8(%12 : i64)
    ]
  ^bb8(%15: i64):  // 3 preds: ^bb5, ^bb6, ^bb7
    %16 = arith.muli %15, %c1_i64 : i64
    %c400788098506457216_i64_6 = arith.constant 400788098506457216 : i64
    %17 = arith.muli %16, %c400788098506457216_i64_6 : i64
    cf.br ^bb10(%17, %0 : i64, f32)
  ^bb9(%18: i64):  // 3 preds: ^bb5, ^bb6, ^bb7
    %19 = arith.muli %18, %c1_i64 : i64
    %c400788098506457216_i64_7 = arith.constant 400788098506457216 : i64
    %20 = arith.muli %19, %c400788098506457216_i64_7 : i64
    cf.br ^bb10(%20, %0 : i64, f32)
  ^bb10(%21: i64, %22: f32):  // 3 preds: ^bb4, ^bb8, ^bb9
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    %23 = arith.cmpi eq, %c1_i64, %c9223372036854775807_i64 : i64
    %c9223372036854775807_i64_8 = arith.constant 9223372036854775807 : i64
    cf.cond_br %23, ^bb11(%c9223372036854775807_i64_8 : i64), ^bb11(%c1_i64 : i64)
  ^bb11(%24: i64):  // 2 preds: ^bb10, ^bb10
    return %22, %24, %21, %22 : f32, i64, i64, f32
  }
}
