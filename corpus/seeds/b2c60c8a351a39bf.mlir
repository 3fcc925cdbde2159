module {
  util.func public @f4(%arg0: index, %arg1: i1) -> (index, index, index, index, i1, i1) {
    %g2 = util.global.load @g2 : index
    %0 = index.shru %g2, %arg0
    %1 = index.cmp ule(%g2, %0)
    %ptr_g2 = util.global.address @g2 : !util.ptr<index>
    %2 = util.global.load.indirect %ptr_g2 : !util.ptr<index> -> index
    %c0 = arith.constant 0 : index
    %3 = index.shru %2, %c0
    ml_program.global_store @g3 = %3 : index
    %ptr_g2_0 = util.global.address @g2 : !util.ptr<index>
    %g2_1 = util.global.load @g2 : index
    %4 = index.add %g2_1, %3
    %c2 = arith.constant 2 : index
    %5 = index.shl %4, %c2
    %ptr_g2_2 = util.global.address @g2 : !util.ptr<index>
    %6 = index.maxs %g2_1, %4
    util.global.store.indirect %6, %ptr_g2_2 : index -> !util.ptr<index>
    %7 = arith.minui %g2_1, %5 : index
    %8 = util.global.load.indirect %ptr_g2_0 : !util.ptr<index> -> index
    %false = index.bool.constant false
    util.global.store.indirect %5, %ptr_g2_0 : index -> !util.ptr<index>
    %g2_3 = util.global.load @g2 : index
    %c5 = arith.constant 5 : index
    ml_program.global_store @g3 = %c5 : index
    %g3 = ml_program.global_load @g3 : index
    %9 = index.add %g3, %g2_3
    util.global.store.indirect %9, %ptr_g2_0 : index -> !util.ptr<index>
    %ptr_g2_4 = util.global.address @g2 : !util.ptr<index>
    ml_program.global_store @g3 = %8 : index
    %10 = arith.subi %7, %3 overflow<nsw, nuw> : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %c0_5 = arith.constant 0 : index
    %11 = index.sub %c9223372036854775807, %c0_5
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %12 = index.sub %11, %c-9223372036854775808
    %c1 = arith.constant 1 : index
    %c0_6 = arith.constant 0 : index
    %13 = index.sub %c1, %c0_6
    %c9223372036854775807_7 = arith.constant 9223372036854775807 : index
    %14 = index.sub %13, %c9223372036854775807_7
    %c9223372036854775807_8 = arith.constant 9223372036854775807 : index
    %c9223372036854775807_9 = arith.constant 9223372036854775807 : index
    %15 = index.sub %c9223372036854775807_8, %c9223372036854775807_9
    %c9223372036854775807_10 = arith.constant 9223372036854775807 : index
    %c0_11 = arith.constant 0 : index
    %16 = index.sub %c9223372036854775807_10, %c0_11
    %c-9223372036854775808_12 = arith.constant -9223372036854775808 : index
    %c-9223372036854775808_13 = arith.constant -9223372036854775808 : index
    %c256 = arith.constant 256 : index
    %17 = index.sub %c-9223372036854775808_12, %c256
    %c36028797018963967 = arith.constant 36028797018963967 : index
    %18 = index.sub %17, %c36028797018963967
    %c-3 = arith.constant -3 : index
    util.global.store.indirect %c-3, %ptr_g2_4 : index -> !util.ptr<index>
    %19 = arith.xori %18, %12 : index
    %20 = arith.addi %14, %10 : index
    util.return %19, %16, %15, %20, %false, %1 : index, index, index, index, i1, i1
  }
  func.func @f0(%arg0: index, %arg1: index) -> (i1, index, i1, index) {
    %c1 = arith.constant 1 : index
    %c67108864 = arith.constant 67108864 : index
    %0 = arith.remui %arg0, %c67108864 : index
    %c137438953472 = arith.constant 137438953472 : index
    %1 = arith.remui %0, %c137438953472 : index
    %2 = index.maxs %0, %1
    %3 = index.add %1, %2
    %4 = index.cmp sle(%2, %3)
    %c0 = arith.constant 0 : index
    %5 = arith.cmpi ne, %0, %c0 : index
    %6 = scf.if %5 -> (index) {
      %15 = index.divu %arg1, %0
      %16 = index.shru %15, %0
      scf.yield %16 : index
    } else {
      scf.yield %3 : index
    }
    %7 = index.minu %6, %6
    %8:3 = scf.if %4 -> (index, index, index) {
      %15:3 = scf.if %4 -> (index, index, index) {
        %16 = index.sub %7, %6
        %c7714635241605412625 = arith.constant 7714635241605412625 : index
        %17 = index.maxs %c7714635241605412625, %16
        %18 = scf.execute_region -> index {
          %20 = ub.poison : index
          scf.yield %20 : index
        }
        %c-1 = arith.constant -1 : index
        %19 = index.ceildivu %1, %c-1
        scf.yield %19, %18, %17 : index, index, index
      } else {
        %c65536 = arith.constant 65536 : index
        scf.yield %c65536, %0, %arg1 : index, index, index
      }
      scf.yield %15#2, %15#1, %15#0 : index, index, index
    } else {
      %c34359738368 = arith.constant 34359738368 : index
      %c255 = arith.constant 255 : index
      scf.yield %c34359738368, %c255, %1 : index, index, index
    }
    %9 = index.sub %3, %8#2
    %10 = arith.ori %9, %3 : index
    %11 = index.cmp ult(%10, %8#1)
    %12 = index.sub %2, %6
    %c9 = arith.constant 9 : index
    %13 = arith.minui %1, %c9 : index
    %c2 = arith.constant 2 : index
    %14:5 = scf.while (%arg2 = %13, %arg3 = %c2, %arg4 = %11) : (index, index, i1) -> (index, index, i1, index, i1) {
      %c32767 = arith.constant 32767 : index
      %15 = index.maxs %arg2, %c32767
      %16 = index.minu %15, %12
      %17 = index.cmp ugt(%16, %8#0)
      %18 = arith.addi %12, %16 overflow<nsw> : index
      %c0_0 = arith.constant 0 : index
      %19 = arith.cmpi ugt, %arg2, %c0_0 : index
      scf.condition(%19) %arg2, %18, %17, %arg3, %arg4 : index, index, i1, index, i1
    } do {
    ^bb0(%arg2: index, %arg3: index, %arg4: i1, %arg5: index, %arg6: i1):
      %15 = index.minu %arg3, %8#0
      %c1_0 = arith.constant 1 : index
      %16 = arith.subi %arg2, %c1_0 : index
      scf.yield %16, %15, %arg4 : index, index, i1
    }
    return %14#4, %14#3, %14#2, %14#1 : i1, index, i1, index
  }
  util.global public @g1 = -6023395304805416082 : index
  util.global private mutable @g2 = -6023395304805416082 : index
  ml_program.global public mutable @g3(-1 : index) : index
}
