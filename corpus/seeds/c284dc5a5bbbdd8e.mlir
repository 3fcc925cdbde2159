module {
  func.func @f0(%arg0: index) -> (index, i1, i1, i1, index) {
    %c1 = arith.constant 1 : index
    %0 = index.add %arg0, %c1
    %1 = arith.cmpi sge, %0, %arg0 : index
    %2 = arith.cmpi sge, %0, %arg0 : index
    %3 = arith.index_castui %arg0 : index to i1
    %4 = arith.index_castui %3 : i1 to index
    %c1048576 = arith.constant 1048576 : index
    %5 = arith.andi %4, %c1048576 : index
    %c63 = arith.constant 63 : index
    %6 = arith.minui %5, %c63 : index
    %7 = index.shru %5, %6
    %c0 = arith.constant 0 : index
    %8 = arith.cmpi ugt, %7, %c0 : index
    %c0_0 = arith.constant 0 : index
    %9 = arith.cmpi sle, %0, %c0_0 : index
    cf.cond_br %9, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%4 : index)
  ^bb2:  // pred: ^bb0
    %10 = index.floordivs %4, %0
    cf.br ^bb3(%10 : index)
  ^bb3(%11: index):  // 2 preds: ^bb1, ^bb2
    %12 = index.castu %11 : index to i64
    %13 = index.castu %12 : i64 to index
    %14 = index.add %arg0, %13
    %c0_1 = arith.constant 0 : index
    %15 = arith.cmpi ne, %11, %c0_1 : index
    %16 = scf.if %15 -> (index) {
      %49 = index.ceildivs %14, %11
      scf.yield %49 : index
    } else {
      scf.yield %13 : index
    }
    %c32769_i64 = arith.constant 32769 : i64
    %17 = arith.minsi %12, %c32769_i64 : i64
    %18 = index.sizeof
    %c-1 = arith.constant -1 : index
    %19 = arith.cmpi ult, %18, %c-1 : index
    %c7 = arith.constant 7 : index
    %20 = arith.remui %18, %c7 : index
    %c1_2 = arith.constant 1 : index
    %21 = arith.cmpi ugt, %18, %c1_2 : index
    %22 = index.maxs %20, %16
    %23 = arith.andi %22, %22 : index
    %24 = arith.cmpi ugt, %23, %22 : index
    cf.cond_br %24, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    ub.unreachable
  ^bb5:  // pred: ^bb3
    %25 = index.castu %21 : i1 to index
    %26 = arith.minui %25, %arg0 : index
    %c65 = arith.constant 65 : index
    %27 = arith.minsi %26, %c65 : index
    %c-1_3 = arith.constant -1 : index
    %28 = arith.maxsi %4, %c-1_3 : index
    %c3 = arith.constant 3 : index
    %29 = arith.minsi %28, %c3 : index
    %30 = index.or %27, %29
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %31 = arith.cmpi ugt, %30, %c-9223372036854775808 : index
    %c3_4 = arith.constant 3 : index
    %32 = arith.maxsi %30, %c3_4 : index
    %33 = index.add %32, %20
    %c0_5 = arith.constant 0 : index
    %34 = arith.cmpi ne, %16, %c0_5 : index
    cf.cond_br %34, ^bb6, ^bb7
  ^bb6:  // pred: ^bb5
    %35 = index.remu %33, %16
    %36 = index.xor %35, %11
    cf.br ^bb8(%36 : index)
  ^bb7:  // pred: ^bb5
    cf.br ^bb8(%26 : index)
  ^bb8(%37: index):  // 2 preds: ^bb6, ^bb7
    %c0_6 = arith.constant 0 : index
    %38 = index.shru %37, %c0_6
    %c64 = arith.constant 64 : index
    %39 = index.ceildivs %38, %c64
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %40 = index.add %c9223372036854775807, %c9223372036854775807
    %c64_7 = arith.constant 64 : index
    %41 = arith.cmpi ult, %4, %c64_7 : index
    %42 = arith.shli %40, %4 : index
    %c0_8 = arith.constant 0 : index
    %43 = arith.cmpi sgt, %42, %c0_8 : index
    %true = arith.constant true
    %44 = arith.select %41, %43, %true : i1
    %45 = index.maxs %40, %39
    %46 = arith.addi %44, %8 : i1
    %47 = arith.addi %46, %2 : i1
    %48 = arith.addi %47, %1 : i1
    return %45, %48, %31, %19, %32 : index, i1, i1, i1, index
  }
}
