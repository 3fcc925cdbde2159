module {
  func.func private @f1() -> index {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c-7 = arith.constant -7 : index
    %c4503599627370496 = arith.constant 4503599627370496 : index
    call @e2(%c-9223372036854775808, %c-7, %c4503599627370496) : (index, index, index) -> ()
    %c2 = arith.constant 2 : index
    return %c2 : index
  }
  func.func private @e2(index, index, index)
  func.func private @e3(index)
  util.func public @f0(%arg0: index, %arg1: index, %arg2: index) -> (index, index, index, i7) {
    %0 = arith.index_cast %arg2 : index to i7
    %1 = index.add %arg1, %arg0
    %f = func.constant @f1 : () -> index
    %2 = arith.cmpi sgt, %1, %arg2 : index
    %3 = index.mul %arg2, %1
    %4 = arith.index_cast %arg2 : index to i7
    %5 = arith.addi %0, %4 : i7
    %c0 = arith.constant 0 : index
    %6 = index.castu %c0 : index to i7
    %7 = index.castu %6 : i7 to index
    %c9_i8 = arith.constant 9 : i8
    %c3_i7 = arith.constant 3 : i7
    %8 = arith.andi %0, %c3_i7 : i7
    %c64 = arith.constant 64 : index
    cf.switch %8 : i7, [
      default: ^bb6(%c9_i8, %c64 : i8, index),
      0: ^bb1(%c9_i8, %7 : i8, index)
    ]
  ^bb1(%9: i8, %10: index):  // pred: ^bb0
    %c-1 = arith.constant -1 : index
    func.call @e3(%c-1) : (index) -> ()
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    cf.br ^bb2(%9, %c-9223372036854775808 : i8, index)
  ^bb2(%11: i8, %12: index):  // pred: ^bb1
    %c4294967298 = arith.constant 4294967298 : index
    %13 = arith.ceildivsi %12, %c4294967298 : index
    %14 = arith.cmpi sge, %13, %12 : index
    cf.cond_br %14, ^bb3(%11, %10 : i8, index), ^bb7(%11, %1 : i8, index)
  ^bb3(%15: i8, %16: index):  // 3 preds: ^bb2, ^bb4, ^bb5
    %17 = index.xor %16, %3
    %c0_i8 = arith.constant 0 : i8
    %18 = arith.cmpi ugt, %15, %c0_i8 : i8
    %c-1_i8 = arith.constant -1 : i8
    %19 = arith.addi %15, %c-1_i8 : i8
    cf.cond_br %18, ^bb4(%19, %17 : i8, index), ^bb11(%17, %17, %7 : index, index, index)
  ^bb4(%20: i8, %21: index):  // pred: ^bb3
    %22 = index.xor %21, %3
    %c0_i8_0 = arith.constant 0 : i8
    %23 = arith.cmpi ugt, %20, %c0_i8_0 : i8
    %c-1_i8_1 = arith.constant -1 : i8
    %24 = arith.addi %20, %c-1_i8_1 : i8
    cf.cond_br %23, ^bb3(%24, %22 : i8, index), ^bb11(%22, %22, %arg0 : index, index, index)
  ^bb5(%25: i8, %26: index):  // pred: ^bb9
    %27 = index.xor %26, %3
    %c0_i8_2 = arith.constant 0 : i8
    %28 = arith.cmpi ugt, %25, %c0_i8_2 : i8
    %c-1_i8_3 = arith.constant -1 : i8
    %29 = arith.addi %25, %c-1_i8_3 : i8
    cf.cond_br %28, ^bb3(%29, %27 : i8, index), ^bb11(%27, %27, %7 : index, index, index)
  ^bb6(%30: i8, %31: index):  // pred: ^bb0
    %c0_4 = arith.constant 0 : index
    %32 = arith.cmpi sgt, %arg1, %c0_4 : index
    scf.if %32 {
      %56 = arith.ceildivsi %31, %arg1 : index
      %c-1_17 = arith.constant -1 : index
      func.call @e2(%arg0, %56, %c-1_17) : (index, index, index) -> ()
    }
    %c0_i8_5 = arith.constant 0 : i8
    %33 = arith.cmpi ugt, %30, %c0_i8_5 : i8
    %c0_6 = arith.constant 0 : index
    %c-1_i8_7 = arith.constant -1 : i8
    %34 = arith.addi %30, %c-1_i8_7 : i8
    cf.cond_br %33, ^bb9(%34 : i8), ^bb11(%arg1, %c0_6, %7 : index, index, index)
  ^bb7(%35: i8, %36: index):  // pred: ^bb2
    %c0_8 = arith.constant 0 : index
    %37 = arith.cmpi sgt, %7, %c0_8 : index
    scf.if %37 {
      %56 = arith.ceildivsi %36, %7 : index
      %c-1_17 = arith.constant -1 : index
      func.call @e2(%arg0, %56, %c-1_17) : (index, index, index) -> ()
    }
    %c0_i8_9 = arith.constant 0 : i8
    %38 = arith.cmpi ugt, %35, %c0_i8_9 : i8
    %c0_10 = arith.constant 0 : index
    %c-1_i8_11 = arith.constant -1 : i8
    %39 = arith.addi %35, %c-1_i8_11 : i8
    cf.cond_br %38, ^bb9(%39 : i8), ^bb11(%7, %c0_10, %3 : index, index, index)
  ^bb8(%40: i8, %41: index):  // pred: ^bb10
    %c0_12 = arith.constant 0 : index
    %42 = arith.cmpi sgt, %arg0, %c0_12 : index
    scf.if %42 {
      %56 = arith.ceildivsi %41, %arg0 : index
      %c-1_17 = arith.constant -1 : index
      func.call @e2(%arg0, %56, %c-1_17) : (index, index, index) -> ()
    }
    %c0_i8_13 = arith.constant 0 : i8
    %43 = arith.cmpi ugt, %40, %c0_i8_13 : i8
    %c0_14 = arith.constant 0 : index
    %c-1_i8_15 = arith.constant -1 : i8
    %44 = arith.addi %40, %c-1_i8_15 : i8
    cf.cond_br %43, ^bb9(%44 : i8), ^bb11(%arg0, %c0_14, %3 : index, index, index)
  ^bb9(%45: i8):  // 3 preds: ^bb6, ^bb7, ^bb8
    %c0_i8_16 = arith.constant 0 : i8
    %46 = arith.cmpi ne, %45, %c0_i8_16 : i8
    %47 = arith.andi %46, %2 : i1
    %c1_i8 = arith.constant 1 : i8
    %48 = arith.subi %45, %c1_i8 : i8
    cf.cond_br %47, ^bb5(%48, %arg2 : i8, index), ^bb10(%45 : i8)
  ^bb10(%49: i8):  // pred: ^bb9
    %50 = arith.index_castui %2 : i1 to index
    cf.br ^bb8(%49, %50 : i8, index)
  ^bb11(%51: index, %52: index, %53: index):  // 6 preds: ^bb3, ^bb4, ^bb5, ^bb6, ^bb7, ^bb8
    %54 = func.call_indirect %f() : () -> index
    %55 = arith.addi %54, %51 : index
    util.return %55, %53, %52, %5 : index, index, index, i7
  }
}
