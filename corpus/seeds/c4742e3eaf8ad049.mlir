module {
  func.func @f2(%arg0: i1) -> (index, i1, index, index, index, index) {
    %g0 = util.global.load @g0 : index
    %idx0 = index.constant 0
    %idx-2 = index.constant -2
    %0 = index.ceildivs %idx0, %idx-2
    %idx1 = index.constant 1
    %1 = index.ceildivs %0, %idx1
    %idx1_0 = index.constant 1
    %idx1_1 = index.constant 1
    %2 = index.maxs %1, %idx1_1
    %3 = index.ceildivs %idx1_0, %2
    %idx0_2 = index.constant 0
    %idx8 = index.constant 8
    %4:4 = util.call @f3(%idx0_2, %idx8) : (index, index) -> (index, index, i1, index)
    return %4#3, %4#2, %4#1, %4#0, %3, %g0 : index, i1, index, index, index, index
  }
  util.global private mutable @g0 : index
  util.initializer {
    %idx-1 = index.constant -1
    %idx140737488355328 = index.constant 140737488355328
    %0 = index.ceildivs %idx-1, %idx140737488355328
    util.global.store %0, @g0 : index
    util.return
  }
  util.global private mutable @g1 = 1 : index
  util.initializer {
    %idx0 = index.constant 0
    %idx65 = index.constant 65
    %0 = index.ceildivs %idx0, %idx65
    util.global.store %0, @g1 : index
    util.return
  }
  util.func private @f3(%arg0: index, %arg1: index) -> (index, index, i1, index) attributes {inlining_policy = #util.inline.never} {
    %idx9223372036854775807 = index.constant 9223372036854775807
    %0 = arith.index_cast %idx9223372036854775807 : index to i1
    %1 = arith.muli %arg0, %arg0 overflow<nsw> : index
    %idx0 = index.constant 0
    %2 = index.cmp sle(%arg1, %idx0)
    %3 = scf.if %2 -> (index) {
      %idx-2 = index.constant -2
      scf.yield %idx-2 : index
    } else {
      %4 = index.ceildivs %arg1, %arg1
      scf.yield %4 : index
    }
    util.return %3, %1, %0, %arg0 : index, index, i1, index
  }
  func.func private @e5(index, index, index) attributes {no_inline}
  func.func @f4(%arg0: index, %arg1: index, %arg2: index) -> (index, index) {
    %idx3 = index.constant 3
    %idx4194303 = index.constant 4194303
    call @e5(%idx3, %idx4194303, %arg2) : (index, index, index) -> ()
    %idx2545182959253944722 = index.constant 2545182959253944722
    %idx0 = index.constant 0
    %0 = index.cmp sle(%arg1, %idx0)
    %1 = scf.if %0 -> (index) {
      %idx0_1 = index.constant 0
      scf.yield %idx0_1 : index
    } else {
      %4 = index.ceildivs %idx2545182959253944722, %arg1
      scf.yield %4 : index
    }
    %idx0_0 = index.constant 0
    %2 = index.cmp sle(%arg0, %idx0_0)
    %3 = scf.if %2 -> (index) {
      %idx9223372036854775807 = index.constant 9223372036854775807
      scf.yield %idx9223372036854775807 : index
    } else {
      %4 = index.ceildivs %1, %arg0
      scf.yield %4 : index
    }
    %idx64 = index.constant 64
    return %3, %idx64 : index, index
  }
  func.func private @e7() -> index
  func.func private @e9(index, index) -> (index, index)
  util.func private @f8(%arg0: index) -> (index, index) {
    %0:2 = func.call @e9(%arg0, %arg0) : (index, index) -> (index, index)
    %idx3 = index.constant 3
    %1 = index.and %0#1, %idx3
    %2 = scf.index_switch %1 -> index 
    default {
      %idx-2 = index.constant -2
      %idx0 = index.constant 0
      %3 = index.cmp sle(%arg0, %idx0)
      %4 = scf.if %3 -> (index) {
        %idx-2_0 = index.constant -2
        scf.yield %idx-2_0 : index
      } else {
        %5 = index.ceildivs %idx-2, %arg0
        scf.yield %5 : index
      }
      scf.yield %4 : index
    }
    util.return %2, %0#0 : index, index
  }
  func.func @f6() -> (index, index, index) {
    %0 = call @e7() : () -> index
    %idx9223372036854775806 = index.constant 9223372036854775806
    %idx1 = index.constant 1
    %1 = index.maxs %0, %idx1
    %2 = index.ceildivs %idx9223372036854775806, %1
    %3:2 = util.call @f8(%2) : (index) -> (index, index)
    %idx1_0 = index.constant 1
    return %3#1, %3#0, %idx1_0 : index, index, index
  }
}
