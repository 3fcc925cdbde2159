module {
  util.func public @f4(%arg0: index, %arg1: f32, %arg2: index, %arg3: f32) -> (index, f32) {
    %0 = index.add %arg2, %arg0
    %idx63 = index.constant 63
    %1 = index.shru %0, %idx63
    %idx8 = index.constant 8
    %2 = index.castu %idx8 : index to i1
    %3 = index.casts %2 : i1 to index
    %idx0 = index.constant 0
    %4 = index.shl %0, %idx0
    %idx63_0 = index.constant 63
    %5 = index.shl %4, %idx63_0
    %idx63_1 = index.constant 63
    %6 = index.and %arg2, %idx63_1
    %7 = index.shl %5, %6
    %idx4 = index.constant 4
    cf.cond_br %2, ^bb1(%idx4 : index), ^bb1(%idx4 : index)
  ^bb1(%8: index):  // 7 preds: ^bb0, ^bb0, ^bb6, ^bb7, ^bb10, ^bb10, ^bb12
    %idx1 = index.constant 1
    %9 = index.shl %7, %idx1
    %idx63_2 = index.constant 63
    %10 = index.shl %9, %idx63_2
    %idx0_3 = index.constant 0
    %11 = index.cmp ugt(%8, %idx0_3)
    %12 = arith.andi %11, %2 : i1
    %idx1_4 = index.constant 1
    %13 = index.sub %8, %idx1_4
    cf.cond_br %12, ^bb5(%13, %10, %arg3 : index, index, f32), ^bb13(%arg1, %9 : f32, index)
  ^bb2(%14: index):  // pred: ^bb12
    %idx1_5 = index.constant 1
    %15 = index.shl %arg2, %idx1_5
    %idx63_6 = index.constant 63
    %16 = index.shl %15, %idx63_6
    %idx0_7 = index.constant 0
    %17 = index.cmp ugt(%14, %idx0_7)
    %18 = arith.andi %17, %2 : i1
    %idx1_8 = index.constant 1
    %19 = index.sub %14, %idx1_8
    cf.cond_br %18, ^bb5(%19, %16, %arg1 : index, index, f32), ^bb13(%arg3, %15 : f32, index)
  ^bb3(%20: index):  // pred: ^bb11
    %idx1_9 = index.constant 1
    %21 = index.shl %4, %idx1_9
    %idx63_10 = index.constant 63
    %22 = index.shl %21, %idx63_10
    %idx0_11 = index.constant 0
    %23 = index.cmp ugt(%20, %idx0_11)
    %24 = arith.andi %23, %2 : i1
    %idx1_12 = index.constant 1
    %25 = index.sub %20, %idx1_12
    cf.cond_br %24, ^bb5(%25, %22, %arg1 : index, index, f32), ^bb13(%arg3, %21 : f32, index)
  ^bb4(%26: index):  // pred: ^bb11
    %idx1_13 = index.constant 1
    %27 = index.shl %7, %idx1_13
    %idx63_14 = index.constant 63
    %28 = index.shl %27, %idx63_14
    %idx0_15 = index.constant 0
    %29 = index.cmp ugt(%26, %idx0_15)
    %30 = arith.andi %29, %2 : i1
    %idx1_16 = index.constant 1
    %31 = index.sub %26, %idx1_16
    cf.cond_br %30, ^bb5(%31, %28, %arg1 : index, index, f32), ^bb13(%arg3, %27 : f32, index)
  ^bb5(%32: index, %33: index, %34: f32):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %true = arith.constant true
    %35 = arith.andi %2, %true : i1
    %idx2 = index.constant 2
    cf.switch %35 : i1, [
      default: ^bb13(%34, %idx2 : f32, index),
      0: ^bb6(%32 : index)
    ]
  ^bb6(%36: index):  // pred: ^bb5
    %true_17 = arith.constant true
    %idx1_18 = index.constant 1
    cf.cond_br %true_17, ^bb1(%36 : index), ^bb7(%36, %idx1_18 : index, index)
  ^bb7(%37: index, %38: index):  // pred: ^bb6
    %idx1_19 = index.constant 1
    %39 = index.or %33, %idx1_19
    %40 = index.ceildivu %38, %39
    cf.switch %2 : i1, [
      default: ^bb1(%37 : index),
      1: ^bb8(%37, %40 : index, index),
      0: ^bb9(%37, %3 : index, index)
    ]
  ^bb8(%41: index, %42: index):  // pred: ^bb7
    %43 = index.add %42, %7
    util.optimization_barrier
    %idx0_20 = index.constant 0
    %44 = index.mul %33, %idx0_20
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %45 = index.mul %44, %idx-9223372036854775808
    %true_21 = arith.constant true
    %46 = arith.andi %2, %true_21 : i1
    %idx10 = index.constant 10
    %idx1_22 = index.constant 1
    %idx65538 = index.constant 65538
    cf.switch %46 : i1, [
      default: ^bb10(%41, %45, %43 : index, index, index),
      1: ^bb11(%41, %idx10, %1 : index, index, index),
      0: ^bb12(%41, %33, %arg0 : index, index, index)
    ]
  ^bb9(%47: index, %48: index):  // pred: ^bb7
    %49 = index.add %48, %7
    util.optimization_barrier
    %idx0_23 = index.constant 0
    %50 = index.mul %arg0, %idx0_23
    %idx-9223372036854775808_24 = index.constant -9223372036854775808
    %51 = index.mul %50, %idx-9223372036854775808_24
    %true_25 = arith.constant true
    %52 = arith.andi %2, %true_25 : i1
    %idx10_26 = index.constant 10
    %idx1_27 = index.constant 1
    %idx65538_28 = index.constant 65538
    cf.switch %52 : i1, [
      default: ^bb10(%47, %51, %49 : index, index, index),
      1: ^bb11(%47, %idx10_26, %arg0 : index, index, index),
      0: ^bb12(%47, %arg0, %arg0 : index, index, index)
    ]
  ^bb10(%53: index, %54: index, %55: index):  // 2 preds: ^bb8, ^bb9
    %56 = index.mul %55, %54
    %57 = index.add %56, %55
    %idx0_29 = index.constant 0
    %58 = index.mul %idx0_29, %57
    %true_30 = arith.constant true
    %59 = arith.andi %2, %true_30 : i1
    cf.switch %59 : i1, [
      default: ^bb13(%arg3, %58 : f32, index),
      0: ^bb1(%53 : index),
      1: ^bb1(%53 : index)
    ]
  ^bb11(%60: index, %61: index, %62: index):  // 2 preds: ^bb8, ^bb9
    %63 = index.mul %62, %61
    %64 = index.add %63, %62
    %idx0_31 = index.constant 0
    %65 = index.mul %idx0_31, %64
    %true_32 = arith.constant true
    %66 = arith.andi %2, %true_32 : i1
    cf.switch %66 : i1, [
      default: ^bb13(%34, %65 : f32, index),
      0: ^bb3(%60 : index),
      1: ^bb4(%60 : index)
    ]
  ^bb12(%67: index, %68: index, %69: index):  // 2 preds: ^bb8, ^bb9
    %70 = index.mul %69, %68
    %71 = index.add %70, %69
    %idx0_33 = index.constant 0
    %72 = index.mul %idx0_33, %71
    %true_34 = arith.constant true
    %73 = arith.andi %2, %true_34 : i1
    cf.switch %73 : i1, [
      default: ^bb13(%arg3, %72 : f32, index),
      0: ^bb1(%67 : index),
      1: ^bb2(%67 : index)
    ]
  ^bb13(%74: f32, %75: index):  // 8 preds: ^bb1, ^bb2, ^bb3, ^bb4, ^bb5, ^bb10, ^bb11, ^bb12
    util.return %75, %74 : index, f32
  }
  util.initializer {
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %idx32770 = index.constant 32770
    %0 = index.mul %idx-9223372036854775808, %idx32770
    util.return
  }
  func.func private @e1(index, f32, f32)
  util.func private @f2(%arg0: f32) attributes {inlining_policy = #util.inline.never} {
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %idx-9223372036854775808 = index.constant -9223372036854775808
    func.call @e1(%idx-9223372036854775808, %arg0, %arg0) : (index, f32, f32) -> ()
    %idx32767 = index.constant 32767
    %idx2 = index.constant 2
    %0 = index.shru %idx32767, %idx2
    cf.br ^bb2
  ^bb2:  // pred: ^bb1
    cf.br ^bb3(%arg0 : f32)
  ^bb3(%1: f32):  // pred: ^bb2
    %idx-1 = index.constant -1
    %2 = index.mul %0, %idx-1
    %3 = index.or %2, %0
    %idx63 = index.constant 63
    %4 = index.shrs %3, %idx63
    cf.br ^bb4
  ^bb4:  // pred: ^bb3
    %idx0 = index.constant 0
    %5 = index.cmp sgt(%4, %idx0)
    scf.if %5 {
      %7 = index.divs %4, %4
      func.call @e1(%7, %1, %arg0) : (index, f32, f32) -> ()
    }
    %false = arith.constant false
    cf.switch %false : i1, [
      default: ^bb5,
      0: ^bb7,
      1: ^bb5
    ]
  ^bb5:  // 2 preds: ^bb4, ^bb4
    %cst = arith.constant -2.000000e+00 : f32
    %6 = arith.cmpf ord, %arg0, %cst : f32
    cf.cond_br %6, ^bb6, ^bb6
  ^bb6:  // 2 preds: ^bb5, ^bb5
    util.return
  ^bb7:  // pred: ^bb4
    util.return
  }
  util.func private @e3(%arg0: index, %arg1: index, %arg2: f32) -> index
  util.func public @f0(%arg0: index, %arg1: f32, %arg2: f32) -> index {
    %idx9223372036854775807 = index.constant 9223372036854775807
    %0 = index.mul %arg0, %idx9223372036854775807
    %idx8589934592 = index.constant 8589934592
    %1 = index.mul %0, %idx8589934592
    %2 = index.mul %1, %arg0
    %idx9223372036854775807_0 = index.constant 9223372036854775807
    %idx0 = index.constant 0
    %3 = index.shl %idx9223372036854775807_0, %idx0
    %4 = index.add %3, %2
    func.call @e1(%4, %arg2, %arg1) : (index, f32, f32) -> ()
    %idx536870911 = index.constant 536870911
    %idx63 = index.constant 63
    %5 = index.and %3, %idx63
    %6 = index.shrs %idx536870911, %5
    %7 = util.call @e3(%arg0, %6, %arg2) : (index, index, f32) -> index
    util.return %7 : index
  }
}
