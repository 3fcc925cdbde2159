module {
  func.func private @f8(%arg0: i8) -> i8 {
    %c0_i8 = arith.constant 0 : i8
    %0 = arith.muli %arg0, %c0_i8 : i8
    return %0 : i8
  }
  util.global public @g0 = 82 : i8
  util.global private @g1 : i8
  util.initializer {
    %g0 = util.global.load @g0 : i8
    %0 = ub.poison : i8
    %c0_i8 = arith.constant 0 : i8
    %1 = arith.cmpi sle, %g0, %c0_i8 : i8
    cf.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%g0 : i8)
  ^bb2:  // pred: ^bb0
    %2 = arith.floordivsi %g0, %g0 : i8
    cf.br ^bb3(%2 : i8)
  ^bb3(%3: i8):  // 2 preds: ^bb1, ^bb2
    util.global.store %3, @g1 : i8
    util.return
  }
  util.global public mutable @g2 = 15 : i8
  func.func private @f5(%arg0: i8, %arg1: i8) -> i8 {
    return %arg1 : i8
  }
  func.func private @f6(%arg0: i8, %arg1: i8) -> i8 attributes {no_inline} {
    %c76_i8 = arith.constant 76 : i8
    %0 = arith.index_castui %c76_i8 : i8 to index
    %1 = arith.index_cast %0 : index to i33
    return %arg1 : i8
  }
  func.func private @f4(%arg0: i8) -> i8 {
    %c1_i8 = arith.constant 1 : i8
    %0 = arith.minui %arg0, %c1_i8 : i8
    %f = constant @f5 : (i8, i8) -> i8
    %1:3 = scf.while (%arg1 = %0, %arg2 = %arg0, %arg3 = %f) : (i8, i8, (i8, i8) -> i8) -> (i8, i8, (i8, i8) -> i8) {
      %c0_i8 = arith.constant 0 : i8
      %3 = arith.cmpi sgt, %arg1, %c0_i8 : i8
      scf.condition(%3) %arg1, %arg2, %arg3 : i8, i8, (i8, i8) -> i8
    } do {
    ^bb0(%arg1: i8, %arg2: i8, %arg3: (i8, i8) -> i8):
      %f_0 = func.constant @f5 : (i8, i8) -> i8
      %f_1 = func.constant @f6 : (i8, i8) -> i8
      %3 = arith.cmpi slt, %arg2, %arg1 : i8
      %4 = arith.select %3, %f_0, %f_1 : (i8, i8) -> i8
      %c1_i8_2 = arith.constant 1 : i8
      %5 = arith.subi %arg1, %c1_i8_2 : i8
      scf.yield %5, %arg0, %4 : i8, i8, (i8, i8) -> i8
    }
    %2 = call_indirect %1#2(%1#1, %arg0) : (i8, i8) -> i8
    return %2 : i8
  }
  func.func private @f9(%arg0: i8) -> i8 {
    %c0_i8 = arith.constant 0 : i8
    %0 = arith.muli %arg0, %c0_i8 : i8
    %g2 = util.global.load @g2 : i8
    %1 = arith.xori %g2, %0 : i8
    return %1 : i8
  }
  func.func private @f7(%arg0: !util.ptr<i8>, %arg1: !util.ptr<i8>, %arg2: i8) -> (i8, (i8) -> i8, i8) {
    %c127_i8 = arith.constant 127 : i8
    util.global.store %c127_i8, @g2 : i8
    %f = constant @f8 : (i8) -> i8
    %f_0 = constant @f9 : (i8) -> i8
    %0 = util.global.load.indirect %arg0 : !util.ptr<i8> -> i8
    %1 = call_indirect %f_0(%0) : (i8) -> i8
    %c76_i8 = arith.constant 76 : i8
    return %1, %f, %c76_i8 : i8, (i8) -> i8, i8
  }
  func.func @f3(%arg0: i8) -> (i8, i8, i8) {
    %ptr_g1 = util.global.address @g1 : !util.ptr<i8>
    %0 = util.global.load.indirect %ptr_g1 : !util.ptr<i8> -> i8
    %c-1_i8 = arith.constant -1 : i8
    %1 = index.casts %c-1_i8 : i8 to index
    %2 = index.castu %1 : index to i8
    %3 = call @f4(%2) : (i8) -> i8
    %ptr_g2 = util.global.address @g2 : !util.ptr<i8>
    %ptr_g2_0 = util.global.address @g2 : !util.ptr<i8>
    %c127_i8 = arith.constant 127 : i8
    %4 = arith.cmpi ne, %3, %c127_i8 : i8
    %5:2 = scf.if %4 -> ((i8) -> i8, i8) {
      %7:3 = func.call @f7(%ptr_g2_0, %ptr_g2, %0) : (!util.ptr<i8>, !util.ptr<i8>, i8) -> (i8, (i8) -> i8, i8)
      scf.yield %7#1, %7#0 : (i8) -> i8, i8
    } else {
      %c83_i8 = arith.constant 83 : i8
      %7 = arith.maxui %3, %c83_i8 : i8
      %f = func.constant @f8 : (i8) -> i8
      scf.yield %f, %7 : (i8) -> i8, i8
    }
    %6 = call_indirect %5#0(%0) : (i8) -> i8
    %c1_i8 = arith.constant 1 : i8
    return %6, %5#1, %c1_i8 : i8, i8, i8
  }
}
