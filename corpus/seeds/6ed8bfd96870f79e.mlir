module {
  util.global public mutable @g1 = 1 : i64
  util.func public @f0(%arg0: i64, %arg1: i64) -> i64 {
    %0 = arith.cmpi ne, %arg1, %arg0 : i64
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %1 = arith.cmpi slt, %arg0, %arg1 : i64
    cf.cond_br %1, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %2 = arith.cmpi sle, %arg1, %arg0 : i64
    scf.if %2 {
    }
    cf.br ^bb6
  ^bb5:  // pred: ^bb3
    scf.if %1 {
    }
    cf.br ^bb6
  ^bb6:  // 2 preds: ^bb4, ^bb5
    %g1 = util.global.load @g1 : i64
    util.global.store %arg1, @g1 : i64
    %3 = arith.cmpi sgt, %arg1, %arg0 : i64
    %4 = scf.if %3 -> (i64) {
      util.global.store %arg1, @g1 : i64
      %7 = arith.xori %g1, %arg1 : i64
      scf.yield %7 : i64
    } else {
      scf.yield %arg1 : i64
    }
    %5 = arith.cmpi ult, %4, %arg0 : i64
    cf.cond_br %5, ^bb7, ^bb8
  ^bb7:  // pred: ^bb6
    scf.if %0 {
    }
    cf.br ^bb9(%arg0 : i64)
  ^bb8:  // pred: ^bb6
    cf.br ^bb9(%arg0 : i64)
  ^bb9(%6: i64):  // 2 preds: ^bb7, ^bb8
    scf.execute_region no_inline {
      %true = arith.constant true
      scf.if %true {
      }
      scf.yield
    }
    util.return %6 : i64
  }
}
