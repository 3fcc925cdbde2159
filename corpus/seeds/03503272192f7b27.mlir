module {
  util.global private mutable @g0 = true
  util.global public mutable @g1 : i1
  util.initializer {
    %true = arith.constant true
    util.global.store %true, @g0 : i1
    util.return
  }
  util.global public @g2 : i1
  util.global public @g3 : i1
  util.initializer {
    %true = arith.constant true
    util.global.store %true, @g0 : i1
    %g1 = util.global.load @g1 : i1
    %true_0 = arith.constant true
    util.global.store %true_0, @g1 : i1
    %g1_1 = util.global.load @g1 : i1
    %true_2 = arith.constant true
    util.global.store %true_2, @g1 : i1
    util.global.store %g1_1, @g2 : i1
    util.global.store %g1, @g3 : i1
    util.return
  }
  util.func private @f5(%arg0: i1) -> i1 {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %0 = arith.cmpi sle, %c2, %c0 : index
    %1 = scf.if %0 -> (i1) {
      %true = arith.constant true
      util.global.store %true, @g1 : i1
      scf.yield %arg0 : i1
    } else {
      %g0 = util.global.load @g0 : i1
      scf.yield %g0 : i1
    }
    util.return %1 : i1
  }
  func.func @f4(%arg0: i1, %arg1: i1) -> (i1, i1) {
    %g0 = util.global.load @g0 : i1
    %g0_0 = util.global.load @g0 : i1
    %true = arith.constant true
    util.global.store %true, @g1 : i1
    %0 = util.call @f5(%g0_0) : (i1) -> i1
    return %0, %g0 : i1, i1
  }
  func.func @f6() -> (i1, i1) {
    %g0 = util.global.load @g0 : i1
    %g1 = util.global.load @g1 : i1
    return %g1, %g0 : i1, i1
  }
}
