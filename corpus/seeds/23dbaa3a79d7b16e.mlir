module {
  util.func public @f18() -> (i128, i128, i128) attributes {inlining_policy = #util.inline.never} {
    %g10 = util.global.load @g10 : i128
    %g11 = util.global.load @g11 : i128
    %g12 = util.global.load @g12 : i128
    %g13 = util.global.load @g13 : i128
    %0 = arith.xori %g13, %g10 : i128
    util.return %0, %g12, %g11 : i128, i128, i128
  }
  util.global private mutable @g1 {inlining_policy = #util.inline.never} = 1 : index
  util.global private mutable @g2 {inlining_policy = #util.inline.never} = 1 : index
  util.global private mutable @g3 {inlining_policy = #util.inline.never} = 1 : index
  util.global private mutable @g4 {inlining_policy = #util.inline.never} = 1 : index
  util.initializer {
    %c2535301200456458802993406410753_i128 = arith.constant 2535301200456458802993406410753 : i128
    %c-170141183460469231731687303715884105728_i128 = arith.constant -170141183460469231731687303715884105728 : i128
    %0 = arith.cmpi ugt, %c2535301200456458802993406410753_i128, %c-170141183460469231731687303715884105728_i128 : i128
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %1 = util.unfoldable_constant 5 : index
    util.global.store %1, @g3 : index
    util.return
  }
  util.func private @f6(%arg0: index) -> index {
    %g3 = util.global.load @g3 : index
    %idx9223372036854775807 = index.constant 9223372036854775807
    util.global.store %idx9223372036854775807, @g3 : index
    %g3_0 = util.global.load @g3 : index
    util.global.store %g3_0, @g3 : index
    util.return %g3 : index
  }
  util.func public @f15(%arg0: i128, %arg1: i1) -> (i128, i128, i128) {
    %c2535301200456458802993406410753_i128 = arith.constant 2535301200456458802993406410753 : i128
    %0:3 = util.call @f16(%c2535301200456458802993406410753_i128) : (i128) -> (i128, i128, i128)
    util.return %0#2, %0#1, %0#0 : i128, i128, i128
  }
  func.func @f7(%arg0: index, %arg1: i1) -> index {
    %ptr_g3 = util.global.address @g3 : !util.ptr<index>
    %0 = util.global.load.indirect %ptr_g3 : !util.ptr<index> -> index
    util.global.store %arg0, @g3 : index
    return %0 : index
  }
  util.func public @f8() -> (index, index, index) attributes {inlining_policy = #util.inline.never} {
    %g1 = util.global.load @g1 : index
    %ptr_g2 = util.global.address @g2 : !util.ptr<index>
    %0 = util.global.load.indirect %ptr_g2 : !util.ptr<index> -> index
    %g3 = util.global.load @g3 : index
    %g4 = util.global.load @g4 : index
    %1 = index.xor %g4, %g1
    util.return %1, %g3, %0 : index, index, index
  }
  util.global private mutable @g10 {inlining_policy = #util.inline.never} = -1 : i128
  util.func public @f5(%arg0: index, %arg1: i1) {
    %0 = util.call @f6(%arg0) : (index) -> index
    util.global.store %0, @g3 : index
    util.return
  }
  util.global private mutable @g11 {inlining_policy = #util.inline.never} = -1 : i128
  util.global private mutable @g12 {inlining_policy = #util.inline.never} = -1 : i128
  util.global private mutable @g13 {inlining_policy = #util.inline.never} = -1 : i128
  util.global public @g14 : i128
  util.initializer {
    %idx9223372036854775807 = index.constant 9223372036854775807
    %idx-1 = index.constant -1
    %0 = index.cmp slt(%idx9223372036854775807, %idx-1)
    scf.if %0 {
    }
    %g10 = util.global.load @g10 : i128
    %g13 = util.global.load @g13 : i128
    %c255_i128 = arith.constant 255 : i128
    %c258_i128 = arith.constant 258 : i128
    %c1_i128 = arith.constant 1 : i128
    %1 = arith.minsi %g13, %c258_i128 : i128
    %2 = arith.maxsi %g13, %c255_i128 : i128
    scf.for %arg0 = %2 to %1 step %c1_i128  : i128 {
    }
    util.global.store %g10, @g14 : i128
    util.return
  }
  func.func private @f17(%arg0: i128) -> (i128, i128, i128) {
    %ptr_g11 = util.global.address @g11 : !util.ptr<i128>
    %0 = util.global.load.indirect %ptr_g11 : !util.ptr<i128> -> i128
    %g11 = util.global.load @g11 : i128
    %g12 = util.global.load @g12 : i128
    return %g12, %g11, %0 : i128, i128, i128
  }
  util.func private @f16(%arg0: i128) -> (i128, i128, i128) {
    %0:3 = func.call @f17(%arg0) : (i128) -> (i128, i128, i128)
    util.return %0#2, %0#1, %0#0 : i128, i128, i128
  }
}
