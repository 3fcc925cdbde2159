module {
  util.global private @g0 {inlining_policy = #util.inline.always} = 2 : index
  util.global private @g1 : index
  util.initializer {
    %c-2 = arith.constant -2 : index
    %0 = index.casts %c-2 : index to i32
    %c2810751212727694642 = arith.constant 2810751212727694642 : index
    %c1 = arith.constant 1 : index
    %1 = index.xor %c2810751212727694642, %c1
    util.global.store %1, @g1 : index
    util.return
  }
  util.initializer {
    %c2 = arith.constant 2 : index
    %0 = index.castu %c2 : index to i24
    %1 = index.casts %0 : i24 to index
    util.return
  }
  util.global private @g2 = true
  util.global public @g3 {inlining_policy = #util.inline.never} : i1
  util.initializer {
    %g2 = util.global.load @g2 : i1
    %c42 = arith.constant 42 : index
    %c64 = arith.constant 64 : index
    %0 = index.mul %c42, %c64
    %c1 = arith.constant 1 : index
    %1 = index.mul %0, %c1
    util.global.store %g2, @g3 : i1
    util.return
  }
  func.func @f4(%arg0: i1, %arg1: index, %arg2: i32, %arg3: index, %arg4: i1, %arg5: i1) -> (i32, index, index, index) {
    %g0 = util.global.load @g0 : index
    %g1 = util.global.load @g1 : index
    %c0 = arith.constant 0 : index
    %0 = arith.cmpi sgt, %g0, %c0 : index
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %1 = index.ceildivs %g1, %g0
    cf.br ^bb3(%1 : index)
  ^bb2:  // pred: ^bb0
    %c1 = arith.constant 1 : index
    cf.br ^bb3(%c1 : index)
  ^bb3(%2: index):  // 2 preds: ^bb1, ^bb2
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %3 = index.castu %c-9223372036854775807 : index to i16
    %4 = index.castu %3 : i16 to index
    %c-3 = arith.constant -3 : index
    %5 = index.sub %4, %c-3
    %c3 = arith.constant 3 : index
    %c64 = arith.constant 64 : index
    %6 = index.maxu %c3, %c64
    %c3587316445201506938 = arith.constant 3587316445201506938 : index
    %7 = index.castu %c3587316445201506938 : index to i32
    return %7, %6, %5, %2 : i32, index, index, index
  }
}
