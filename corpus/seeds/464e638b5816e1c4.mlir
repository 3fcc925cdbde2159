module {
  util.global private mutable @g1 = 9223372036854775806 : index
  util.global private mutable @g2 = 2 : index
  util.func public @f0(%arg0: index, %arg1: index, %arg2: index, %arg3: i1) -> (index, index, i1, index) {
    %idx-1 = index.constant -1
    %0 = index.cmp ne(%arg2, %idx-1)
    %1:4 = scf.if %0 -> (index, i1, index, index) {
      %g1 = util.global.load @g1 : index
      %true = arith.constant true
      %low, %high = arith.mului_extended %arg3, %true : i1
      %2:3 = scf.index_switch %arg1 -> index, index, index 
      default {
        %idx3 = index.constant 3
        %9 = index.mins %arg1, %idx3
        %idx1_0 = index.constant 1
        %10 = index.sub %arg0, %idx1_0
        %idx-1_1 = index.constant -1
        %11 = index.sub %10, %idx-1_1
        scf.yield %11, %9, %arg1 : index, index, index
      }
      %3 = index.cmp ult(%2#2, %2#1)
      scf.if %3 {
        util.global.store %2#0, @g1 : index
      }
      %idx9223372036854775805 = index.constant 9223372036854775805
      %idx10 = index.constant 10
      %idx1 = index.constant 1
      %4:4 = scf.for %arg4 = %idx9223372036854775805 to %idx10 step %idx1 iter_args(%arg5 = %2#2, %arg6 = %arg2, %arg7 = %3, %arg8 = %2#1) -> (index, index, i1, index) {
        %9 = arith.addi %high, %0 : i1
        %10 = arith.xori %low, %9 : i1
        %11 = index.xor %g1, %arg6
        scf.yield %11, %arg5, %10, %arg4 : index, index, i1, index
      }
      %5 = arith.xori %high, %4#2 : i1
      %6 = arith.xori %low, %5 : i1
      %7 = index.xor %g1, %2#1
      %8 = index.xor %7, %4#0
      scf.yield %8, %6, %4#3, %4#1 : index, i1, index, index
    } else {
      %g2 = util.global.load @g2 : index
      %2 = index.castu %arg3 : i1 to index
      scf.if %0 {
      }
      %idx-7415649610125199261 = index.constant -7415649610125199261
      %3 = index.cmp sgt(%arg2, %idx-7415649610125199261)
      %4 = scf.if %3 -> (index) {
        %5 = index.xor %2, %arg0
        %6 = index.add %g2, %5
        scf.yield %6 : index
      } else {
        %idx0 = index.constant 0
        scf.yield %idx0 : index
      }
      scf.yield %4, %arg3, %arg2, %4 : index, i1, index, index
    }
    util.return %1#3, %1#2, %1#1, %1#0 : index, index, i1, index
  }
}
