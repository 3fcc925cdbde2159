module {
  util.global private mutable @g0 = -2 : index
  util.initializer {
    %c5_i8 = arith.constant 5 : i8
    %idx-6 = index.constant -6
    %c3_i8 = arith.constant 3 : i8
    %0 = arith.andi %c5_i8, %c3_i8 : i8
    cf.switch %0 : i8, [
      default: ^bb1(%idx-6, %idx-6 : index, index),
      1: ^bb1(%idx-6, %idx-6 : index, index),
      2: ^bb1(%idx-6, %idx-6 : index, index)
    ]
  ^bb1(%1: index, %2: index):  // 3 preds: ^bb0, ^bb0, ^bb0
    %3 = index.add %2, %1
    util.global.store %3, @g0 : index
    util.return
  }
  util.func public @f1(%arg0: i8, %arg1: index, %arg2: i1) -> (index, i8) {
    %g0 = util.global.load @g0 : index
    %c49_i8 = arith.constant 49 : i8
    %idx9223372036854775807 = index.constant 9223372036854775807
    %c3_i8 = arith.constant 3 : i8
    %0 = arith.andi %arg0, %c3_i8 : i8
    cf.switch %0 : i8, [
      default: ^bb1(%c49_i8, %arg0 : i8, i8),
      1: ^bb1(%c49_i8, %arg0 : i8, i8),
      2: ^bb1(%c49_i8, %arg0 : i8, i8)
    ]
  ^bb1(%1: i8, %2: i8):  // 3 preds: ^bb0, ^bb0, ^bb0
    %c0_i8 = arith.constant 0 : i8
    %3 = arith.cmpi ne, %arg0, %c0_i8 : i8
    %4 = scf.if %3 -> (i8) {
      %7 = arith.floordivsi %2, %arg0 : i8
      scf.yield %7 : i8
    } else {
      scf.yield %1 : i8
    }
    %5 = index.add %g0, %arg1
    util.global.store %idx9223372036854775807, @g0 : index
    %6:2 = scf.execute_region -> (i8, index) {
      %7 = index.add %5, %g0
      %8 = arith.xori %4, %arg0 : i8
      scf.yield %8, %7 : i8, index
    }
    util.return %6#1, %6#0 : index, i8
  }
}
