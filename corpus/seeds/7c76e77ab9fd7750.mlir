module {
  util.global private @g1 {inlining_policy = #util.inline.never} = 4 : i64
  util.global private @g2 {inlining_policy = #util.inline.never} = 4 : i4
  util.global private @g3 {inlining_policy = #util.inline.never} = 4 : i4
  util.global private @g4 {inlining_policy = #util.inline.never} = 4 : i4
  util.initializer {
    scf.execute_region {
      scf.yield
    }
    %c7_i4 = arith.constant 7 : i4
    %c7_i4_0 = arith.constant 7 : i4
    %0 = arith.cmpi ugt, %c7_i4, %c7_i4_0 : i4
    scf.if %0 {
    }
    util.return
  }
  func.func @f8(%arg0: i4, %arg1: i4 {llvm.noundef, llvm.signext}, %arg2: i4 {llvm.zeroext}) -> (f32, i4, i4) attributes {llvm.emit_c_interface} {
    %c1_i4 = arith.constant 1 : i4
    %0 = arith.shrui %arg2, %c1_i4 : i4
    %c0_i4 = arith.constant 0 : i4
    %1 = arith.ori %0, %c0_i4 : i4
    %2 = arith.addi %1, %arg1 : i4
    %c0_i4_0 = arith.constant 0 : i4
    %3 = arith.cmpi ne, %arg0, %c0_i4_0 : i4
    %4 = scf.if %3 -> (i4) {
      %22 = arith.remui %2, %arg0 : i4
      scf.yield %22 : i4
    } else {
      scf.yield %arg2 : i4
    }
    %c1_i4_1 = arith.constant 1 : i4
    %c-8_i4 = arith.constant -8 : i4
    %5 = arith.muli %c1_i4_1, %c-8_i4 : i4
    %c-8_i4_2 = arith.constant -8 : i4
    %6 = arith.floordivsi %0, %c-8_i4_2 : i4
    %7 = util.hoistable_conversion "flip" inverts("flip") (%arg3 = %6) : (i4) -> i4 {
      %c-1_i4_6 = arith.constant -1 : i4
      %22 = arith.xori %arg3, %c-1_i4_6 : i4
      util.return %22 : i4
    }
    %c127_i8 = arith.constant 127 : i8
    %c5_i8 = arith.constant 5 : i8
    %8 = arith.minui %c127_i8, %c5_i8 : i8
    %c3_i4 = arith.constant 3 : i4
    %9 = arith.andi %7, %c3_i4 : i4
    cf.switch %9 : i4, [
      default: ^bb1(%8 : i8)]
  ^bb1(%10: i8):  // pred: ^bb0
    %11 = arith.extsi %2 : i4 to i7
    %12 = arith.uitofp %11 : i7 to f32
    %c0_i8 = arith.constant 0 : i8
    %13 = arith.cmpi ne, %10, %c0_i8 : i8
    %c-1_i4 = arith.constant -1 : i4
    %c1_i8 = arith.constant 1 : i8
    %14 = arith.subi %10, %c1_i8 : i8
    cf.cond_br %13, ^bb2(%14, %c-1_i4 : i8, i4), ^bb4
  ^bb2(%15: i8, %16: i4):  // 2 preds: ^bb1, ^bb3
    %c0_i8_3 = arith.constant 0 : i8
    %17 = arith.cmpi ugt, %15, %c0_i8_3 : i8
    %c1_i8_4 = arith.constant 1 : i8
    %18 = arith.subi %15, %c1_i8_4 : i8
    cf.cond_br %17, ^bb3(%18 : i8), ^bb4
  ^bb3(%19: i8):  // pred: ^bb2
    %c0_i8_5 = arith.constant 0 : i8
    %20 = arith.cmpi ugt, %19, %c0_i8_5 : i8
    %c-1_i8 = arith.constant -1 : i8
    %21 = arith.addi %19, %c-1_i8 : i8
    cf.cond_br %20, ^bb2(%21, %16 : i8, i4), ^bb4
  ^bb4:  // 3 preds: ^bb1, ^bb2, ^bb3
    return %12, %5, %4 : f32, i4, i4
  }
  util.func public @f5(%arg0: i64, %arg1: i1) -> (i4, i64) {
    %true = arith.constant true
    %0 = arith.cmpi slt, %arg1, %true : i1
    %1 = scf.if %0 -> (i64) {
      scf.yield %arg0 : i64
    } else {
      %c-2305843009213693951_i64 = arith.constant -2305843009213693951 : i64
      %2 = arith.addi %arg0, %c-2305843009213693951_i64 : i64
      scf.yield %2 : i64
    }
    %g3 = util.global.load immutable @g3 : i4
    util.return %g3, %1 : i4, i64
  }
  util.func public @f6(%arg0: i64, %arg1: i1) -> (i4, i4, i4) {
    %0:2 = scf.execute_region -> (i4, i4) {
      %g2 = util.global.load immutable @g2 : i4
      %g2_0 = util.global.load @g2 : i4
      scf.yield %g2_0, %g2 : i4, i4
    }
    util.return %0#1, %0#0, %0#0 : i4, i4, i4
  }
  func.func @f7() -> (i4, i4, i4, i64) {
    %g1 = util.global.load @g1 : i64
    %g2 = util.global.load immutable @g2 : i4
    %g3 = util.global.load immutable @g3 : i4
    %g4 = util.global.load @g4 : i4
    return %g4, %g3, %g2, %g1 : i4, i4, i4, i64
  }
}
