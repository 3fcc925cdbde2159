module {
  llvm.func @callee() -> i32
  llvm.func @personality(...) -> i32
  llvm.func @invoke(%arg0: i32) -> i32 attributes {personality = @personality} {
    %0 = llvm.invoke @callee() to ^bb1(%arg0 : i32) unwind ^bb2(%arg0 : i32) : () -> i32
  ^bb1(%1: i32):  // pred: ^bb0
    %2:6 = func.call @f0(%1, %0) : (i32, i32) -> (i1, i1, i16, i32, i16, i16)
    %c32766_i16 = arith.constant 32766 : i16
    %3 = arith.sitofp %2#5 : i16 to f64
    llvm.return %2#3 : i32
  ^bb2(%4: i32):  // pred: ^bb0
    %5 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    llvm.return %4 : i32
  }
  func.func private @f0(%arg0: i32, %arg1: i32) -> (i1, i1, i16, i32, i16, i16) {
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.cmpi ule, %arg1, %arg0 : i32
    %c0_i16 = arith.constant 0 : i16
    %c-1_i16 = arith.constant -1 : i16
    %c-1_i16_0 = arith.constant -1 : i16
    cf.cond_br %0, ^bb11(%c1_i32, %0, %0, %c-1_i16, %c-1_i16_0 : i32, i1, i1, i16, i16), ^bb1(%c1_i32, %c0_i16 : i32, i16)
  ^bb1(%1: i32, %2: i16):  // 2 preds: ^bb0, ^bb1
    %c0_i32 = arith.constant 0 : i32
    %3 = arith.cmpi ugt, %1, %c0_i32 : i32
    %c1_i32_1 = arith.constant 1 : i32
    %4 = arith.subi %1, %c1_i32_1 : i32
    cf.cond_br %3, ^bb1(%4, %2 : i32, i16), ^bb2(%1, %2, %2, %2 : i32, i16, i16, i16)
  ^bb2(%5: i32, %6: i16, %7: i16, %8: i16):  // 2 preds: ^bb1, ^bb12
    %c2_i16 = arith.constant 2 : i16
    %9 = arith.minui %8, %c2_i16 : i16
    cf.cond_br %0, ^bb3(%9, %8 : i16, i16), ^bb4(%9, %7 : i16, i16)
  ^bb3(%10: i16, %11: i16):  // pred: ^bb2
    %12 = arith.trunci %10 : i16 to i1
    %c3_i16 = arith.constant 3 : i16
    %13 = arith.andi %11, %c3_i16 : i16
    %c-2_i16 = arith.constant -2 : i16
    cf.switch %13 : i16, [
      default: ^bb5(%10, %12, %6 : i16, i1, i16),
      0: ^bb10(%10, %c-2_i16, %12, %6, %0 : i16, i16, i1, i16, i1),
      1: ^bb5(%10, %0, %7 : i16, i1, i16),
      32767: ^bb6(%10, %0, %7 : i16, i1, i16),
      3: ^bb7(%10, %12, %8 : i16, i1, i16)
    ]
  ^bb4(%14: i16, %15: i16):  // pred: ^bb2
    %16 = arith.trunci %14 : i16 to i1
    %c3_i16_2 = arith.constant 3 : i16
    %17 = arith.andi %15, %c3_i16_2 : i16
    %c-2_i16_3 = arith.constant -2 : i16
    cf.switch %17 : i16, [
      default: ^bb5(%14, %16, %7 : i16, i1, i16),
      0: ^bb10(%14, %c-2_i16_3, %16, %7, %0 : i16, i16, i1, i16, i1),
      1: ^bb5(%14, %0, %6 : i16, i1, i16),
      32767: ^bb6(%14, %0, %6 : i16, i1, i16),
      3: ^bb7(%14, %16, %7 : i16, i1, i16)
    ]
  ^bb5(%18: i16, %19: i1, %20: i16):  // 5 preds: ^bb3, ^bb3, ^bb4, ^bb4, ^bb8
    %sum, %overflow = arith.addui_extended %20, %6 : i16, i1
    %c8_i16 = arith.constant 8 : i16
    %21 = arith.shli %sum, %c8_i16 : i16
    %c0_i16_4 = arith.constant 0 : i16
    %22 = arith.cmpi ugt, %18, %c0_i16_4 : i16
    %23 = arith.xori %overflow, %19 : i1
    %c-1_i16_5 = arith.constant -1 : i16
    %24 = arith.addi %18, %c-1_i16_5 : i16
    cf.cond_br %22, ^bb8(%24, %23, %21 : i16, i1, i16), ^bb9(%18, %21, %23, %21, %8 : i16, i16, i1, i16, i16)
  ^bb6(%25: i16, %26: i1, %27: i16):  // 2 preds: ^bb3, ^bb4
    %sum_6, %overflow_7 = arith.addui_extended %27, %8 : i16, i1
    %c8_i16_8 = arith.constant 8 : i16
    %28 = arith.shli %sum_6, %c8_i16_8 : i16
    %c0_i16_9 = arith.constant 0 : i16
    %29 = arith.cmpi ugt, %25, %c0_i16_9 : i16
    %30 = arith.xori %overflow_7, %26 : i1
    %c-1_i16_10 = arith.constant -1 : i16
    %31 = arith.addi %25, %c-1_i16_10 : i16
    cf.cond_br %29, ^bb8(%31, %30, %28 : i16, i1, i16), ^bb9(%25, %28, %30, %28, %7 : i16, i16, i1, i16, i16)
  ^bb7(%32: i16, %33: i1, %34: i16):  // 2 preds: ^bb3, ^bb4
    %sum_11, %overflow_12 = arith.addui_extended %34, %8 : i16, i1
    %c8_i16_13 = arith.constant 8 : i16
    %35 = arith.shli %sum_11, %c8_i16_13 : i16
    %36 = arith.shli %35, %c8_i16_13 : i16
    %c0_i16_14 = arith.constant 0 : i16
    %37 = arith.cmpi ugt, %32, %c0_i16_14 : i16
    %38 = arith.xori %overflow_12, %33 : i1
    %c-1_i16_15 = arith.constant -1 : i16
    %39 = arith.addi %32, %c-1_i16_15 : i16
    cf.cond_br %37, ^bb8(%39, %38, %36 : i16, i1, i16), ^bb9(%32, %36, %38, %36, %7 : i16, i16, i1, i16, i16)
  ^bb8(%40: i16, %41: i1, %42: i16):  // 3 preds: ^bb5, ^bb6, ^bb7
    %sum_16, %overflow_17 = arith.addui_extended %42, %7 : i16, i1
    %c8_i16_18 = arith.constant 8 : i16
    %43 = arith.shli %sum_16, %c8_i16_18 : i16
    %c0_i16_19 = arith.constant 0 : i16
    %44 = arith.cmpi ugt, %40, %c0_i16_19 : i16
    %45 = arith.xori %overflow_17, %41 : i1
    %c-1_i16_20 = arith.constant -1 : i16
    %46 = arith.addi %40, %c-1_i16_20 : i16
    cf.cond_br %44, ^bb5(%46, %45, %43 : i16, i1, i16), ^bb9(%40, %43, %45, %43, %8 : i16, i16, i1, i16, i16)
  ^bb9(%47: i16, %48: i16, %49: i1, %50: i16, %51: i16):  // 5 preds: ^bb5, ^bb6, ^bb7, ^bb8, ^bb9
    %c4_i16 = arith.constant 4 : i16
    %52 = arith.subi %c4_i16, %51 : i16
    %c0_i16_21 = arith.constant 0 : i16
    %53 = arith.cmpi sgt, %47, %c0_i16_21 : i16
    %54 = arith.xori %48, %52 : i16
    %55 = arith.xori %54, %50 : i16
    %56 = arith.addi %55, %48 : i16
    %c-1_i16_22 = arith.constant -1 : i16
    %57 = arith.addi %47, %c-1_i16_22 : i16
    cf.cond_br %53, ^bb9(%57, %52, %49, %50, %48 : i16, i16, i1, i16, i16), ^bb10(%56, %50, %49, %52, %49 : i16, i16, i1, i16, i1)
  ^bb10(%58: i16, %59: i16, %60: i1, %61: i16, %62: i1):  // 3 preds: ^bb3, ^bb4, ^bb9
    %c0_i16_23 = arith.constant 0 : i16
    %63 = arith.cmpi ugt, %c0_i16_23, %8 : i16
    cf.cond_br %63, ^bb13(%58, %6, %arg1, %58, %62, %62 : i16, i16, i32, i16, i1, i1), ^bb11(%5, %62, %60, %59, %58 : i32, i1, i1, i16, i16)
  ^bb11(%64: i32, %65: i1, %66: i1, %67: i16, %68: i16):  // 2 preds: ^bb0, ^bb10
    cf.br ^bb12(%64, %68 : i32, i16)
  ^bb12(%69: i32, %70: i16):  // pred: ^bb11
    %c-1_i32 = arith.constant -1 : i32
    %71 = arith.extui %arg0 : i32 to i33
    %72 = arith.extui %c-1_i32 : i32 to i33
    %73 = arith.addi %71, %72 : i33
    %c1_i33 = arith.constant 1 : i33
    %74 = arith.shrui %73, %c1_i33 : i33
    %75 = arith.trunci %74 : i33 to i32
    %c0_i32_24 = arith.constant 0 : i32
    %76 = arith.cmpi ne, %69, %c0_i32_24 : i32
    %c0_i16_25 = arith.constant 0 : i16
    %c1_i32_26 = arith.constant 1 : i32
    %77 = arith.subi %69, %c1_i32_26 : i32
    cf.cond_br %76, ^bb2(%77, %70, %67, %c0_i16_25 : i32, i16, i16, i16), ^bb13(%c0_i16_25, %70, %75, %70, %66, %65 : i16, i16, i32, i16, i1, i1)
  ^bb13(%78: i16, %79: i16, %80: i32, %81: i16, %82: i1, %83: i1):  // 2 preds: ^bb10, ^bb12
    return %83, %82, %81, %80, %79, %78 : i1, i1, i16, i32, i16, i16
  }
}
