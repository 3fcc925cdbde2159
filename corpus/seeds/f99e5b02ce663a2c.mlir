module {
  llvm.func @callee() -> i32
  llvm.func @personality(...) -> i32
  llvm.func @invoke(%arg0: i32) -> i32 attributes {personality = @personality} {
    %0 = llvm.invoke @callee() to ^bb1(%arg0 : i32) unwind ^bb2(%arg0 : i32) : () -> i32
  ^bb1(%1: i32):  // pred: ^bb0
    %2:3 = util.call @f0(%1, %1, %0) : (i32, i32, i32) -> (i8, i8, i32)
    llvm.return %2#2 : i32
  ^bb2(%3: i32):  // pred: ^bb0
    %4 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    llvm.return %3 : i32
  }
  util.func private @f0(%arg0: i32, %arg1: i32, %arg2: i32) -> (i8, i8, i32) {
    %c0_i8 = arith.constant 0 : i8
    %c3_i32 = arith.constant 3 : i32
    %0 = arith.andi %arg1, %c3_i32 : i32
    cf.switch %0 : i32, [
      default: ^bb2,
      1: ^bb5,
      2: ^bb4,
      3: ^bb3
    ]
  ^bb1(%1: i8, %2: i32, %3: i8, %4: i8):  // 4 preds: ^bb2, ^bb3, ^bb4, ^bb5
    %5 = arith.extsi %4 : i8 to i32
    %6 = arith.ori %5, %2 : i32
    cf.br ^bb9(%6, %3, %1 : i32, i8, i8)
  ^bb2:  // pred: ^bb0
    %c31_i32 = arith.constant 31 : i32
    %7 = arith.shrsi %arg2, %c31_i32 : i32
    %c0_i8_0 = arith.constant 0 : i8
    %8 = arith.subi %c0_i8, %c0_i8_0 : i8
    %c3_i32_1 = arith.constant 3 : i32
    %9 = arith.andi %arg1, %c3_i32_1 : i32
    cf.switch %9 : i32, [
      default: ^bb1(%8, %7, %c0_i8, %c0_i8 : i8, i32, i8, i8),
      1: ^bb8(%8, %7, %c0_i8, %8 : i8, i32, i8, i8),
      2: ^bb7(%8, %7, %c0_i8, %8 : i8, i32, i8, i8),
      3: ^bb6(%8, %7, %c0_i8, %8 : i8, i32, i8, i8)
    ]
  ^bb3:  // pred: ^bb0
    %c31_i32_2 = arith.constant 31 : i32
    %10 = arith.shrsi %arg2, %c31_i32_2 : i32
    %c0_i8_3 = arith.constant 0 : i8
    %11 = arith.subi %c0_i8, %c0_i8_3 : i8
    %c3_i32_4 = arith.constant 3 : i32
    %12 = arith.andi %arg2, %c3_i32_4 : i32
    cf.switch %12 : i32, [
      default: ^bb1(%11, %10, %c0_i8, %c0_i8 : i8, i32, i8, i8),
      1: ^bb8(%11, %10, %c0_i8, %11 : i8, i32, i8, i8),
      2: ^bb7(%11, %10, %c0_i8, %11 : i8, i32, i8, i8),
      3: ^bb6(%11, %10, %c0_i8, %11 : i8, i32, i8, i8)
    ]
  ^bb4:  // pred: ^bb0
    %c31_i32_5 = arith.constant 31 : i32
    %13 = arith.shrsi %arg0, %c31_i32_5 : i32
    %c0_i8_6 = arith.constant 0 : i8
    %14 = arith.subi %c0_i8, %c0_i8_6 : i8
    %c3_i32_7 = arith.constant 3 : i32
    %15 = arith.andi %arg2, %c3_i32_7 : i32
    cf.switch %15 : i32, [
      default: ^bb1(%14, %13, %c0_i8, %c0_i8 : i8, i32, i8, i8),
      1: ^bb8(%14, %13, %c0_i8, %14 : i8, i32, i8, i8),
      2: ^bb7(%14, %13, %c0_i8, %14 : i8, i32, i8, i8),
      3: ^bb6(%14, %13, %c0_i8, %14 : i8, i32, i8, i8)
    ]
  ^bb5:  // pred: ^bb0
    %c31_i32_8 = arith.constant 31 : i32
    %16 = arith.shrsi %arg1, %c31_i32_8 : i32
    %c0_i8_9 = arith.constant 0 : i8
    %17 = arith.subi %c0_i8, %c0_i8_9 : i8
    %c3_i32_10 = arith.constant 3 : i32
    %18 = arith.andi %arg2, %c3_i32_10 : i32
    cf.switch %18 : i32, [
      default: ^bb1(%17, %16, %c0_i8, %c0_i8 : i8, i32, i8, i8),
      1: ^bb8(%17, %16, %c0_i8, %17 : i8, i32, i8, i8),
      2: ^bb7(%17, %16, %c0_i8, %17 : i8, i32, i8, i8),
      3: ^bb6(%17, %16, %c0_i8, %17 : i8, i32, i8, i8)
    ]
  ^bb6(%19: i8, %20: i32, %21: i8, %22: i8):  // 4 preds: ^bb2, ^bb3, ^bb4, ^bb5
    %23 = arith.extsi %22 : i8 to i32
    %24 = arith.ori %23, %20 : i32
    cf.br ^bb9(%24, %21, %19 : i32, i8, i8)
  ^bb7(%25: i8, %26: i32, %27: i8, %28: i8):  // 4 preds: ^bb2, ^bb3, ^bb4, ^bb5
    %29 = arith.extsi %28 : i8 to i32
    %30 = arith.ori %29, %26 : i32
    cf.br ^bb9(%30, %27, %25 : i32, i8, i8)
  ^bb8(%31: i8, %32: i32, %33: i8, %34: i8):  // 4 preds: ^bb2, ^bb3, ^bb4, ^bb5
    %35 = arith.extsi %34 : i8 to i32
    %36 = arith.ori %35, %32 : i32
    cf.br ^bb9(%36, %33, %31 : i32, i8, i8)
  ^bb9(%37: i32, %38: i8, %39: i8):  // 4 preds: ^bb1, ^bb6, ^bb7, ^bb8
    util.return %39, %38, %37 : i8, i8, i32
  }
}
