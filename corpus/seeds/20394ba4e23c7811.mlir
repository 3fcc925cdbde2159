module {
  func.func @f0(%arg0: index, %arg1: i32) -> (i32, index, i32, i32) {
    %c1 = arith.constant 1 : index
    %0 = arith.maxui %arg0, %c1 : index
    %1 = index.divu %arg0, %0
    %true = arith.constant true
    cf.assert %true, "a1"
    %2 = arith.subi %1, %arg0 overflow<nuw> : index
    %c10_i32 = arith.constant 10 : i32
    %3 = arith.cmpi sgt, %arg1, %c10_i32 : i32
    cf.assert %3, "a2"
    %4 = arith.maxsi %1, %arg0 : index
    %5 = arith.cmpi sge, %4, %arg0 : index
    cf.assert %5, "a3"
    %6 = arith.maxsi %arg0, %arg0 : index
    %7 = arith.cmpi sge, %6, %arg0 : index
    cf.assert %7, "a4"
    %c1_0 = arith.constant 1 : index
    %8 = arith.maxsi %2, %c1_0 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %9 = arith.maxsi %8, %c9223372036854775807 : index
    %10 = arith.index_castui %9 : index to i32
    %11 = index.mins %1, %9
    %true_1 = arith.constant true
    cf.assert %true_1, "a5"
    %12 = index.mins %1, %11
    %13 = ub.poison : i32
    %14 = arith.muli %12, %12 overflow<nuw> : index
    %c262145_i32 = arith.constant 262145 : i32
    %15 = arith.cmpi ne, %arg1, %c262145_i32 : i32
    cf.assert %15, "a6"
    %c0_i32 = arith.constant 0 : i32
    %16 = arith.cmpi uge, %arg1, %c0_i32 : i32
    cf.assert %16, "a7"
    %17 = arith.andi %arg0, %arg0 : index
    %18 = arith.cmpi ule, %17, %arg0 : index
    cf.assert %18, "a8"
    %c1_i32 = arith.constant 1 : i32
    %19 = arith.ori %arg1, %c1_i32 : i32
    %c0_i32_2 = arith.constant 0 : i32
    %20 = arith.cmpi ne, %19, %c0_i32_2 : i32
    cf.assert %20, "a9"
    %21 = arith.minui %14, %9 : index
    %true_3 = arith.constant true
    cf.assert %true_3, "a10"
    %22 = arith.andi %1, %arg0 : index
    %23 = arith.cmpi ule, %22, %arg0 : index
    cf.assert %23, "a11"
    %24 = index.casts %21 : index to i32
    %25 = index.castu %24 : i32 to index
    %26 = arith.subi %13, %arg1 : i32
    %c0 = arith.constant 0 : index
    %27 = arith.cmpi ne, %arg0, %c0 : index
    %28 = scf.if %27 -> (index) {
      %34 = arith.remui %25, %arg0 : index
      scf.yield %34 : index
    } else {
      scf.yield %11 : index
    }
    %c0_i32_4 = arith.constant 0 : i32
    %29 = arith.cmpi uge, %arg1, %c0_i32_4 : i32
    cf.assert %29, "a12"
    %c0_i32_5 = arith.constant 0 : i32
    %30 = arith.cmpi uge, %arg1, %c0_i32_5 : i32
    cf.assert %30, "a13"
    %c1_6 = arith.constant 1 : index
    %31 = arith.ori %1, %c1_6 : index
    %c0_7 = arith.constant 0 : index
    %32 = arith.cmpi ne, %31, %c0_7 : index
    cf.assert %32, "a14"
    %c-262145_i32 = arith.constant -262145 : i32
    %33 = arith.muli %arg1, %c-262145_i32 : i32
    return %33, %28, %26, %10 : i32, index, i32, i32
  }
}
