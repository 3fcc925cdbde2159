module {
  util.global private @g0 : index
  util.global public @g1 : index
  func.func @f2(%arg0: index, %arg1: i1) {
    %g0 = util.global.load immutable @g0 : index
    %0 = arith.minsi %g0, %g0 : index
    %1 = scf.execute_region -> index {
      %idx0_0 = index.constant 0
      %12 = index.cmp sle(%arg0, %idx0_0)
      %13 = scf.if %12 -> (index) {
        scf.yield %g0 : index
      } else {
        %15 = scf.execute_region -> index {
          %16 = index.add %0, %arg0
          scf.yield %16 : index
        }
        scf.yield %15 : index
      }
      %14 = index.xor %0, %13
      scf.yield %14 : index
    }
    %g3 = util.global.load @g3 : index
    %2 = index.or %g3, %1
    %3 = arith.minsi %arg0, %1 : index
    %idx0 = index.constant 0
    %4 = index.cmp ne(%arg0, %idx0)
    %5:2 = scf.if %4 -> (index, index) {
      %12 = arith.divui %3, %arg0 : index
      %13 = index.cmp sgt(%arg0, %12)
      %14 = arith.index_cast %13 : i1 to index
      %idx-1 = index.constant -1
      scf.yield %14, %idx-1 : index, index
    } else {
      %idx0_0 = index.constant 0
      scf.yield %idx0_0, %arg0 : index, index
    }
    %idx63 = index.constant 63
    %6 = index.and %5#0, %idx63
    %7 = index.shl %5#1, %6
    %8 = scf.if %arg1 -> (index) {
      %12 = index.add %7, %arg0
      scf.yield %12 : index
    } else {
      %12 = index.xor %7, %arg0
      scf.yield %12 : index
    }
    %idx137438953472 = index.constant 137438953472
    %9 = index.cmp ult(%8, %idx137438953472)
    %10 = scf.if %9 -> (index) {
      %12 = index.add %2, %8
      scf.yield %12 : index
    } else {
      %12 = index.xor %2, %1
      scf.yield %12 : index
    }
    %11 = index.xor %2, %10
    return
  }
  util.initializer {
    %0 = util.unfoldable_constant 0 : index
    %g0 = util.global.load immutable @g0 : index
    util.global.store %0, @g0 : index
    util.global.store %g0, @g1 : index
    util.return
  }
  util.global public mutable @g3 = 1 : index
}
