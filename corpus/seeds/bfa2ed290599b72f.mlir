module {
  func.func @f11(%arg0: index, %arg1: i1) -> index {
    %g9 = util.global.load @g9 : index
    util.global.store %g9, @g10 : index
    return %arg0 : index
  }
  func.func private @f2(%arg0: index) {
    %idx2 = index.constant 2
    cf.br ^bb1(%idx2, %arg0 : index, index)
  ^bb1(%0: index, %1: index):  // 2 preds: ^bb0, ^bb1
    %g1 = util.global.load @g1 : index
    %idx0 = index.constant 0
    %2 = index.cmp ugt(%0, %idx0)
    %idx-1 = index.constant -1
    %3 = index.cmp ule(%arg0, %idx-1)
    %4 = arith.andi %2, %3 : i1
    %idx-1_0 = index.constant -1
    %5 = index.add %0, %idx-1_0
    cf.cond_br %4, ^bb1(%5, %1 : index, index), ^bb2
  ^bb2:  // pred: ^bb1
    %idx3 = index.constant 3
    call @f3(%idx3) : (index) -> ()
    util.global.store %g1, @g0 : index
    return
  }
  util.func private @f4(%arg0: index) -> (index, index, index, index) {
    %g0 = util.global.load @g0 : index
    %g0_0 = util.global.load @g0 : index
    util.global.store %arg0, @g0 : index
    %g0_1 = util.global.load @g0 : index
    %idx0 = index.constant 0
    util.return %g0_1, %g0_0, %g0, %idx0 : index, index, index, index
  }
  util.global public mutable @g0 : index
  func.func @f7() -> (index, index) {
    %g0 = util.global.load @g0 : index
    %g1 = util.global.load @g1 : index
    return %g1, %g0 : index, index
  }
  util.global private mutable @g1 : index
  util.func public @f12() -> (index, index, index) attributes {inlining_policy = #util.inline.always} {
    %g8 = util.global.load @g8 : index
    %g9 = util.global.load immutable @g9 : index
    %ptr_g10 = util.global.address @g10 : !util.ptr<index>
    %0 = util.global.load.indirect %ptr_g10 : !util.ptr<index> -> index
    util.return %0, %g9, %g8 : index, index, index
  }
  util.initializer {
    %idx2 = index.constant 2
    func.call @f2(%idx2) : (index) -> ()
    util.return
  }
  util.initializer {
    %0 = util.unfoldable_constant 0 : index
    util.global.store %0, @g0 : index
    %g0 = util.global.load @g0 : index
    %1 = util.unfoldable_constant -1 : index
    util.global.store %1, @g0 : index
    util.global.store %g0, @g1 : index
    util.return
  }
  util.global public @g5 : index
  util.initializer {
    %idx144115188075855872 = index.constant 144115188075855872
    %0:4 = util.call @f4(%idx144115188075855872) : (index) -> (index, index, index, index)
    func.call @f2(%0#3) : (index) -> ()
    %g0 = util.global.load @g0 : index
    %1 = index.cmp slt(%0#2, %0#1)
    scf.if %1 {
      util.global.store %0#0, @g0 : index
    }
    %g0_0 = util.global.load @g0 : index
    util.global.store %g0, @g0 : index
    util.global.store %g0_0, @g5 : index
    util.return
  }
  util.func public @f6(%arg0: index, %arg1: i1) {
    util.global.store %arg0, @g0 : index
    %g0 = util.global.load @g0 : index
    util.global.store %arg0, @g0 : index
    util.global.store %g0, @g0 : index
    func.call @f3(%arg0) : (index) -> ()
    util.return
  }
  func.func private @f3(%arg0: index) {
    util.global.store %arg0, @g0 : index
    return
  }
  util.global private mutable @g8 = 6029035955775771453 : index
  util.global private @g9 : index
  util.global private mutable @g10 = 6029035955775771453 : index
  util.initializer {
    %g9 = util.global.load @g9 : index
    %ptr_g8 = util.global.address @g8 : !util.ptr<index>
    util.global.store.indirect %g9, %ptr_g8 : index -> !util.ptr<index>
    %g8 = util.global.load @g8 : index
    util.global.store %g8, @g9 : index
    %g9_0 = util.global.load @g9 : index
    util.global.store %g9_0, @g10 : index
    util.return
  }
}
