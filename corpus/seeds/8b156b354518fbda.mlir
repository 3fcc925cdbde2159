module {
  func.func @dead_cycle(%arg0: i32, %arg1: i1) {
    cf.br ^bb1(%arg0 : i32)
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb1
    %1 = "test.again"() : () -> i1
    %2 = scf.if %arg1 -> (i32) {
      %3 = arith.addi %0, %arg0 : i32
      scf.yield %3 : i32
    } else {
      scf.yield %0 : i32
    }
    cf.cond_br %1, ^bb1(%2 : i32), ^bb2
  ^bb2:  // pred: ^bb1
    return
  }
}
