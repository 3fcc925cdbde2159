module {
  util.func private @e1(%arg0: i1)
  util.global private @mode = 2 : i32
  util.global private mutable @trace = 0 : i32
  util.func public @blocks(%arg0: i32, %arg1: i1, %arg2: i32) -> i32 {
    %mode = util.global.load @mode : i32
    %true = arith.constant true
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.cmpi eq, %arg2, %c0_i32 : i32
    scf.if %0 {
      %3 = arith.cmpi eq, %mode, %arg2 : i32
      scf.if %3 {
        %c2147483647_i32 = arith.constant 2147483647 : i32
        %4 = arith.cmpi slt, %mode, %c2147483647_i32 : i32
        scf.if %4 {
          %true_1 = arith.constant true
          cf.assert %true_1, "a0"
        }
      }
    } else {
      util.call @e1(%true) : (i1) -> ()
    }
    cf.switch %mode : i32, [
      default: ^bb1,
      1: ^bb1,
      2: ^bb2(%arg1 : i1)
    ]
  ^bb1:  // 3 preds: ^bb0, ^bb0, ^bb1
    util.global.store %arg0, @trace : i32
    cf.cond_br %arg1, ^bb1, ^bb2(%arg1 : i1)
  ^bb2(%1: i1):  // 2 preds: ^bb0, ^bb1
    cf.assert %1, "never"
    cf.cond_br %1, ^bb4(%arg0 : i32), ^bb3
  ^bb3:  // pred: ^bb2
    %trace = util.global.load @trace : i32
    %trace_0 = util.global.load @trace : i32
    cf.br ^bb4(%trace_0 : i32)
  ^bb4(%2: i32):  // 2 preds: ^bb2, ^bb3
    util.return %arg2 : i32
  }
}
