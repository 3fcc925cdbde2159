module {
  util.global private @g1 {inlining_policy = #util.inline.never} = 4294967295 : index
  util.global private mutable @g2 {inlining_policy = #util.inline.never} = 4294967295 : index
  util.global private @g3 {inlining_policy = #util.inline.never} : index
  util.func public @f5() -> (index, index, index) {
    %g1 = util.global.load immutable @g1 : index
    %g2 = util.global.load @g2 : index
    %g3 = util.global.load immutable @g3 : index
    util.return %g3, %g2, %g1 : index, index, index
  }
  func.func @f4(%arg0: index, %arg1: i1) -> index {
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %c-9223372036854775804 = arith.constant -9223372036854775804 : index
    %c1 = arith.constant 1 : index
    %0 = arith.minsi %arg0, %c-9223372036854775804 : index
    %1:2 = scf.for %arg2 = %c-9223372036854775807 to %0 step %c1 iter_args(%arg3 = %arg0, %arg4 = %arg0) -> (index, index) {
      %2:2 = scf.index_switch %arg2 -> index, index 
      case -1 {
        %g3 = util.global.load @g3 : index
        %g3_0 = util.global.load immutable @g3 : index
        scf.yield %g3_0, %g3 : index, index
      }
      case 1 {
        %g3 = util.global.load @g3 : index
        util.global.store %g3, @g2 : index
        %g1 = util.global.load @g1 : index
        scf.yield %g1, %arg2 : index, index
      }
      default {
        %g3 = util.global.load @g3 : index
        scf.yield %g3, %arg0 : index, index
      }
      scf.yield %2#1, %2#0 : index, index
    }
    return %1#0 : index
  }
}
