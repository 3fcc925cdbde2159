module {
  util.func private @f2(%arg0: index) -> (index, index, i32, index) attributes {inlining_policy = #util.inline.never} {
    %idx5 = index.constant 5
    %0 = index.cmp ugt(%arg0, %idx5)
    %1 = scf.if %0 -> (index) {
      %g0 = util.global.load @g0 : index
      scf.yield %g0 : index
    } else {
      scf.yield %arg0 : index
    }
    %c1_i32 = arith.constant 1 : i32
    %c1_i32_0 = arith.constant 1 : i32
    cf.switch %c1_i32 : i32, [
      default: ^bb1(%c1_i32_0 : i32)]
  ^bb1(%2: i32):  // pred: ^bb0
    %idx1 = index.constant 1
    %3 = arith.minsi %arg0, %idx1 : index
    %idx10 = index.constant 10
    %4 = arith.minsi %3, %idx10 : index
    %idx1_1 = index.constant 1
    cf.br ^bb2(%idx1_1 : index)
  ^bb2(%5: index):  // pred: ^bb1
    %idx1_2 = index.constant 1
    %6 = arith.divui %5, %idx1_2 : index
    %idx2 = index.constant 2
    %7 = arith.divui %6, %idx2 : index
    cf.br ^bb3
  ^bb3:  // pred: ^bb2
    util.return %7, %4, %2, %1 : index, index, i32, index
  }
  func.func @f21(%arg0: i32, %arg1: index) -> (index, index, i1) {
    %g1 = util.global.load @g1 : index
    %g17 = util.global.load @g17 : index
    util.global.store %g17, @g1 : index
    util.global.store %g1, @g0 : index
    %g17_0 = util.global.load @g17 : index
    %0:2 = call @f15() : () -> (index, index)
    %1 = arith.cmpi sgt, %0#1, %0#0 : index
    %c3_i32 = arith.constant 3 : i32
    %2 = arith.andi %arg0, %c3_i32 : i32
    cf.switch %2 : i32, [
      default: ^bb1,
      3867366189: ^bb4,
      1: ^bb3(%g17_0 : index)
    ]
  ^bb1:  // pred: ^bb0
    cf.br ^bb2(%0#1 : index)
  ^bb2(%3: index):  // pred: ^bb1
    %idx-9223372036854775807 = index.constant -9223372036854775807
    %4 = arith.minsi %idx-9223372036854775807, %3 : index
    cf.br ^bb12(%4 : index)
  ^bb3(%5: index):  // pred: ^bb0
    %idx-9223372036854775807_1 = index.constant -9223372036854775807
    %6 = arith.minsi %idx-9223372036854775807_1, %5 : index
    cf.br ^bb12(%6 : index)
  ^bb4:  // pred: ^bb0
    %7 = arith.index_castui %g1 : index to i1
    %8 = arith.index_castui %7 : i1 to index
    cf.cond_br %7, ^bb5, ^bb6
  ^bb5:  // pred: ^bb4
    util.global.store %8, @g0 : index
    %idx9223372036854775807 = index.constant 9223372036854775807
    %9 = index.maxu %idx9223372036854775807, %arg1
    %idx8 = index.constant 8
    %10 = index.maxu %arg1, %idx8
    %idx-1 = index.constant -1
    %11 = index.maxu %arg1, %idx-1
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %12 = index.maxu %11, %idx-9223372036854775808
    %idx1 = index.constant 1
    %idx-9223372036854775807_2 = index.constant -9223372036854775807
    %13 = index.maxu %idx1, %idx-9223372036854775807_2
    %14 = index.maxu %arg1, %arg1
    %idx10 = index.constant 10
    %15 = index.maxu %arg1, %idx10
    %idx9223372036854775797 = index.constant 9223372036854775797
    %16 = index.maxu %15, %idx9223372036854775797
    %c3_i32_3 = arith.constant 3 : i32
    %17 = arith.andi %arg0, %c3_i32_3 : i32
    %18 = index.xor %16, %12
    %19 = index.xor %18, %10
    %20 = index.xor %19, %9
    %idx-9223372036854775807_4 = index.constant -9223372036854775807
    cf.switch %17 : i32, [
      default: ^bb7(%20, %14, %13 : index, index, index),
      0: ^bb9(%13, %9, %idx-9223372036854775807_4 : index, index, index)
    ]
  ^bb6:  // pred: ^bb4
    util.global.store %8, @g0 : index
    %idx9223372036854775807_5 = index.constant 9223372036854775807
    %21 = index.maxu %idx9223372036854775807_5, %arg1
    %idx8_6 = index.constant 8
    %22 = index.maxu %arg1, %idx8_6
    %idx-1_7 = index.constant -1
    %23 = index.maxu %arg1, %idx-1_7
    %idx-9223372036854775808_8 = index.constant -9223372036854775808
    %24 = index.maxu %23, %idx-9223372036854775808_8
    %idx1_9 = index.constant 1
    %idx-9223372036854775807_10 = index.constant -9223372036854775807
    %25 = index.maxu %idx1_9, %idx-9223372036854775807_10
    %26 = index.maxu %arg1, %arg1
    %idx10_11 = index.constant 10
    %27 = index.maxu %arg1, %idx10_11
    %idx9223372036854775797_12 = index.constant 9223372036854775797
    %28 = index.maxu %27, %idx9223372036854775797_12
    %c3_i32_13 = arith.constant 3 : i32
    %29 = arith.andi %arg0, %c3_i32_13 : i32
    %30 = index.xor %28, %24
    %31 = index.xor %30, %22
    %32 = index.xor %31, %21
    %idx-9223372036854775807_14 = index.constant -9223372036854775807
    cf.switch %29 : i32, [
      default: ^bb7(%32, %26, %25 : index, index, index),
      0: ^bb9(%25, %21, %idx-9223372036854775807_14 : index, index, index)
    ]
  ^bb7(%33: index, %34: index, %35: index):  // 2 preds: ^bb5, ^bb6
    %c0_i32 = arith.constant 0 : i32
    %36 = arith.shrsi %arg0, %c0_i32 : i32
    %idx4 = index.constant 4
    cf.switch %36 : i32, [
      default: ^bb8,
      0: ^bb12(%idx4 : index),
      2147483646: ^bb10(%35, %34, %33, %g17 : index, index, index, index),
      2: ^bb11(%g17_0, %33, %g17, %g17_0 : index, index, index, index)
    ]
  ^bb8:  // pred: ^bb7
    cf.br ^bb12(%0#0 : index)
  ^bb9(%37: index, %38: index, %39: index):  // 2 preds: ^bb5, ^bb6
    %c0_i32_15 = arith.constant 0 : i32
    %40 = arith.shrsi %arg0, %c0_i32_15 : i32
    %idx4_16 = index.constant 4
    cf.switch %40 : i32, [
      default: ^bb12(%8 : index),
      0: ^bb12(%idx4_16 : index),
      2147483646: ^bb10(%39, %38, %37, %0#1 : index, index, index, index),
      2: ^bb11(%8, %37, %0#1, %8 : index, index, index, index)
    ]
  ^bb10(%41: index, %42: index, %43: index, %44: index):  // 2 preds: ^bb7, ^bb9
    util.global.store %44, @g16 : index
    cf.br ^bb13(%43, %42, %41 : index, index, index)
  ^bb11(%45: index, %46: index, %47: index, %48: index):  // 2 preds: ^bb7, ^bb9
    util.global.store %48, @g16 : index
    cf.br ^bb13(%47, %46, %45 : index, index, index)
  ^bb12(%49: index):  // 6 preds: ^bb2, ^bb3, ^bb7, ^bb8, ^bb9, ^bb9
    util.global.store %49, @g18 : index
    %idx9223372036854775807_17 = index.constant 9223372036854775807
    cf.br ^bb13(%0#1, %g17_0, %idx9223372036854775807_17 : index, index, index)
  ^bb13(%50: index, %51: index, %52: index):  // 3 preds: ^bb10, ^bb11, ^bb12
    return %51, %50, %1 : index, index, i1
  }
  util.global public mutable @g0 : index
  func.func private @f13(%arg0: index) -> index {
    %g1 = util.global.load @g1 : index
    return %g1 : index
  }
  util.global private mutable @g1 : index
  util.global public @g3 : index
  util.global public @g4 : i32
  func.func @f14(%arg0: index, %arg1: i1) -> index {
    util.global.store %arg0, @g0 : index
    scf.execute_region {
      util.global.store %arg0, @g0 : index
      scf.yield
    }
    %g0 = util.global.load @g0 : index
    return %g0 : index
  }
  util.global public @g5 : index
  util.global public @g6 : index
  func.func private @f19(%arg0: index) {
    %g16 = util.global.load @g16 : index
    util.global.store %g16, @g18 : index
    return
  }
  util.initializer {
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %0:4 = util.call @f2(%idx-9223372036854775808) : (index) -> (index, index, i32, index)
    util.global.store %0#3, @g3 : index
    util.global.store %0#2, @g4 : i32
    util.global.store %0#1, @g5 : index
    util.global.store %0#0, @g6 : index
    util.return
  }
  util.global public @g7 : index
  util.global public @g8 : i32
  util.global public @g9 : index
  util.global public @g10 : index
  util.initializer {
    %0 = util.unfoldable_constant 0 : index
    util.global.store %0, @g0 : index
    %idx10 = index.constant 10
    %1:4 = util.call @f2(%idx10) : (index) -> (index, index, i32, index)
    %g0 = util.global.load @g0 : index
    util.global.store %g0, @g1 : index
    util.global.store %1#3, @g7 : index
    util.global.store %1#2, @g8 : i32
    util.global.store %1#1, @g9 : index
    util.global.store %1#0, @g10 : index
    util.return
  }
  util.func private @f12(%arg0: index) -> index {
    %f = func.constant @f13 : (index) -> index
    %0 = func.call_indirect %f(%arg0) : (index) -> index
    util.return %0 : index
  }
  func.func @f11(%arg0: index, %arg1: i1) -> (index, i32, index, index, index) {
    util.global.store %arg0, @g0 : index
    cf.cond_br %arg1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    util.global.store %arg0, @g0 : index
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %g0 = util.global.load @g0 : index
    %0:4 = util.call @f2(%g0) : (index) -> (index, index, i32, index)
    %1 = util.call @f12(%0#3) : (index) -> index
    return %1, %0#2, %0#1, %0#0, %0#1 : index, i32, index, index, index
  }
  func.func @f15() -> (index, index) {
    %g0 = util.global.load @g0 : index
    %g1 = util.global.load @g1 : index
    return %g1, %g0 : index, index
  }
  util.global public mutable @g16 = 68719476736 : index
  util.global private mutable @g17 = 0 : index
  util.global private mutable @g18 {inlining_policy = #util.inline.never} = 68719476736 : index
  util.initializer {
    %g18 = util.global.load @g18 : index
    %g16 = util.global.load @g16 : index
    util.global.store %g16, @g18 : index
    %g18_0 = util.global.load @g18 : index
    %0 = index.cmp ule(%g18_0, %g18)
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    func.call @f19(%g18_0) : (index) -> ()
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %g16_1 = util.global.load @g16 : index
    util.global.store %g16_1, @g18 : index
    util.return
  }
  func.func @f20() -> (index, index, index, index) {
    %g16 = util.global.load @g16 : index
    %g17 = util.global.load @g17 : index
    %g18 = util.global.load @g18 : index
    return %g18, %g17, %g16, %g17 : index, index, index, index
  }
}
