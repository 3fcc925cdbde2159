module {
  util.global private @g0 : i32
  util.global private mutable @g1 = 2147483647 : i32
  util.global private mutable @g2 = 2147483646 : i32
  util.global public @g3 : i32
  util.global public @g4 : i32
  util.initializer {
    %g2 = util.global.load @g2 : i32
    %g1 = util.global.load @g1 : i32
    util.global.store %g1, @g2 : i32
    %g2_0 = util.global.load @g2 : i32
    util.global.store %g2_0, @g3 : i32
    util.global.store %g2, @g4 : i32
    util.return
  }
  util.initializer {
    %0 = util.unfoldable_constant 2 : i32
    util.global.store %0, @g0 : i32
    %g0 = util.global.load @g0 : i32
    util.global.store %g0, @g1 : i32
    %g1 = util.global.load @g1 : i32
    util.global.store %g1, @g2 : i32
    util.return
  }
  func.func @f5(%arg0: i32, %arg1: i1) -> (i32, i32) {
    %g0 = util.global.load immutable @g0 : i32
    %g0_0 = util.global.load @g0 : i32
    return %g0_0, %g0 : i32, i32
  }
  func.func @f6() -> (i32, i32, i32) {
    %g0 = util.global.load @g0 : i32
    %g1 = util.global.load @g1 : i32
    %g2 = util.global.load @g2 : i32
    return %g2, %g1, %g0 : i32, i32, i32
  }
  util.global private mutable @g7 = 1 : i32
  util.global private @g8 : i32
  util.global private mutable @g9 = -1 : i32
  func.func private @f10(%arg0: i32) {
    %c-1_i32 = arith.constant -1 : i32
    %ptr_g7 = util.global.address @g7 : !util.ptr<i32>
    util.global.store.indirect %c-1_i32, %ptr_g7 : i32 -> !util.ptr<i32>
    %ptr_g8 = util.global.address @g8 : !util.ptr<i32>
    %0 = util.global.load.indirect %ptr_g8 : !util.ptr<i32> -> i32
    util.global.store %0, @g9 : i32
    %g8 = util.global.load @g8 : i32
    util.global.store %g8, @g9 : i32
    return
  }
  util.initializer {
    %c2147483647_i32 = arith.constant 2147483647 : i32
    func.call @f10(%c2147483647_i32) : (i32) -> ()
    util.return
  }
  util.initializer attributes {assay.note = @g9} {
    %0 = util.unfoldable_constant 31 : i32
    %ptr_g7 = util.global.address @g7 : !util.ptr<i32>
    util.global.store.indirect %0, %ptr_g7 : i32 -> !util.ptr<i32>
    %g7 = util.global.load @g7 : i32
    util.global.store %g7, @g8 : i32
    scf.execute_region {
      %g8 = util.global.load @g8 : i32
      util.global.store %g8, @g9 : i32
      scf.yield
    }
    util.return
  }
  util.initializer {
    %c-2_i32 = arith.constant -2 : i32
    func.call @f10(%c-2_i32) : (i32) -> ()
    util.return
  }
  func.func @f11(%arg0: i32, %arg1: i1) {
    %g9 = util.global.load @g9 : i32
    %ptr_g7 = util.global.address @g7 : !util.ptr<i32>
    util.global.store.indirect %g9, %ptr_g7 : i32 -> !util.ptr<i32>
    return
  }
  util.func public @f12() -> (i32, i32, i32) {
    %g7 = util.global.load @g7 : i32
    %g8 = util.global.load immutable @g8 : i32
    %g9 = util.global.load @g9 : i32
    util.return %g9, %g8, %g7 : i32, i32, i32
  }
}
