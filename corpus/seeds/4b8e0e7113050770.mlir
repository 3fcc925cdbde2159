module {
  util.func private @e6(%arg0: i1, %arg1: i8) -> (i8, i8) attributes {inlining_policy = #util.inline.always}
  util.func private @e1(%arg0: i8)
  util.func private @e2(%arg0: i8, %arg1: f16, %arg2: i8) -> i8
  util.func private @e3(%arg0: i8) -> f16
  func.func @f0(%arg0: f16, %arg1: i8, %arg2: f16) -> (f16, i8, i8, f16, f16, i8, i8) {
    %c3_i8 = arith.constant 3 : i8
    %0 = arith.andi %arg1, %c3_i8 : i8
    %c2_i8 = arith.constant 2 : i8
    %1 = arith.cmpi ugt, %arg1, %c2_i8 : i8
    cf.cond_br %1, ^bb1(%0, %arg0 : i8, f16), ^bb2(%0, %arg2 : i8, f16)
  ^bb1(%2: i8, %3: f16):  // 2 preds: ^bb0, ^bb3
    %4 = arith.addi %2, %arg1 : i8
    util.call @e1(%4) : (i8) -> ()
    %c0_i8 = arith.constant 0 : i8
    %5 = arith.cmpi ne, %2, %c0_i8 : i8
    %6 = arith.cmpi slt, %arg1, %4 : i8
    %7 = arith.andi %5, %6 : i1
    %c1_i8 = arith.constant 1 : i8
    %8 = arith.subi %2, %c1_i8 : i8
    cf.cond_br %7, ^bb3(%8, %3 : i8, f16), ^bb4(%2, %3, %3, %arg2 : i8, f16, f16, f16)
  ^bb2(%9: i8, %10: f16):  // pred: ^bb0
    %11 = arith.addi %9, %arg1 : i8
    util.call @e1(%11) : (i8) -> ()
    %c0_i8_0 = arith.constant 0 : i8
    %12 = arith.cmpi ne, %9, %c0_i8_0 : i8
    %13 = arith.cmpi slt, %arg1, %11 : i8
    %14 = arith.andi %12, %13 : i1
    %c1_i8_1 = arith.constant 1 : i8
    %15 = arith.subi %9, %c1_i8_1 : i8
    cf.cond_br %14, ^bb3(%15, %10 : i8, f16), ^bb4(%9, %10, %10, %arg0 : i8, f16, f16, f16)
  ^bb3(%16: i8, %17: f16):  // 2 preds: ^bb1, ^bb2
    %18 = arith.addi %16, %arg1 : i8
    util.call @e1(%18) : (i8) -> ()
    %c0_i8_2 = arith.constant 0 : i8
    %19 = arith.cmpi ne, %16, %c0_i8_2 : i8
    %20 = arith.cmpi slt, %arg1, %18 : i8
    %21 = arith.andi %19, %20 : i1
    %c1_i8_3 = arith.constant 1 : i8
    %22 = arith.subi %16, %c1_i8_3 : i8
    cf.cond_br %21, ^bb1(%22, %17 : i8, f16), ^bb4(%16, %17, %17, %arg2 : i8, f16, f16, f16)
  ^bb4(%23: i8, %24: f16, %25: f16, %26: f16):  // 3 preds: ^bb1, ^bb2, ^bb3
    %c-128_i8 = arith.constant -128 : i8
    util.call @e1(%c-128_i8) : (i8) -> ()
    %27 = arith.cmpf uge, %26, %arg2 : f16
    %c1_i8_4 = arith.constant 1 : i8
    cf.cond_br %27, ^bb5(%23, %25, %24, %c1_i8_4 : i8, f16, f16, i8), ^bb6(%23, %25, %25, %23 : i8, f16, f16, i8)
  ^bb5(%28: i8, %29: f16, %30: f16, %31: i8):  // pred: ^bb4
    %32 = util.unfoldable_constant 0 : i8
    %c65_i8 = arith.constant 65 : i8
    cf.cond_br %1, ^bb7(%28, %32, %31, %30, %29, %arg1 : i8, i8, i8, f16, f16, i8), ^bb8(%28, %arg1, %c65_i8, %29, %29, %arg1 : i8, i8, i8, f16, f16, i8)
  ^bb6(%33: i8, %34: f16, %35: f16, %36: i8):  // pred: ^bb4
    %37 = util.unfoldable_constant 0 : i8
    %c65_i8_5 = arith.constant 65 : i8
    cf.cond_br %1, ^bb7(%33, %37, %36, %35, %34, %arg1 : i8, i8, i8, f16, f16, i8), ^bb8(%33, %arg1, %c65_i8_5, %34, %34, %arg1 : i8, i8, i8, f16, f16, i8)
  ^bb7(%38: i8, %39: i8, %40: i8, %41: f16, %42: f16, %43: i8):  // 2 preds: ^bb5, ^bb6
    %44 = util.call @e2(%43, %arg0, %38) : (i8, f16, i8) -> i8
    %c0_i8_6 = arith.constant 0 : i8
    %45 = arith.cmpi sgt, %38, %c0_i8_6 : i8
    %46 = arith.cmpi eq, %arg1, %43 : i8
    %47 = arith.andi %45, %46 : i1
    %c-1_i8 = arith.constant -1 : i8
    %48 = arith.addi %38, %c-1_i8 : i8
    cf.cond_br %47, ^bb10(%48, %44, %42, %41, %40, %39 : i8, i8, f16, f16, i8, i8), ^bb12(%38, %arg0, %42, %44, %44, %arg2 : i8, f16, f16, i8, i8, f16)
  ^bb8(%49: i8, %50: i8, %51: i8, %52: f16, %53: f16, %54: i8):  // 2 preds: ^bb5, ^bb6
    %55 = util.call @e2(%54, %arg0, %49) : (i8, f16, i8) -> i8
    %c0_i8_7 = arith.constant 0 : i8
    %56 = arith.cmpi sgt, %49, %c0_i8_7 : i8
    %57 = arith.cmpi eq, %arg1, %54 : i8
    %58 = arith.andi %56, %57 : i1
    %c-1_i8_8 = arith.constant -1 : i8
    %59 = arith.addi %49, %c-1_i8_8 : i8
    cf.cond_br %58, ^bb10(%59, %55, %53, %52, %51, %50 : i8, i8, f16, f16, i8, i8), ^bb12(%49, %arg0, %53, %55, %55, %arg0 : i8, f16, f16, i8, i8, f16)
  ^bb9(%60: i8, %61: i8, %62: i8, %63: f16, %64: f16, %65: i8):  // pred: ^bb11
    %66 = util.call @e2(%65, %arg2, %60) : (i8, f16, i8) -> i8
    %c0_i8_9 = arith.constant 0 : i8
    %67 = arith.cmpi sgt, %60, %c0_i8_9 : i8
    %68 = arith.cmpi eq, %arg1, %65 : i8
    %69 = arith.andi %67, %68 : i1
    %c-1_i8_10 = arith.constant -1 : i8
    %70 = arith.addi %60, %c-1_i8_10 : i8
    cf.cond_br %69, ^bb10(%70, %66, %64, %63, %62, %61 : i8, i8, f16, f16, i8, i8), ^bb12(%60, %arg2, %64, %66, %66, %arg2 : i8, f16, f16, i8, i8, f16)
  ^bb10(%71: i8, %72: i8, %73: f16, %74: f16, %75: i8, %76: i8):  // 3 preds: ^bb7, ^bb8, ^bb9
    %77 = util.call @e3(%76) : (i8) -> f16
    cf.br ^bb11(%71, %77, %75, %74, %73, %72, %arg2 : i8, f16, i8, f16, f16, i8, f16)
  ^bb11(%78: i8, %79: f16, %80: i8, %81: f16, %82: f16, %83: i8, %84: f16):  // pred: ^bb10
    %c1_i8_11 = arith.constant 1 : i8
    util.call @e1(%c1_i8_11) : (i8) -> ()
    %c0_i8_12 = arith.constant 0 : i8
    %85 = arith.cmpi sgt, %78, %c0_i8_12 : i8
    %86 = arith.addf %84, %81 : f16
    %87 = arith.addf %86, %79 : f16
    %88 = arith.addi %80, %83 : i8
    %89 = arith.xori %88, %80 : i8
    %c-1_i8_13 = arith.constant -1 : i8
    %90 = arith.addi %78, %c-1_i8_13 : i8
    cf.cond_br %85, ^bb9(%90, %83, %80, %87, %82, %80 : i8, i8, i8, f16, f16, i8), ^bb12(%89, %82, %87, %80, %83, %82 : i8, f16, f16, i8, i8, f16)
  ^bb12(%91: i8, %92: f16, %93: f16, %94: i8, %95: i8, %96: f16):  // 4 preds: ^bb7, ^bb8, ^bb9, ^bb11
    return %96, %95, %94, %93, %92, %91, %arg1 : f16, i8, i8, f16, f16, i8, i8
  }
  ml_program.func @f4(%arg0: f16, %arg1: i8, %arg2: i8, %arg3: f16, %arg4: i1) -> i8 {
    %c-65_i8 = arith.constant -65 : i8
    %0 = util.call @e2(%c-65_i8, %arg3, %arg2) : (i8, f16, i8) -> i8
    ml_program.return %0 : i8
  }
  util.func public @f5(%arg0: f16, %arg1: i8, %arg2: i1) -> (i8, i8) {
    %0:2 = util.call @e6(%arg2, %arg1) : (i1, i8) -> (i8, i8)
    util.return %0#1, %0#0 : i8, i8
  }
}
