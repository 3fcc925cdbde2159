module {
  util.global private mutable @g0 = 3 : i4
  func.func @f2(%arg0: i4, %arg1: i1) -> (i4, i4) attributes {no_inline} {
    %g1 = util.global.load @g1 : i4
    %c-1_i4 = arith.constant -1 : i4
    util.global.store %c-1_i4, @g1 : i4
    %g1_0 = util.global.load @g1 : i4
    %c-1_i4_1 = arith.constant -1 : i4
    util.global.store %c-1_i4_1, @g1 : i4
    %c3_i4 = arith.constant 3 : i4
    util.global.store %c3_i4, @g0 : i4
    return %g1_0, %g1 : i4, i4
  }
  util.global private mutable @g1 = 0 : i4
  util.initializer {
    %c-1_i4 = arith.constant -1 : i4
    util.global.store %c-1_i4, @g1 : i4
    util.return
  }
  util.initializer attributes {assay.note = @g5} {
    %c3_i4 = arith.constant 3 : i4
    util.global.store %c3_i4, @g0 : i4
    %c-1_i4 = arith.constant -1 : i4
    util.global.store %c-1_i4, @g1 : i4
    util.return
  }
  util.global private mutable @g4 = 0x7D00 : f16
  func.func @f3() -> (i4, i4, i33) attributes {no_inline} {
    %g0 = util.global.load @g0 : i4
    %g1 = util.global.load @g1 : i4
    %c4294967295_i33 = arith.constant 4294967295 : i33
    return %g1, %g0, %c4294967295_i33 : i4, i4, i33
  }
  util.global private mutable @g5 : f16
  func.func @f6() -> (f16, f16) attributes {no_inline} {
    %g4 = util.global.load @g4 : f16
    %g5 = util.global.load @g5 : f16
    return %g5, %g4 : f16, f16
  }
}
