module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout() -> (i64, index) {
    %c-2305843009213693953 = arith.constant -2305843009213693953 : index
    %idx6918023418954027773 = index.constant 6918023418954027773
    %0 = arith.divui %c-2305843009213693953, %idx6918023418954027773 : index
    %1 = arith.divui %0, %idx6918023418954027773 : index
    %2 = arith.divui %1, %idx6918023418954027773 : index
    %3 = arith.muli %c-2305843009213693953, %2 : index
    %idx9223372036854775807 = index.constant 9223372036854775807
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %idx1 = index.constant 1
    %4 = scf.for %arg0 = %idx9223372036854775807 to %idx-9223372036854775808 step %idx1 iter_args(%arg1 = %2) -> (index) {
      %8:2 = scf.index_switch %arg0 -> index, i16 
      case 0 {
        %idx1162202090837788013 = index.constant 1162202090837788013
        %9 = index.add %0, %idx1162202090837788013
        %idx1_1 = index.constant 1
        %10 = index.or %arg0, %idx1_1
        %11 = index.ceildivu %9, %10
        %c-3_i16 = arith.constant -3 : i16
        scf.yield %11, %c-3_i16 : index, i16
      }
      case 7575786132128263223 {
        %9 = func.call @e1(%0, %idx6918023418954027773, %c-2305843009213693953) : (index, index, index) -> i16
        scf.yield %1, %9 : index, i16
      }
      case 5 {
        %idx63 = index.constant 63
        %9 = index.minu %0, %idx63
        %10 = index.shru %0, %9
        %c-2_i16 = arith.constant -2 : i16
        scf.yield %10, %c-2_i16 : index, i16
      }
      default {
        scf.index_switch %idx6918023418954027773 
        default {
          %idx0 = index.constant 0
          %9 = index.cmp sgt(%arg0, %idx0)
          %10 = scf.if %9 -> (index) {
            %11 = index.divs %3, %arg0
            %12:4 = func.call @f2(%idx9223372036854775807, %arg0) : (index, index) -> (i8, i1, i1, i1)
            scf.yield %11 : index
          } else {
            scf.yield %arg0 : index
          }
          func.call @e0(%10, %arg0, %c-2305843009213693953) : (index, index, index) -> ()
        }
        %c4556_i16 = arith.constant 4556 : i16
        scf.yield %1, %c4556_i16 : index, i16
      }
      scf.yield %8#0 : index
    }
    %idx1_0 = index.constant 1
    %5 = index.maxs %0, %idx1_0
    %6 = index.divs %4, %5
    %7 = arith.index_castui %c-2305843009213693953 : index to i64
    return %7, %6 : i64, index
  }
  func.func private @e0(index, index, index)
  func.func private @e1(index, index, index) -> i16
  func.func private @f2(%arg0: index, %arg1: index) -> (i8, i1, i1, i1) {
    %idx1 = index.constant 1
    %0 = index.cmp sle(%arg1, %arg0)
    %c31_i8 = arith.constant 31 : i8
    %c-1_i8 = arith.constant -1 : i8
    cf.cond_br %0, ^bb1(%idx1, %c31_i8 : index, i8), ^bb1(%idx1, %c-1_i8 : index, i8)
  ^bb1(%1: index, %2: i8):  // 2 preds: ^bb0, ^bb0
    %c-127_i8 = arith.constant -127 : i8
    %c-33_i8 = arith.constant -33 : i8
    %3 = arith.minui %c-127_i8, %c-33_i8 : i8
    %c-128_i8 = arith.constant -128 : i8
    %c3_i8 = arith.constant 3 : i8
    %c16_i8 = arith.constant 16 : i8
    %4 = arith.minui %c-128_i8, %c16_i8 : i8
    %c8_i8 = arith.constant 8 : i8
    %5 = arith.minui %4, %c8_i8 : i8
    %c10_i8 = arith.constant 10 : i8
    %c127_i8 = arith.constant 127 : i8
    %6 = arith.minui %c10_i8, %c127_i8 : i8
    %c10_i8_0 = arith.constant 10 : i8
    %c-127_i8_1 = arith.constant -127 : i8
    %7 = arith.minui %c10_i8_0, %c-127_i8_1 : i8
    %c-128_i8_2 = arith.constant -128 : i8
    %8 = arith.cmpi ugt, %7, %c-128_i8_2 : i8
    %c7_i8 = arith.constant 7 : i8
    cf.cond_br %8, ^bb6(%1, %c7_i8, %7 : index, i8, i8), ^bb5(%1, %6, %5, %3, %2 : index, i8, i8, i8, i8)
  ^bb2(%9: index, %10: i8):  // pred: ^bb6
    %c-127_i8_3 = arith.constant -127 : i8
    %c-33_i8_4 = arith.constant -33 : i8
    %11 = arith.minui %c-127_i8_3, %c-33_i8_4 : i8
    %c-128_i8_5 = arith.constant -128 : i8
    %c3_i8_6 = arith.constant 3 : i8
    %c16_i8_7 = arith.constant 16 : i8
    %12 = arith.minui %c-128_i8_5, %c16_i8_7 : i8
    %c8_i8_8 = arith.constant 8 : i8
    %13 = arith.minui %12, %c8_i8_8 : i8
    %c10_i8_9 = arith.constant 10 : i8
    %c127_i8_10 = arith.constant 127 : i8
    %14 = arith.minui %c10_i8_9, %c127_i8_10 : i8
    %c10_i8_11 = arith.constant 10 : i8
    %c-127_i8_12 = arith.constant -127 : i8
    %15 = arith.minui %c10_i8_11, %c-127_i8_12 : i8
    %c-128_i8_13 = arith.constant -128 : i8
    %16 = arith.cmpi ugt, %15, %c-128_i8_13 : i8
    %c7_i8_14 = arith.constant 7 : i8
    cf.cond_br %16, ^bb6(%9, %c7_i8_14, %15 : index, i8, i8), ^bb5(%9, %14, %13, %11, %10 : index, i8, i8, i8, i8)
  ^bb3(%17: index, %18: i8):  // pred: ^bb8
    %c-127_i8_15 = arith.constant -127 : i8
    %c-33_i8_16 = arith.constant -33 : i8
    %19 = arith.minui %c-127_i8_15, %c-33_i8_16 : i8
    %c-128_i8_17 = arith.constant -128 : i8
    %c3_i8_18 = arith.constant 3 : i8
    %c16_i8_19 = arith.constant 16 : i8
    %20 = arith.minui %c-128_i8_17, %c16_i8_19 : i8
    %c8_i8_20 = arith.constant 8 : i8
    %21 = arith.minui %20, %c8_i8_20 : i8
    %c10_i8_21 = arith.constant 10 : i8
    %c127_i8_22 = arith.constant 127 : i8
    %22 = arith.minui %c10_i8_21, %c127_i8_22 : i8
    %c10_i8_23 = arith.constant 10 : i8
    %c-127_i8_24 = arith.constant -127 : i8
    %23 = arith.minui %c10_i8_23, %c-127_i8_24 : i8
    %c-128_i8_25 = arith.constant -128 : i8
    %24 = arith.cmpi ugt, %23, %c-128_i8_25 : i8
    %c7_i8_26 = arith.constant 7 : i8
    cf.cond_br %24, ^bb6(%17, %c7_i8_26, %23 : index, i8, i8), ^bb5(%17, %22, %21, %19, %18 : index, i8, i8, i8, i8)
  ^bb4(%25: index, %26: i8):  // pred: ^bb7
    %c-127_i8_27 = arith.constant -127 : i8
    %c-33_i8_28 = arith.constant -33 : i8
    %27 = arith.minui %c-127_i8_27, %c-33_i8_28 : i8
    %c-128_i8_29 = arith.constant -128 : i8
    %c3_i8_30 = arith.constant 3 : i8
    %c16_i8_31 = arith.constant 16 : i8
    %28 = arith.minui %c-128_i8_29, %c16_i8_31 : i8
    %c8_i8_32 = arith.constant 8 : i8
    %29 = arith.minui %28, %c8_i8_32 : i8
    %c10_i8_33 = arith.constant 10 : i8
    %c127_i8_34 = arith.constant 127 : i8
    %30 = arith.minui %c10_i8_33, %c127_i8_34 : i8
    %c10_i8_35 = arith.constant 10 : i8
    %c-127_i8_36 = arith.constant -127 : i8
    %31 = arith.minui %c10_i8_35, %c-127_i8_36 : i8
    %c-128_i8_37 = arith.constant -128 : i8
    %32 = arith.cmpi ugt, %31, %c-128_i8_37 : i8
    %c7_i8_38 = arith.constant 7 : i8
    cf.cond_br %32, ^bb6(%25, %c7_i8_38, %31 : index, i8, i8), ^bb5(%25, %30, %29, %27, %26 : index, i8, i8, i8, i8)
  ^bb5(%33: index, %34: i8, %35: i8, %36: i8, %37: i8):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %38 = arith.cmpi eq, %34, %35 : i8
    cf.cond_br %38, ^bb8(%33 : index), ^bb7(%33, %37, %36 : index, i8, i8)
  ^bb6(%39: index, %40: i8, %41: i8):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %42 = arith.xori %arg0, %arg1 : index
    %idx0 = index.constant 0
    %43 = index.cmp ugt(%39, %idx0)
    %44 = arith.addi %41, %40 : i8
    %idx-1 = index.constant -1
    %45 = index.add %39, %idx-1
    cf.cond_br %43, ^bb2(%45, %44 : index, i8), ^bb10(%39, %44, %0 : index, i8, i1)
  ^bb7(%46: index, %47: i8, %48: i8):  // pred: ^bb5
    %49 = arith.xori %arg1, %arg0 : index
    %idx0_39 = index.constant 0
    %50 = index.cmp ugt(%46, %idx0_39)
    %51 = arith.addi %48, %47 : i8
    %idx-1_40 = index.constant -1
    %52 = index.add %46, %idx-1_40
    cf.cond_br %50, ^bb4(%52, %51 : index, i8), ^bb10(%46, %51, %0 : index, i8, i1)
  ^bb8(%53: index):  // pred: ^bb5
    %54 = arith.addi %36, %34 : i8
    %idx0_41 = index.constant 0
    %55 = index.cmp ugt(%53, %idx0_41)
    %idx-1_42 = index.constant -1
    %56 = index.add %53, %idx-1_42
    cf.cond_br %55, ^bb3(%56, %37 : index, i8), ^bb9(%53 : index)
  ^bb9(%57: index):  // pred: ^bb8
    %58 = arith.cmpi ule, %arg0, %53 : index
    cf.br ^bb10(%57, %37, %58 : index, i8, i1)
  ^bb10(%59: index, %60: i8, %61: i1):  // 3 preds: ^bb6, ^bb7, ^bb9
    %c-127_i8_43 = arith.constant -127 : i8
    %c8_i8_44 = arith.constant 8 : i8
    %62 = arith.cmpi ne, %c-127_i8_43, %c8_i8_44 : i8
    %c9_i8 = arith.constant 9 : i8
    %c0_i8 = arith.constant 0 : i8
    %63 = arith.cmpi sge, %c9_i8, %c0_i8 : i8
    %c-1_i8_45 = arith.constant -1 : i8
    %c3_i8_46 = arith.constant 3 : i8
    %64 = arith.cmpi ne, %c-1_i8_45, %c3_i8_46 : i8
    cf.br ^bb11(%60 : i8)
  ^bb11(%65: i8):  // pred: ^bb10
    %66 = arith.addi %64, %61 : i1
    return %65, %66, %63, %62 : i8, i1, i1, i1
  }
}
