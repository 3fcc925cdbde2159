module {
  func.func @f4(%arg0: index, %arg1: index, %arg2: index) -> (index, index, index) {
    %g1 = util.global.load immutable @g1 : index
    %g1_0 = util.global.load @g1 : index
    %g0 = util.global.load @g0 : index
    %0 = arith.addi %g1_0, %g0 : index
    %1 = arith.cmpi ule, %g1, %0 : index
    %2 = scf.if %1 -> (index) {
      %5 = scf.execute_region -> index {
        %c17179869184 = arith.constant 17179869184 : index
        %g1_2 = util.global.load immutable @g1 : index
        %6 = arith.addi %c17179869184, %g1_2 : index
        %7 = index.add %6, %g1_2
        scf.yield %7 : index
      }
      scf.yield %5 : index
    } else {
      %g1_2 = util.global.load @g1 : index
      %c-281474976710656 = arith.constant -281474976710656 : index
      %5 = arith.cmpi ult, %g1_2, %c-281474976710656 : index
      %6 = scf.if %5 -> (index) {
        %7 = scf.if %5 -> (index) {
          %8 = arith.addi %g1_2, %g1_2 : index
          scf.yield %8 : index
        } else {
          scf.yield %g1_2 : index
        }
        scf.yield %7 : index
      } else {
        %7 = scf.if %5 -> (index) {
          %8 = arith.xori %g1_2, %g1_2 : index
          scf.yield %8 : index
        } else {
          scf.yield %g1_2 : index
        }
        scf.yield %7 : index
      }
      scf.yield %6 : index
    }
    %g1_1 = util.global.load @g1 : index
    %c1 = arith.constant 1 : index
    %3 = arith.cmpi slt, %g1_1, %c1 : index
    %4 = scf.if %3 -> (index) {
      %5 = scf.if %3 -> (index) {
        %6 = arith.xori %g1_1, %g1_1 : index
        scf.yield %6 : index
      } else {
        scf.yield %g1_1 : index
      }
      scf.yield %5 : index
    } else {
      %5 = arith.addi %g1_1, %g1_1 : index
      scf.yield %5 : index
    }
    return %4, %2, %arg2 : index, index, index
  }
  util.global private @g0 : index
  util.initializer {
    %0 = util.unfoldable_constant -1 : index
    util.global.store %0, @g0 : index
    util.return
  }
  util.global private @g1 : index
  func.func private @f2() -> index {
    %c64 = arith.constant 64 : index
    %c0 = arith.constant 0 : index
    %0 = arith.xori %c64, %c64 : index
    %c0_0 = arith.constant 0 : index
    %1 = arith.cmpi sgt, %c64, %c0_0 : index
    %2:2 = scf.if %1 -> (index, index) {
      %6 = arith.divsi %0, %c64 : index
      %c1 = arith.constant 1 : index
      scf.yield %c1, %6 : index, index
    } else {
      scf.yield %c64, %c0 : index, index
    }
    %c0_1 = arith.constant 0 : index
    %3 = arith.cmpi sgt, %2#0, %c0_1 : index
    %4 = scf.if %3 -> (index) {
      %6 = arith.floordivsi %2#1, %2#0 : index
      scf.yield %6 : index
    } else {
      scf.yield %c64 : index
    }
    %c-2 = arith.constant -2 : index
    %5 = arith.addi %4, %c-2 : index
    return %5 : index
  }
  util.global public @g3 : index
  util.initializer {
    %0 = util.unfoldable_constant 0 : index
    util.global.store %0, @g1 : index
    %1 = func.call @f2() : () -> index
    util.global.store %1, @g3 : index
    util.return
  }
}
