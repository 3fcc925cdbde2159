module {
  util.global private @g0 : i32
  util.initializer {
    %0 = util.unfoldable_constant -1 : i32
    util.global.store %0, @g0 : i32
    util.return
  }
  func.func @f1(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i1) -> (i1, i32, i32, i1, i1, i32) {
    %g0 = util.global.load immutable @g0 : i32
    %0 = arith.cmpi sge, %arg2, %g0 : i32
    %1 = arith.extui %0 : i1 to i32
    %g0_0 = util.global.load @g0 : i32
    %g0_1 = util.global.load @g0 : i32
    %2 = arith.addi %g0_0, %g0_1 : i32
    %3 = arith.muli %g0_0, %2 : i32
    %4 = arith.andi %3, %g0_0 : i32
    %5 = arith.ori %4, %2 : i32
    %g0_2 = util.global.load immutable @g0 : i32
    %6 = arith.addi %g0_2, %g0_2 : i32
    %7 = index.casts %6 : i32 to index
    %8 = index.castu %7 : index to i32
    %c4_i32 = arith.constant 4 : i32
    %9 = index.castu %c4_i32 : i32 to index
    %10 = index.castu %9 : index to i32
    %c1_i32 = arith.constant 1 : i32
    %11 = arith.floordivsi %10, %c1_i32 : i32
    %c33554431_i32 = arith.constant 33554431 : i32
    %12 = arith.floordivsi %11, %c33554431_i32 : i32
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %13 = arith.cmpi ule, %12, %c2147483647_i32 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %14 = arith.cmpi ule, %12, %c-2147483648_i32 : i32
    %c4_i32_3 = arith.constant 4 : i32
    %15 = arith.cmpi sgt, %12, %c4_i32_3 : i32
    %16 = arith.addi %15, %0 : i1
    %17 = arith.xori %14, %0 : i1
    %g0_4 = util.global.load immutable @g0 : i32
    %g0_5 = util.global.load immutable @g0 : i32
    %18 = arith.addi %g0_4, %g0_5 : i32
    %19 = arith.xori %18, %8 : i32
    %20 = arith.cmpi sge, %5, %arg1 : i32
    %21:2 = scf.if %20 -> (i32, i1) {
      %g0_6 = util.global.load immutable @g0 : i32
      %23 = arith.addi %g0_6, %g0_6 : i32
      %c0_i32 = arith.constant 0 : i32
      %24 = arith.cmpi ne, %g0_6, %c0_i32 : i32
      %25:2 = scf.if %24 -> (i32, i32) {
        %28 = arith.ceildivsi %23, %g0_6 : i32
        scf.yield %28, %23 : i32, i32
      } else {
        scf.yield %23, %23 : i32, i32
      }
      %26 = index.castu %25#0 : i32 to index
      %idx42 = index.constant 42
      %27 = arith.cmpi sle, %26, %idx42 : index
      scf.yield %25#1, %27 : i32, i1
    } else {
      %g0_6 = util.global.load @g0 : i32
      %23 = arith.addi %g0_6, %g0_6 : i32
      %24 = arith.cmpi ule, %23, %23 : i32
      %25 = arith.index_castui %23 : i32 to index
      %26 = arith.index_castui %25 : index to i32
      scf.yield %26, %24 : i32, i1
    }
    %22 = arith.xori %21#1, %16 : i1
    return %22, %21#0, %19, %13, %17, %1 : i1, i32, i32, i1, i1, i32
  }
}
