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
    %true = arith.constant true
    cf.switch %true : i1, [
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
    %c4503599627370496_i64 = arith.constant 4503599627370496 : i64
    %5 = arith.muli %4, %c4503599627370496_i64 : i64
    cf.br ^bb10(%5, %1 : i64, f32)
  ^bb5(%6: i64):  // pred: ^bb3
    %7 = arith.addi %6, %c1_i64 overflow<nuw> : i64
    %c3_i64_3 = arith.constant 3 : i64
    %8 = arith.andi %6, %c3_i64_3 : i64
    %cst_4 = arith.constant dense<[[10, 9, 8, 7, 6, 5], [4, 3, 2, 1, 0, -1], [-2, -3, -4, -5, -6, 32], [-8, -9, -10, -11, -12, -13]]> : tensor<4x6xi32>
    %9 = math.copysign %cst_0, %0 : f32
    cf.switch %8 : i64, [
      default: ^bb4(%7 : i64),
      1: ^bb9(%c1_i64 : i64),
      2: ^bb8(%6 : i64)
    ]
  ^bb6(%10: i64):  // pred: ^bb3
    %11 = arith.addi %10, %c1_i64 : i64
    %c3_i64_5 = arith.constant 3 : i64
    %12 = arith.andi %10, %c3_i64_5 : i64
    cf.switch %12 : i64, [
      default: ^bb4(%11 : i64),
      1: ^bb9(%c1_i64 : i64),
      2: ^bb8(%10 : i64)
    ]
  ^bb7(%13: i64):  // pred: ^bb3
    %14 = arith.addi %13, %c1_i64 overflow<nuw> : i64
    %c3_i64_6 = arith.constant 3 : i64
    %15 = arith.andi %13, %c3_i64_6 : i64
    cf.switch %15 : i64, [
      default: ^bb4(%14 : i64),
      1: ^bb9(%c1_i64 : i64),
      2: ^bb8(%13 : i64)
    ]
  ^bb8(%16: i64):  // 3 preds: ^bb5, ^bb6, ^bb7
    %17 = arith.muli %16, %c1_i64 : i64
    %c400788098506457216_i64_7 = arith.constant 400788098506457216 : i64
    %18 = arith.muli %17, %c400788098506457216_i64_7 : i64
    %19 = arith.muli %17, %c400788098506457216_i64_7 : i64
    cf.br ^bb10(%19, %0 : i64, f32)
  ^bb9(%20: i64):  // 3 preds: ^bb5, ^bb6, ^bb7
    %21 = arith.muli %20, %c1_i64 : i64
    %c400788098506457216_i64_8 = arith.constant 400788098506457216 : i64
    %22 = arith.muli %21, %c400788098506457216_i64_8 : i64
    cf.br ^bb10(%22, %0 : i64, f32)
  ^bb10(%23: i64, %24: f32):  // 3 preds: ^bb4, ^bb8, ^bb9
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    %25 = arith.cmpi eq, %c1_i64, %c9223372036854775807_i64 : i64
    %c9223372036854775807_i64_9 = arith.constant 9223372036854775807 : i64
    cf.cond_br %25, ^bb11(%c9223372036854775807_i64_9 : i64), ^bb11(%c1_i64 : i64)
  ^bb11(%26: i64):  // 2 preds: ^bb10, ^bb10
    return %24, %26, %23, %24 : f32, i64, i64, f32
  }
}
