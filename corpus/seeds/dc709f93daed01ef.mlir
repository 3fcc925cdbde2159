module {
  util.global public mutable @g0 : i64
  func.func @f6(%arg0: i64, %arg1: i64, %arg2: i64) -> (i64, i64, i64, i64, i64, i64) {
    %0:6 = call @f7(%arg2) : (i64) -> (i64, i64, i64, i64, i64, i64)
    return %0#5, %0#4, %0#3, %0#2, %0#1, %0#0 : i64, i64, i64, i64, i64, i64
  }
  util.global private mutable @g1 : i64
  func.func @f5() -> i64 {
    %g1 = util.global.load @g1 : i64
    return %g1 : i64
  }
  func.func private @f2(%arg0: i64) -> i64 attributes {assay.note = @g1} {
    %0 = ub.poison : i64
    return %0 : i64
  }
  util.global public @g3 : i64
  util.global public @g4 : i64
  util.initializer {
    %c137438953472_i64 = arith.constant 137438953472 : i64
    %0 = func.call @f2(%c137438953472_i64) : (i64) -> i64
    %g1 = util.global.load @g1 : i64
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    util.global.store %c9223372036854775807_i64, @g0 : i64
    util.global.store %c9223372036854775807_i64, @g1 : i64
    util.global.store %g1, @g3 : i64
    util.global.store %0, @g4 : i64
    util.return
  }
  func.func private @f7(%arg0: i64) -> (i64, i64, i64, i64, i64, i64) {
    %c8208295079976204672_i64 = arith.constant 8208295079976204672 : i64
    %c-4294967299_i64 = arith.constant -4294967299 : i64
    %c-3310992055020236321_i64 = arith.constant -3310992055020236321 : i64
    %c0_i64 = arith.constant 0 : i64
    cf.switch %arg0 : i64, [
      default: ^bb8(%c8208295079976204672_i64, %c-4294967299_i64, %c-3310992055020236321_i64, %arg0, %arg0, %arg0, %c0_i64 : i64, i64, i64, i64, i64, i64, i64)]
  ^bb1:  // no predecessors
    %0 = ub.poison : i64
    %c17592186044416_i64 = arith.constant 17592186044416 : i64
    %1 = arith.cmpi sge, %arg0, %c17592186044416_i64 : i64
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    cf.cond_br %1, ^bb2(%arg0 : i64), ^bb3(%c9223372036854775807_i64 : i64)
  ^bb2(%2: i64):  // pred: ^bb1
    %3 = call @f5() : () -> i64
    %4 = ub.poison : i64
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    cf.br ^bb4(%4, %3, %2, %c-9223372036854775808_i64 : i64, i64, i64, i64)
  ^bb3(%5: i64):  // pred: ^bb1
    %6 = call @f5() : () -> i64
    %7 = ub.poison : i64
    %c-9223372036854775808_i64_0 = arith.constant -9223372036854775808 : i64
    cf.br ^bb4(%7, %6, %5, %c-9223372036854775808_i64_0 : i64, i64, i64, i64)
  ^bb4(%8: i64, %9: i64, %10: i64, %11: i64):  // 2 preds: ^bb2, ^bb3
    %12 = call @f5() : () -> i64
    %c-7614611614422755108_i64 = arith.constant -7614611614422755108 : i64
    cf.cond_br %1, ^bb5(%12, %11, %10, %9, %8 : i64, i64, i64, i64, i64), ^bb5(%11, %12, %0, %9, %c-7614611614422755108_i64 : i64, i64, i64, i64, i64)
  ^bb5(%13: i64, %14: i64, %15: i64, %16: i64, %17: i64):  // 2 preds: ^bb4, ^bb4
    cf.br ^bb6(%17, %16, %15, %14, %13, %14 : i64, i64, i64, i64, i64, i64)
  ^bb6(%18: i64, %19: i64, %20: i64, %21: i64, %22: i64, %23: i64):  // pred: ^bb5
    %24 = ub.poison : i64
    cf.br ^bb8(%24, %23, %22, %21, %20, %18, %19 : i64, i64, i64, i64, i64, i64, i64)
  ^bb7(%25: i64):  // no predecessors
    %c-9223372036854775807_i64 = arith.constant -9223372036854775807 : i64
    %c64_i64 = arith.constant 64 : i64
    %c-3869282058734972174_i64 = arith.constant -3869282058734972174 : i64
    %c1_i64 = arith.constant 1 : i64
    %c-9223372036854775807_i64_1 = arith.constant -9223372036854775807 : i64
    cf.br ^bb8(%c-9223372036854775807_i64, %25, %c64_i64, %c-3869282058734972174_i64, %c1_i64, %c-9223372036854775807_i64_1, %arg0 : i64, i64, i64, i64, i64, i64, i64)
  ^bb8(%26: i64, %27: i64, %28: i64, %29: i64, %30: i64, %31: i64, %32: i64):  // 3 preds: ^bb0, ^bb6, ^bb7
    return %31, %30, %29, %28, %27, %26 : i64, i64, i64, i64, i64, i64
  }
  util.initializer {
    %0 = util.unfoldable_constant -7614611614422755108 : i64
    util.global.store %0, @g0 : i64
    %1 = util.unfoldable_constant -1 : i64
    util.global.store %1, @g1 : i64
    util.return
  }
}
