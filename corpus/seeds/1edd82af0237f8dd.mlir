module {
  util.func private @f6(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8) -> index {
    %0 = arith.xori %arg0, %arg3 : i8
    %c0_i8 = arith.constant 0 : i8
    %1 = arith.cmpi sgt, %arg0, %c0_i8 : i8
    %2:2 = scf.if %1 -> (i8, index) {
      %c-1_i8 = arith.constant -1 : i8
      %c-1_i8_0 = arith.constant -1 : i8
      %3 = arith.addi %arg0, %c-1_i8_0 : i8
      %4 = util.call @f7(%3, %c-1_i8, %arg3, %arg1) : (i8, i8, i8, i8) -> index
      %5 = arith.andi %arg0, %arg0 : i8
      scf.yield %5, %4 : i8, index
    } else {
      %c-2 = arith.constant -2 : index
      scf.yield %arg2, %c-2 : i8, index
    }
    util.return %2#1 : index
  }
  util.func private @f12(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: index) -> index attributes {inlining_policy = #util.inline.always} {
    %c64 = arith.constant 64 : index
    %0 = arith.cmpi ult, %arg3, %c64 : index
    %1 = arith.shrsi %arg3, %arg3 : index
    %c1 = arith.constant 1 : index
    %2 = arith.select %0, %1, %c1 : index
    %c0_i8 = arith.constant 0 : i8
    %3 = arith.cmpi ne, %arg0, %c0_i8 : i8
    cf.cond_br %3, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c-1_i8 = arith.constant -1 : i8
    %4 = arith.addi %arg0, %c-1_i8 : i8
    %5 = util.call @f12(%4, %arg2, %arg0, %arg3) : (i8, i8, i8, index) -> index
    %c7_i8 = arith.constant 7 : i8
    %6 = arith.andi %arg2, %c7_i8 : i8
    %7 = arith.shrsi %arg1, %6 : i8
    cf.br ^bb3(%7, %5 : i8, index)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%arg1, %2 : i8, index)
  ^bb3(%8: i8, %9: index):  // 2 preds: ^bb1, ^bb2
    util.return %9 : index
  }
  util.global public mutable @g0 : index
  util.initializer {
    %c0_i8 = arith.constant 0 : i8
    %c8_i8 = arith.constant 8 : i8
    %0 = arith.andi %c0_i8, %c8_i8 : i8
    %c-2_i8 = arith.constant -2 : i8
    %1 = arith.andi %0, %c-2_i8 : i8
    %2 = arith.sitofp %1 : i8 to f16
    %c0 = arith.constant 0 : index
    util.global.store %c0, @g0 : index
    util.return
  }
  util.global private mutable @g1 {inlining_policy = #util.inline.never} = 1 : i8
  util.global private mutable @g2 = -128 : i8
  util.global private mutable @g3 = 8589934592 : index
  util.global private mutable @g4 {inlining_policy = #util.inline.always} = 32 : i8
  util.func private @e11(%arg0: index)
  util.func private @f10(%arg0: i8, %arg1: i8, %arg2: i8) -> index {
    %c64 = arith.constant 64 : index
    util.call @e11(%c64) : (index) -> ()
    %c0_i8 = arith.constant 0 : i8
    %0 = arith.cmpi ugt, %arg0, %c0_i8 : i8
    %1 = arith.cmpi ult, %arg2, %arg1 : i8
    %2 = arith.andi %0, %1 : i1
    cf.cond_br %2, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c-127_i8 = arith.constant -127 : i8
    %c-1_i8 = arith.constant -1 : i8
    %3 = arith.addi %arg0, %c-1_i8 : i8
    %4 = util.call @f10(%3, %arg0, %c-127_i8) : (i8, i8, i8) -> index
    %low, %high = arith.mului_extended %arg0, %arg2 : i8
    %c10 = arith.constant 10 : index
    util.call @e11(%c10) : (index) -> ()
    cf.br ^bb3(%high, %low, %4 : i8, i8, index)
  ^bb2:  // pred: ^bb0
    %c7 = arith.constant 7 : index
    cf.br ^bb3(%arg1, %arg2, %c7 : i8, i8, index)
  ^bb3(%5: i8, %6: i8, %7: index):  // 2 preds: ^bb1, ^bb2
    util.return %7 : index
  }
  util.func private @f9(%arg0: i8, %arg1: i8) -> index {
    %c2_i8 = arith.constant 2 : i8
    %0 = util.call @f10(%c2_i8, %arg1, %arg0) : (i8, i8, i8) -> index
    %c0_i8 = arith.constant 0 : i8
    %1 = arith.cmpi ne, %arg0, %c0_i8 : i8
    %2 = scf.if %1 -> (i8) {
      %c-1_i8 = arith.constant -1 : i8
      %3 = arith.addi %arg0, %c-1_i8 : i8
      %4 = util.call @f8(%3, %arg1) : (i8, i8) -> index
      %5 = ub.poison : i8
      %g0 = util.global.load @g0 : index
      %6 = arith.cmpi uge, %g0, %4 : index
      %7 = arith.select %6, %5, %arg0 : i8
      scf.yield %7 : i8
    } else {
      %c0_i8_0 = arith.constant 0 : i8
      scf.yield %c0_i8_0 : i8
    }
    util.return %0 : index
  }
  util.func private @f8(%arg0: i8, %arg1: i8) -> index {
    %c-1 = arith.constant -1 : index
    %c2_i8 = arith.constant 2 : i8
    %0 = arith.andi %arg0, %c2_i8 : i8
    %1 = util.call @f12(%0, %arg1, %arg0, %c-1) : (i8, i8, i8, index) -> index
    %c0_i8 = arith.constant 0 : i8
    %2 = arith.cmpi sgt, %arg0, %c0_i8 : i8
    %3 = arith.cmpi ult, %arg0, %arg1 : i8
    %4 = arith.andi %2, %3 : i1
    %5 = scf.if %4 -> (index) {
      %c-1_i8 = arith.constant -1 : i8
      %6 = arith.addi %arg0, %c-1_i8 : i8
      %7 = util.call @f9(%6, %arg1) : (i8, i8) -> index
      scf.yield %7 : index
    } else {
      scf.yield %1 : index
    }
    util.return %5 : index
  }
  util.func private @f7(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8) -> index {
    %c4_i8 = arith.constant 4 : i8
    %0 = util.call @f8(%c4_i8, %arg3) : (i8, i8) -> index
    %c0_i8 = arith.constant 0 : i8
    %1 = arith.cmpi sgt, %arg0, %c0_i8 : i8
    %c3_i8 = arith.constant 3 : i8
    %2 = arith.cmpi sge, %arg2, %c3_i8 : i8
    %3 = arith.andi %1, %2 : i1
    %4:4 = scf.if %3 -> (index, index, index, index) {
      %c-1_i8 = arith.constant -1 : i8
      %7 = arith.addi %arg0, %c-1_i8 : i8
      %8 = util.call @f6(%7, %arg1, %arg0, %arg2) : (i8, i8, i8, i8) -> index
      %c9223372036854775807 = arith.constant 9223372036854775807 : index
      %c1 = arith.constant 1 : index
      %c0 = arith.constant 0 : index
      %9 = arith.cmpi sgt, %c1, %c0 : index
      %10 = scf.if %9 -> (index) {
        %24 = index.ceildivs %c9223372036854775807, %c1
        scf.yield %24 : index
      } else {
        %c-1 = arith.constant -1 : index
        scf.yield %c-1 : index
      }
      %c9223372036854775807_0 = arith.constant 9223372036854775807 : index
      %c-2251799813685249 = arith.constant -2251799813685249 : index
      %c0_1 = arith.constant 0 : index
      %11 = arith.cmpi ne, %c-2251799813685249, %c0_1 : index
      %12 = scf.if %11 -> (index) {
        %24 = index.ceildivs %c9223372036854775807_0, %c-2251799813685249
        scf.yield %24 : index
      } else {
        %c-9223372036854775807_9 = arith.constant -9223372036854775807 : index
        scf.yield %c-9223372036854775807_9 : index
      }
      %c-9223372036854775808 = arith.constant -9223372036854775808 : index
      %c0_2 = arith.constant 0 : index
      %c1_3 = arith.constant 1 : index
      %13 = arith.ori %c0_2, %c1_3 : index
      %14 = index.ceildivs %c-9223372036854775808, %13
      %c0_4 = arith.constant 0 : index
      %c2 = arith.constant 2 : index
      %c0_5 = arith.constant 0 : index
      %15 = arith.cmpi sgt, %c2, %c0_5 : index
      %16 = scf.if %15 -> (index) {
        %24 = index.ceildivs %c0_4, %c2
        scf.yield %24 : index
      } else {
        %c9223372036854775807_9 = arith.constant 9223372036854775807 : index
        scf.yield %c9223372036854775807_9 : index
      }
      %c0_6 = arith.constant 0 : index
      %c10 = arith.constant 10 : index
      %c0_7 = arith.constant 0 : index
      %17 = arith.cmpi ne, %c10, %c0_7 : index
      %18 = scf.if %17 -> (index) {
        %24 = index.ceildivs %c0_6, %c10
        scf.yield %24 : index
      } else {
        %c0_9 = arith.constant 0 : index
        scf.yield %c0_9 : index
      }
      %c-9223372036854775807 = arith.constant -9223372036854775807 : index
      %c42 = arith.constant 42 : index
      %c0_8 = arith.constant 0 : index
      %19 = arith.cmpi sgt, %c42, %c0_8 : index
      %20 = scf.if %19 -> (index) {
        %24 = index.ceildivs %c-9223372036854775807, %c42
        %c42_9 = arith.constant 42 : index
        %c524288 = arith.constant 524288 : index
        %25 = arith.addi %24, %c524288 overflow<nuw> : index
        %c17592186044416 = arith.constant 17592186044416 : index
        %26 = arith.addi %25, %c17592186044416 overflow<nuw> : index
        scf.yield %26 : index
      } else {
        %c-9223372036854775808_9 = arith.constant -9223372036854775808 : index
        scf.yield %c-9223372036854775808_9 : index
      }
      %21 = arith.addi %18, %12 : index
      %22 = arith.addi %21, %10 : index
      %23 = arith.addi %22, %8 : index
      scf.yield %20, %23, %16, %14 : index, index, index, index
    } else {
      %c-8514092320332338513 = arith.constant -8514092320332338513 : index
      scf.yield %0, %c-8514092320332338513, %0, %0 : index, index, index, index
    }
    %5 = arith.xori %4#3, %4#2 : index
    %6 = arith.addi %5, %4#1 : index
    util.return %6 : index
  }
  ml_program.func @f5(%arg0: i8, %arg1: index) -> index {
    %g1 = util.global.load @g1 : i8
    %g2 = util.global.load @g2 : i8
    %g4 = util.global.load @g4 : i8
    %c2_i8 = arith.constant 2 : i8
    %0 = arith.minui %g1, %c2_i8 : i8
    %1 = util.call @f6(%0, %g4, %g2, %g1) : (i8, i8, i8, i8) -> index
    ml_program.return %1 : index
  }
}
