module {
  util.global public mutable @g0 = 65 : index
  util.global private mutable @g1 = 140737488355328 : index
  func.func @f2(%arg0: i8, %arg1: index) -> (index, i8, i32, i1, i8, i8) {
    %g1 = util.global.load @g1 : index
    scf.execute_region no_inline {
      util.global.store %g1, @g1 : index
      scf.yield
    }
    %0 = index.minu %arg1, %g1
    %c64 = arith.constant 64 : index
    %c-1 = arith.constant -1 : index
    %c2 = arith.constant 2 : index
    %1 = scf.for %arg2 = %c64 to %c-1 step %c2 iter_args(%arg3 = %0) -> (index) {
      scf.yield %arg3 : index
    }
    %2 = index.add %arg1, %1
    %3 = arith.addi %arg1, %2 : index
    %4 = arith.subi %3, %arg1 : index
    %c134217728 = arith.constant 134217728 : index
    %5 = arith.shrui %4, %c134217728 : index
    %6 = arith.addi %arg1, %5 : index
    %ptr_g0 = util.global.address @g0 : !util.ptr<index>
    %c1_i8 = arith.constant 1 : i8
    %7 = arith.addi %arg0, %c1_i8 overflow<nsw, nuw> : i8
    %c10 = arith.constant 10 : index
    %c-1_0 = arith.constant -1 : index
    %c1073741824 = arith.constant 1073741824 : index
    %8 = index.add %c10, %c1073741824
    %c8589934591 = arith.constant 8589934591 : index
    %9 = index.add %8, %c8589934591
    util.global.store %9, @g0 : index
    %10 = arith.cmpi sle, %8, %9 : index
    %11 = arith.select %10, %7, %arg0 : i8
    %12 = arith.subi %6, %0 : index
    %sum, %overflow = arith.addui_extended %9, %12 : index, i1
    %13 = arith.addi %sum, %12 overflow<nuw> : index
    %14 = arith.index_castui %12 : index to i32
    %15 = arith.index_castui %14 : i32 to index
    %16 = index.cmp slt(%9, %sum)
    %17 = arith.addi %11, %7 overflow<nsw> : i8
    %18 = index.add %9, %15
    %19 = arith.subi %18, %13 overflow<nuw> : index
    %20 = arith.subi %sum, %19 : index
    %21 = arith.addi %20, %8 : index
    %22 = index.and %8, %21
    %23:2 = scf.if %10 -> (index, i1) {
      %29 = index.minu %9, %8
      scf.yield %29, %10 : index, i1
    } else {
      %29 = index.mul %8, %c1073741824
      %30 = arith.select %16, %29, %12 : index
      %31 = index.and %3, %30
      %32 = arith.subi %9, %31 overflow<nsw, nuw> : index
      %33 = arith.cmpi slt, %29, %9 : index
      %34 = scf.if %33 -> (i1) {
        %35 = scf.if %10 -> (i1) {
          %36 = arith.subi %32, %22 : index
          %37 = arith.addi %10, %overflow overflow<nuw> : i1
          %c-2 = arith.constant -2 : index
          %38 = arith.minsi %29, %c-2 : index
          %39 = arith.ceildivsi %36, %38 : index
          scf.yield %37 : i1
        } else {
          scf.yield %10 : i1
        }
        scf.yield %35 : i1
      } else {
        %true = arith.constant true
        scf.yield %true : i1
      }
      %c2147483647 = arith.constant 2147483647 : index
      scf.yield %c2147483647, %34 : index, i1
    }
    util.global.store %arg1, @g0 : index
    %c-828949115_i32 = arith.constant -828949115 : i32
    %c-1_i32 = arith.constant -1 : i32
    %24 = arith.addi %c-828949115_i32, %c-1_i32 : i32
    %25 = index.casts %arg0 : i8 to index
    %26 = arith.xori %25, %23#0 : index
    %c11 = arith.constant 11 : index
    %27 = arith.xori %26, %c11 : index
    %28:2 = scf.execute_region -> (i8, index) {
      %29:2 = scf.if %10 -> (index, i8) {
        %g1_1 = util.global.load @g1 : index
        scf.yield %g1_1, %arg0 : index, i8
      } else {
        %c0_i8 = arith.constant 0 : i8
        %c0_i8_1 = arith.constant 0 : i8
        %30 = arith.extsi %c0_i8 : i8 to i16
        %31 = arith.extsi %c0_i8_1 : i8 to i16
        %32 = arith.ori %30, %31 : i16
        %c8_i16 = arith.constant 8 : i16
        %33 = arith.shrsi %32, %c8_i16 : i16
        %34 = arith.trunci %33 overflow<nsw, nuw> : i16 to i8
        scf.yield %27, %34 : index, i8
      }
      scf.yield %29#1, %29#0 : i8, index
    }
    %c-106_i8 = arith.constant -106 : i8
    return %28#1, %28#0, %24, %23#1, %17, %c-106_i8 : index, i8, i32, i1, i8, i8
  }
}
