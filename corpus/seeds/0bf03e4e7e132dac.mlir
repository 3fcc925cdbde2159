module {
  util.global private @g0 : index
  util.global public @g1 : index
  util.initializer {
    %0 = util.unfoldable_constant 0 : index
    %g0 = util.global.load immutable @g0 : index
    util.global.store %0, @g0 : index
    util.global.store %g0, @g1 : index
    util.return
  }
  func.func @f2(%arg0: index, %arg1: i1) -> (index, index) {
    %g0 = util.global.load immutable @g0 : index
    %g0_0 = util.global.load immutable @g0 : index
    %idx512 = index.constant 512
    %0 = index.cmp ult(%g0, %idx512)
    %true = arith.constant true
    %1 = arith.xori %0, %true : i1
    %idx0 = index.constant 0
    %2 = index.cmp eq(%g0, %idx0)
    %3 = scf.if %2 -> (index) {
      scf.yield %g0 : index
    } else {
      %8 = index.divu %g0_0, %g0
      %9 = arith.andi %8, %arg0 : index
      %10 = arith.cmpi eq, %1, %arg1 : i1
      %11 = scf.if %10 -> (index) {
        %idx1 = index.constant 1
        scf.yield %idx1 : index
      } else {
        %13 = scf.execute_region -> index {
          %15 = index.xor %9, %g0_0
          scf.yield %15 : index
        }
        %14 = index.xor %9, %13
        scf.yield %14 : index
      }
      %12 = scf.execute_region -> index {
        %idx65 = index.constant 65
        %13 = index.cmp sge(%11, %idx65)
        %idx-9223372036854775808 = index.constant -9223372036854775808
        %14 = arith.select %13, %idx-9223372036854775808, %g0 : index
        %15 = index.add %9, %14
        scf.yield %15 : index
      }
      scf.yield %12 : index
    }
    %4 = index.or %3, %g0
    %idx0_1 = index.constant 0
    %5 = index.cmp slt(%g0, %idx0_1)
    %6 = scf.if %5 -> (index) {
      %8 = index.xor %4, %g0_0
      scf.yield %8 : index
    } else {
      %idx-4611686018427387904 = index.constant -4611686018427387904
      scf.yield %idx-4611686018427387904 : index
    }
    %7 = index.add %4, %arg0
    return %7, %6 : index, index
  }
}
