// The prover's budget in a campaign also counts what it works out without Z3, of which these loops take much.
// RUN: rm -rf %t && assay fuzz --passes=assay-fold-globals --replay --seeds=%s --out=%t | FileCheck %s
// CHECK: the prover tried 1 module
module {
  func.func private @e9(i64, i64, i1) -> (i64, i64)
  util.global private mutable @g0 : index
  util.global private @g1 : index
  util.global public @g2 : index
  util.global public @g3 : index
  util.global public @g4 : index
  func.func private @e8(i64, i64, i1)
  util.global public @g5 : index
  util.initializer {
    %g0 = util.global.load @g0 : index
    util.global.store %g0, @g1 : index
    %g1 = util.global.load @g1 : index
    %g1_0 = util.global.load @g1 : index
    %ptr_g1 = util.global.address @g1 : !util.ptr<index>
    %0 = util.global.load.indirect %ptr_g1 : !util.ptr<index> -> index
    %g1_1 = util.global.load @g1 : index
    util.global.store %g1_1, @g2 : index
    util.global.store %0, @g3 : index
    util.global.store %g1_0, @g4 : index
    util.global.store %g1, @g5 : index
    util.return
  }
  func.func @f6() -> (index, index) {
    %g0 = util.global.load @g0 : index
    %g1 = util.global.load @g1 : index
    return %g1, %g0 : index, index
  }
  func.func @f7(%arg0: i64, %arg1: index, %arg2: i1) {
    %g0 = util.global.load @g0 : index
    %c-1 = arith.constant -1 : index
    %0 = arith.andi %g0, %c-1 : index
    %c-1_0 = arith.constant -1 : index
    %1 = arith.minui %arg1, %c-1_0 : index
    %c0 = arith.constant 0 : index
    %2 = arith.andi %1, %c0 : index
    %3 = arith.cmpi ule, %0, %2 : index
    %4 = arith.extsi %3 : i1 to i64
    %5 = arith.trunci %4 overflow<nuw> : i64 to i1
    %c1_i64 = arith.constant 1 : i64
    cf.switch %arg0 : i64, [
      default: ^bb1(%c1_i64, %arg0 : i64, i64),
      5: ^bb20,
      1: ^bb20,
      0: ^bb1(%c1_i64, %arg0 : i64, i64),
      3: ^bb2(%c1_i64, %arg0 : i64, i64)
    ]
  ^bb1(%6: i64, %7: i64):  // 2 preds: ^bb0, ^bb0
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %8 = arith.cmpi slt, %g0, %c-9223372036854775807 : index
    %9 = arith.extsi %8 : i1 to i64
    %c0_i64 = arith.constant 0 : i64
    %10 = arith.cmpi ugt, %6, %c0_i64 : i64
    %c1_i64_1 = arith.constant 1 : i64
    %11 = arith.subi %6, %c1_i64_1 : i64
    cf.cond_br %10, ^bb5(%11, %9, %7 : i64, i64, i64), ^bb20
  ^bb2(%12: i64, %13: i64):  // pred: ^bb0
    %c-9223372036854775807_2 = arith.constant -9223372036854775807 : index
    %14 = arith.cmpi slt, %g0, %c-9223372036854775807_2 : index
    %c0_i64_3 = arith.constant 0 : i64
    %15 = arith.cmpi ugt, %12, %c0_i64_3 : i64
    %c1_i64_4 = arith.constant 1 : i64
    %16 = arith.subi %12, %c1_i64_4 : i64
    cf.cond_br %15, ^bb5(%16, %arg0, %13 : i64, i64, i64), ^bb20
  ^bb3(%17: i64, %18: i64):  // pred: ^bb5
    %c-9223372036854775807_5 = arith.constant -9223372036854775807 : index
    %19 = arith.cmpi sgt, %arg1, %c-9223372036854775807_5 : index
    %20 = arith.extsi %19 : i1 to i64
    %c0_i64_6 = arith.constant 0 : i64
    %21 = arith.cmpi ugt, %17, %c0_i64_6 : i64
    %c1_i64_7 = arith.constant 1 : i64
    %22 = arith.subi %17, %c1_i64_7 : i64
    cf.cond_br %21, ^bb5(%22, %20, %18 : i64, i64, i64), ^bb20
  ^bb4(%23: i64, %24: i64):  // pred: ^bb19
    %c-9223372036854775807_8 = arith.constant -9223372036854775807 : index
    %25 = arith.cmpi slt, %arg1, %c-9223372036854775807_8 : index
    %26 = arith.extsi %25 : i1 to i64
    %c0_i64_9 = arith.constant 0 : i64
    %27 = arith.cmpi ugt, %23, %c0_i64_9 : i64
    %c1_i64_10 = arith.constant 1 : i64
    %28 = arith.subi %23, %c1_i64_10 : i64
    cf.cond_br %27, ^bb5(%28, %26, %24 : i64, i64, i64), ^bb20
  ^bb5(%29: i64, %30: i64, %31: i64):  // 5 preds: ^bb1, ^bb2, ^bb3, ^bb4, ^bb16
    call @e8(%31, %30, %5) : (i64, i64, i1) -> ()
    %c0_i64_11 = arith.constant 0 : i64
    %32 = arith.cmpi ne, %29, %c0_i64_11 : i64
    %c1_i64_12 = arith.constant 1 : i64
    %33 = arith.subi %29, %c1_i64_12 : i64
    cf.cond_br %32, ^bb3(%33, %29 : i64, i64), ^bb6(%29, %29 : i64, i64)
  ^bb6(%34: i64, %35: i64):  // 2 preds: ^bb5, ^bb18
    cf.switch %31 : i64, [
      default: ^bb9,
      0: ^bb16(%29, %arg2 : i64, i1),
      1: ^bb16(%29, %arg2 : i64, i1),
      9223372036854775806: ^bb7,
      4: ^bb8
    ]
  ^bb7:  // pred: ^bb6
    util.global.store %arg1, @g0 : index
    %c3_i64 = arith.constant 3 : i64
    %36 = arith.andi %34, %c3_i64 : i64
    cf.switch %36 : i64, [
      default: ^bb10,
      1: ^bb13(%31, %arg1 : i64, index),
      9223372036854775807: ^bb13(%arg0, %g0 : i64, index)
    ]
  ^bb8:  // pred: ^bb6
    util.global.store %arg1, @g0 : index
    %c3_i64_13 = arith.constant 3 : i64
    %37 = arith.andi %29, %c3_i64_13 : i64
    cf.switch %37 : i64, [
      default: ^bb10,
      1: ^bb13(%29, %arg1 : i64, index),
      9223372036854775807: ^bb13(%30, %arg1 : i64, index)
    ]
  ^bb9:  // pred: ^bb6
    %c1_i64_14 = arith.constant 1 : i64
    %38 = arith.maxsi %c1_i64_14, %c1_i64_14 : i64
    %39 = arith.floordivsi %29, %38 : i64
    cf.br ^bb16(%39, %arg2 : i64, i1)
  ^bb10:  // 2 preds: ^bb7, ^bb8
    %40 = arith.muli %35, %31 : i64
    %41:2 = call @e9(%40, %31, %arg2) : (i64, i64, i1) -> (i64, i64)
    %c3 = arith.constant 3 : index
    %42 = arith.andi %g0, %c3 : index
    %43:2 = scf.index_switch %42 -> i64, index 
    case 0 {
      %c7 = arith.constant 7 : index
      scf.yield %41#1, %c7 : i64, index
    }
    case 256 {
      %71 = arith.extsi %arg2 : i1 to i64
      %72 = index.minu %g0, %0
      scf.yield %71, %72 : i64, index
    }
    default {
      %71 = arith.extui %arg2 : i1 to i64
      util.global.store %arg1, @g0 : index
      scf.yield %71, %arg1 : i64, index
    }
    %c4 = arith.constant 4 : index
    cf.cond_br %arg2, ^bb11(%c4 : index), ^bb12(%43#1 : index)
  ^bb11(%44: index):  // pred: ^bb10
    %45 = arith.subi %43#0, %41#0 : i64
    cf.br ^bb13(%45, %44 : i64, index)
  ^bb12(%46: index):  // pred: ^bb10
    %47 = arith.subi %34, %41#0 : i64
    cf.br ^bb13(%47, %46 : i64, index)
  ^bb13(%48: i64, %49: index):  // 6 preds: ^bb7, ^bb7, ^bb8, ^bb8, ^bb11, ^bb12
    %50 = index.cmp slt(%49, %arg1)
    %51 = arith.cmpi eq, %48, %29 : i64
    cf.cond_br %51, ^bb14(%31 : i64), ^bb15(%29 : i64)
  ^bb14(%52: i64):  // pred: ^bb13
    util.global.store %49, @g0 : index
    cf.br ^bb16(%52, %50 : i64, i1)
  ^bb15(%53: i64):  // pred: ^bb13
    util.global.store %arg1, @g0 : index
    cf.br ^bb16(%53, %50 : i64, i1)
  ^bb16(%54: i64, %55: i1):  // 5 preds: ^bb6, ^bb6, ^bb9, ^bb14, ^bb15
    %c0_i64_15 = arith.constant 0 : i64
    %56 = arith.cmpi ne, %34, %c0_i64_15 : i64
    %c1_i64_16 = arith.constant 1 : i64
    %57 = arith.subi %34, %c1_i64_16 : i64
    cf.cond_br %56, ^bb5(%57, %54, %30 : i64, i64, i64), ^bb17(%34, %54 : i64, i64)
  ^bb17(%58: i64, %59: i64):  // pred: ^bb16
    %60 = arith.extsi %55 : i1 to i64
    cf.br ^bb18(%58, %60, %59 : i64, i64, i64)
  ^bb18(%61: i64, %62: i64, %63: i64):  // pred: ^bb17
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c0_i64_17 = arith.constant 0 : i64
    %64 = arith.cmpi sgt, %61, %c0_i64_17 : i64
    %c1_i64_18 = arith.constant 1 : i64
    %65 = arith.subi %61, %c1_i64_18 : i64
    cf.cond_br %64, ^bb6(%65, %62 : i64, i64), ^bb19(%61, %62, %63, %62 : i64, i64, i64, i64)
  ^bb19(%66: i64, %67: i64, %68: i64, %69: i64):  // pred: ^bb18
    %70 = arith.addi %69, %67 : i64
    cf.br ^bb4(%66, %70 : i64, i64)
  ^bb20:  // 6 preds: ^bb0, ^bb0, ^bb1, ^bb2, ^bb3, ^bb4
    return
  }
}
