module {
  util.global private @mode = 2 : i32
  util.global private mutable @trace = 0 : i32
  util.func public @blocks(%arg0: i32, %arg1: i1) -> i32 {
    %mode = util.global.load @mode : i32
    %true = arith.constant true
    cf.switch %mode : i32, [
      default: ^bb1,
      1: ^bb1,
      2: ^bb2(%true : i1)
    ]
  ^bb1:  // 3 preds: ^bb0, ^bb0, ^bb1
    util.global.store %arg0, @trace : i32
    cf.cond_br %arg1, ^bb1, ^bb2(%arg1 : i1)
  ^bb2(%0: i1):  // 2 preds: ^bb0, ^bb1
    cf.assert %0, "never"
    cf.cond_br %0, ^bb4(%arg0 : i32), ^bb3
  ^bb3:  // pred: ^bb2
    %trace = util.global.load @trace : i32
    cf.br ^bb4(%trace : i32)
  ^bb4(%1: i32):  // 2 preds: ^bb2, ^bb3
    util.return %1 : i32
  }
}
