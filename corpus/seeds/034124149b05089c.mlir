module {
  util.initializer {
    %cst = arith.constant 6.097560e-05 : f16
    %cst_0 = arith.constant 0.000000e+00 : f16
    %0 = arith.addf %cst, %cst_0 : f16
    %cst_1 = arith.constant 6.550400e+04 : f16
    %1 = arith.addf %0, %cst_1 : f16
    util.return
  }
  util.func private @f1() -> (i1, i16) {
    %cst = arith.constant 0.000000e+00 : f16
    %cst_0 = arith.constant 5.000000e-01 : f16
    %0 = arith.cmpf ole, %cst, %cst_0 : f16
    %1 = arith.uitofp %0 : i1 to f16
    %cst_1 = arith.constant 1.270000e+02 : f16
    %2 = arith.minnumf %1, %cst_1 : f16
    %cst_2 = arith.constant -1.270000e+02 : f16
    %3 = arith.maxnumf %2, %cst_2 : f16
    %4 = arith.fptosi %3 : f16 to i16
    %cst_3 = arith.constant 1.500000e+00 : f16
    %cst_4 = arith.constant 1.500000e+00 : f16
    %5 = arith.cmpf oeq, %cst_3, %cst_4 : f16
    util.return %5, %4 : i1, i16
  }
  util.func private @f2(%arg0: i16, %arg1: f16, %arg2: i1) -> f16 attributes {inlining_policy = #util.inline.never} {
    %cst = arith.constant -3.000000e+00 : f16
    %0 = arith.addf %arg1, %cst : f16
    %c2_i16 = arith.constant 2 : i16
    %1 = arith.cmpi sle, %arg0, %c2_i16 : i16
    %2 = scf.if %1 -> (f16) {
      %3 = scf.if %arg2 -> (f16) {
        %4 = arith.maxnumf %0, %arg1 : f16
        scf.yield %4 : f16
      } else {
        scf.yield %0 : f16
      }
      scf.yield %3 : f16
    } else {
      scf.yield %0 : f16
    }
    util.return %2 : f16
  }
  util.func private @f4() -> (f16, f16) {
    %cst = arith.constant 0x7C00 : f16
    %cst_0 = arith.constant 1.000000e+00 : f16
    %0 = arith.minimumf %cst, %cst_0 : f16
    util.return %0, %0 : f16, f16
  }
  func.func private @f3() -> (f16, f16, i1) {
    %true = arith.constant true
    %false = arith.constant false
    %0 = arith.maxsi %true, %false : i1
    %1 = arith.cmpi sge, %0, %false : i1
    cf.cond_br %1, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    util.unreachable
  ^bb2:  // pred: ^bb0
    %cst = arith.constant 1.000000e+00 : f16
    %cst_0 = arith.constant 0x7C00 : f16
    %2 = arith.cmpf une, %cst, %cst_0 : f16
    %3:2 = util.call @f4() : () -> (f16, f16)
    return %3#1, %3#0, %2 : f16, f16, i1
  }
  util.func private @f6() -> (f16, f16, i1, f16) {
    %cst = arith.constant -1.500000e+00 : f16
    %0 = arith.extf %cst : f16 to f32
    %1 = arith.truncf %0 : f32 to f16
    %2:3 = func.call @f3() : () -> (f16, f16, i1)
    %cst_0 = arith.constant 9.997550e-02 : f16
    %cst_1 = arith.constant 6.550400e+04 : f16
    %3 = arith.addf %2#1, %cst_1 : f16
    %4 = arith.addf %3, %1 : f16
    util.return %4, %cst_0, %2#2, %2#0 : f16, f16, i1, f16
  }
  util.func private @f5(%arg0: i1, %arg1: i1) -> (i1, f16, f16) attributes {inlining_policy = #util.inline.always} {
    %0:4 = util.call @f6() : () -> (f16, f16, i1, f16)
    util.return %0#2, %0#1, %0#0 : i1, f16, f16
  }
  util.func public @f0(%arg0: f16, %arg1: f16, %arg2: i1) -> (i16, i1, f16, f16, f16, f16) {
    %cst = arith.constant 0.000000e+00 : f16
    %cst_0 = arith.constant -1.000000e+00 : f16
    %0 = arith.minnumf %cst, %cst_0 : f16
    %1:2 = util.call @f1() : () -> (i1, i16)
    %cst_1 = arith.constant 2.644000e+03 : f16
    %2 = util.call @f2(%1#1, %cst_1, %1#0) : (i16, f16, i1) -> f16
    %3:3 = func.call @f3() : () -> (f16, f16, i1)
    %4 = arith.addf %3#1, %3#0 : f16
    %5 = arith.maxsi %1#1, %1#1 : i16
    %6 = arith.cmpi sge, %5, %1#1 : i16
    cf.cond_br %6, ^bb3, ^bb2
  ^bb1:  // no predecessors
    util.unreachable
  ^bb2:  // pred: ^bb0
    util.unreachable "not reached"
  ^bb3:  // pred: ^bb0
    %7:4 = scf.if %1#0 -> (f16, f16, i1, i16) {
      %8:2 = util.call @f1() : () -> (i1, i16)
      %9:3 = util.call @f5(%arg2, %8#0) : (i1, i1) -> (i1, f16, f16)
      scf.yield %9#2, %9#1, %9#0, %8#1 : f16, f16, i1, i16
    } else {
      scf.yield %4, %4, %3#2, %1#1 : f16, f16, i1, i16
    }
    util.return %7#3, %7#2, %7#1, %7#0, %2, %0 : i16, i1, f16, f16, f16, f16
  }
}
