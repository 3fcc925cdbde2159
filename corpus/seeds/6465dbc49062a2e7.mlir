module {
  func.func private @e1(i32)
  func.func private @e2(i32)
  func.func private @e3(i32)
  func.func @f0(%arg0: i64 {llvm.noundef}, %arg1: i100 {llvm.noundef}) -> i64 {
    %c0_i100 = arith.constant 0 : i100
    %0 = arith.cmpi eq, %arg1, %c0_i100 : i100
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c3_i32 = arith.constant 3 : i32
    call @e1(%c3_i32) : (i32) -> ()
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %c0_i64 = arith.constant 0 : i64
    %1 = arith.cmpi eq, %arg0, %c0_i64 : i64
    cf.cond_br %1, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %c1_i32 = arith.constant 1 : i32
    call @e2(%c1_i32) : (i32) -> ()
    cf.br ^bb6
  ^bb5:  // pred: ^bb3
    cf.br ^bb6
  ^bb6:  // 2 preds: ^bb4, ^bb5
    %2 = arith.divui %arg0, %arg0 : i64
    %3 = arith.divui %arg1, %arg1 : i100
    %c0_i64_0 = arith.constant 0 : i64
    %4 = arith.cmpi eq, %arg0, %c0_i64_0 : i64
    cf.cond_br %4, ^bb7, ^bb8
  ^bb7:  // pred: ^bb6
    %c1_i32_1 = arith.constant 1 : i32
    call @e3(%c1_i32_1) : (i32) -> ()
    cf.br ^bb9
  ^bb8:  // pred: ^bb6
    cf.br ^bb9
  ^bb9:  // 2 preds: ^bb7, ^bb8
    %c0_i100_2 = arith.constant 0 : i100
    %5 = arith.cmpi ult, %3, %c0_i100_2 : i100
    %6 = arith.extui %5 : i1 to i32
    util.status.check_ok %6
    %7 = arith.divsi %2, %arg0 : i64
    return %7 : i64
  }
  func.func private @e5(i32) attributes {no_inline}
  func.func private @e7(i32)
  func.func private @f6(%arg0: i100, %arg1: i100) -> (i100, i100) {
    %c0_i100 = arith.constant 0 : i100
    %0 = arith.cmpi eq, %arg0, %c0_i100 : i100
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c2_i32 = arith.constant 2 : i32
    call @e7(%c2_i32) : (i32) -> ()
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %1 = arith.divsi %arg1, %arg0 : i100
    return %1, %1 : i100, i100
  }
  func.func @f4(%arg0: i64, %arg1: i100, %arg2: i100, %arg3: i100 {llvm.noundef}) -> (i100, i100) {
    %c0_i100 = arith.constant 0 : i100
    %0 = arith.cmpi eq, %arg2, %c0_i100 : i100
    scf.if %0 {
      %c3_i32 = arith.constant 3 : i32
      func.call @e5(%c3_i32) : (i32) -> ()
    }
    %1 = arith.remsi %arg3, %arg2 : i100
    %2:2 = call @f6(%1, %arg1) : (i100, i100) -> (i100, i100)
    return %2#1, %2#0 : i100, i100
  }
}
