module {
  util.func public @f2() -> i16 {
    %g0 = util.global.load @g0 : i16
    util.return %g0 : i16
  }
  util.global public mutable @g0 : i16
  util.initializer {
    %c-22677_i16 = arith.constant -22677 : i16
    util.global.store %c-22677_i16, @g0 : i16
    util.return
  }
  func.func @f1(%arg0: i16, %arg1: i1) -> (i16, i16, i16) attributes {no_inline} {
    %g0 = util.global.load @g0 : i16
    %c-22677_i16 = arith.constant -22677 : i16
    util.global.store %c-22677_i16, @g0 : i16
    %g0_0 = util.global.load @g0 : i16
    %g0_1 = util.global.load @g0 : i16
    return %g0_1, %g0_0, %g0 : i16, i16, i16
  }
  util.global private mutable @g4 {inlining_policy = #util.inline.never} = 22676 : index
  util.global private mutable @g5 {inlining_policy = #util.inline.never} = 22676 : index
  util.initializer {
    %c0_i16 = arith.constant 0 : i16
    %c32767_i16 = arith.constant 32767 : i16
    %0 = arith.cmpi sle, %c0_i16, %c32767_i16 : i16
    scf.if %0 {
    }
    util.return
  }
  util.global public @g6 : index
  util.global public @g7 : index
  util.global public @g8 : index
  util.initializer {
    %false = arith.constant false
    %0 = scf.if %false -> (index) {
      %g4 = util.global.load @g4 : index
      scf.yield %g4 : index
    } else {
      %c128 = arith.constant 128 : index
      scf.yield %c128 : index
    }
    %1:2 = scf.execute_region -> (index, index) no_inline {
      %g5 = util.global.load @g5 : index
      %g5_0 = util.global.load @g5 : index
      scf.yield %g5_0, %g5 : index, index
    }
    util.global.store %1#1, @g6 : index
    util.global.store %1#0, @g7 : index
    util.global.store %0, @g8 : index
    util.return
  }
  func.func private @f10(%arg0: index) -> i16 {
    %c-32767_i16 = arith.constant -32767 : i16
    return %c-32767_i16 : i16
  }
  func.func @f9(%arg0: index, %arg1: i1) -> (index, i16, i16) {
    %c5662924657743386856 = arith.constant 5662924657743386856 : index
    %0 = arith.cmpi slt, %arg0, %c5662924657743386856 : index
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c4884355363611281174 = arith.constant 4884355363611281174 : index
    %1 = arith.cmpi ult, %arg0, %c4884355363611281174 : index
    %2 = scf.if %1 -> (index) {
      %g4 = util.global.load @g4 : index
      scf.yield %g4 : index
    } else {
      scf.yield %arg0 : index
    }
    cf.br ^bb3(%2 : index)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%arg0 : index)
  ^bb3(%3: index):  // 2 preds: ^bb1, ^bb2
    %c36028797018963968 = arith.constant 36028797018963968 : index
    %4 = arith.cmpi ugt, %3, %c36028797018963968 : index
    %5:2 = scf.if %4 -> (i16, index) {
      %f = func.constant @f10 : (index) -> i16
      %6 = func.call_indirect %f(%3) : (index) -> i16
      scf.yield %6, %3 : i16, index
    } else {
      %g5 = util.global.load @g5 : index
      %c-32768_i16 = arith.constant -32768 : i16
      scf.yield %c-32768_i16, %g5 : i16, index
    }
    %c-22760_i16 = arith.constant -22760 : i16
    return %5#1, %5#0, %c-22760_i16 : index, i16, i16
  }
  func.func @f11() -> (index, index) {
    %g4 = util.global.load @g4 : index
    %g5 = util.global.load @g5 : index
    return %g5, %g4 : index, index
  }
}
