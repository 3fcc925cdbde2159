module {
  util.func private @f2(%arg0: i32, %arg1: i32, %arg2: i32) -> (index, index, i32, index) {
    %0 = util.unfoldable_constant 1 : i32
    %c2147483650 = arith.constant 2147483650 : index
    %c64 = arith.constant 64 : index
    %c0 = arith.constant 0 : index
    %1 = arith.cmpi sgt, %c64, %c0 : index
    cf.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %2 = index.rems %c2147483650, %c64
    cf.br ^bb3(%2, %2 : index, index)
  ^bb2:  // pred: ^bb0
    %c0_0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    cf.br ^bb3(%c0_0, %c1 : index, index)
  ^bb3(%3: index, %4: index):  // 2 preds: ^bb1, ^bb2
    util.return %4, %3, %0, %3 : index, index, i32, index
  }
  util.global private @g0 {inlining_policy = #util.inline.always} = 2 : index
  util.global private @g1 : index
  util.initializer {
    %c-2 = arith.constant -2 : index
    %0 = index.casts %c-2 : index to i32
    %1:4 = util.call @f2(%0, %0, %0) : (i32, i32, i32) -> (index, index, i32, index)
    %2 = arith.xori %1#3, %1#1 : index
    %3 = arith.xori %2, %1#0 : index
    util.global.store %3, @g1 : index
    util.return
  }
  util.global private mutable @g3 = false
  util.global private @g4 {inlining_policy = #util.inline.never} = false
  util.global private mutable @g5 = 1 : index
  ml_program.func @f6(%arg0: i1, %arg1: index, %arg2: i32, %arg3: i32, %arg4: i1, %arg5: i1) -> (index, index, index, i1, i1) {
    %g3 = util.global.load @g3 : i1
    %g4 = util.global.load immutable @g4 : i1
    %ptr_g5 = util.global.address @g5 : !util.ptr<index>
    %0 = util.global.load.indirect %ptr_g5 : !util.ptr<index> -> index
    %ptr_g5_0 = util.global.address @g5 : !util.ptr<index>
    util.global.store.indirect %0, %ptr_g5_0 : index -> !util.ptr<index>
    %c1 = arith.constant 1 : index
    %1 = index.ceildivs %arg1, %c1
    %c0 = arith.constant 0 : index
    %2 = arith.cmpi sgt, %arg1, %c0 : index
    %3 = scf.if %2 -> (index) {
      %8 = index.ceildivs %1, %arg1
      scf.yield %8 : index
    } else {
      scf.yield %arg1 : index
    }
    %4 = util.global.load.indirect %ptr_g5_0 : !util.ptr<index> -> index
    %5 = util.global.load.indirect %ptr_g5_0 : !util.ptr<index> -> index
    %6 = index.xor %3, %5
    %7 = util.global.load.indirect %ptr_g5_0 : !util.ptr<index> -> index
    ml_program.return %7, %6, %4, %g4, %g3 : index, index, index, i1, i1
  }
}
