#extern = #ml_program.extern : i9
module {
  func.func @f6(%arg0: i9, %arg1: i9) -> (i9, i1, i1, i9, i9) {
    %c7_i9 = arith.constant 7 : i9
    %0 = arith.xori %c7_i9, %arg0 : i9
    %c1_i9 = arith.constant 1 : i9
    %1 = arith.subi %arg0, %c1_i9 : i9
    %2 = arith.minui %1, %arg0 : i9
    %c-3_i9 = arith.constant -3 : i9
    %c8_i9 = arith.constant 8 : i9
    %3 = arith.shrsi %c-3_i9, %c8_i9 : i9
    %c255_i9 = arith.constant 255 : i9
    %4 = arith.ceildivui %arg0, %c255_i9 : i9
    %c7_i9_0 = arith.constant 7 : i9
    %5 = arith.xori %4, %c7_i9_0 : i9
    %c-3_i9_1 = arith.constant -3 : i9
    %c0_i9 = arith.constant 0 : i9
    %6 = arith.ori %c-3_i9_1, %c0_i9 : i9
    %c0_i9_2 = arith.constant 0 : i9
    %7 = arith.cmpi ne, %5, %c0_i9_2 : i9
    %8:2 = scf.if %7 -> (i9, i9) {
      %14 = arith.divui %6, %5 exact : i9
      scf.yield %14, %0 : i9, i9
    } else {
      scf.yield %3, %2 : i9, i9
    }
    %c1_i9_3 = arith.constant 1 : i9
    %9:5 = call @f5(%c1_i9_3, %8#1) : (i9, i9) -> (i9, i9, i1, i1, i9)
    %10 = arith.ori %9#4, %9#1 : i9
    %c0_i9_4 = arith.constant 0 : i9
    %11 = arith.cmpi ne, %arg1, %c0_i9_4 : i9
    cf.cond_br %11, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %12 = arith.ceildivui %10, %arg1 : i9
    cf.br ^bb3(%12 : i9)
  ^bb2:  // pred: ^bb0
    %c-256_i9 = arith.constant -256 : i9
    cf.br ^bb3(%c-256_i9 : i9)
  ^bb3(%13: i9):  // 2 preds: ^bb1, ^bb2
    return %13, %9#3, %9#2, %9#0, %8#0 : i9, i1, i1, i9, i9
  }
  ml_program.global private @g0(3 : i9) : i9
  ml_program.global private @g1(#extern) : i9
  util.global private @g2 : i9
  ml_program.global private mutable @g3(3 : i9) : i9
  ml_program.global private @g4(0 : i9) : i9
  func.func @f5(%arg0: i9, %arg1: i9) -> (i9, i9, i1, i1, i9) {
    %g0 = ml_program.global_load @g0 : i9
    %g2 = util.global.load @g2 : i9
    %g4 = ml_program.global_load_const @g4 : i9
    %0 = arith.cmpi ugt, %g4, %g2 : i9
    %c0_i9 = arith.constant 0 : i9
    %1 = arith.cmpi eq, %arg1, %c0_i9 : i9
    cf.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%g4 : i9)
  ^bb2:  // pred: ^bb0
    %2 = arith.divui %g0, %arg1 : i9
    cf.br ^bb3(%2 : i9)
  ^bb3(%3: i9):  // 2 preds: ^bb1, ^bb2
    %4 = arith.ori %arg0, %arg1 : i9
    %c3_i9 = arith.constant 3 : i9
    %c0_i9_0 = arith.constant 0 : i9
    %5 = arith.cmpi ne, %4, %c0_i9_0 : i9
    cf.cond_br %5, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %6 = arith.ceildivsi %c3_i9, %4 : i9
    cf.br ^bb6(%6 : i9)
  ^bb5:  // pred: ^bb3
    cf.br ^bb6(%arg0 : i9)
  ^bb6(%7: i9):  // 2 preds: ^bb4, ^bb5
    %8 = arith.minsi %7, %3 : i9
    %9 = arith.minsi %arg1, %8 : i9
    %c-3_i9 = arith.constant -3 : i9
    %10 = arith.cmpi ult, %c-3_i9, %9 : i9
    %11 = arith.xori %g2, %9 : i9
    %c64_i9 = arith.constant 64 : i9
    %c-256_i9 = arith.constant -256 : i9
    %12 = arith.xori %c64_i9, %c-256_i9 : i9
    %c-1_i9 = arith.constant -1 : i9
    %13 = arith.divui %12, %c-1_i9 : i9
    %c3_i9_1 = arith.constant 3 : i9
    %14 = arith.divui %13, %c3_i9_1 exact : i9
    return %14, %11, %10, %0, %g2 : i9, i9, i1, i1, i9
  }
  func.func @f7(%arg0: i9, %arg1: i9, %arg2: i1) -> (i1, i9) attributes {no_inline} {
    %0:2 = scf.execute_region -> (i9, i1) {
      %c3_i9 = arith.constant 3 : i9
      cf.br ^bb1(%c3_i9, %arg1 : i9, i9)
    ^bb1(%1: i9, %2: i9):  // 2 preds: ^bb0, ^bb9
      %c0_i9 = arith.constant 0 : i9
      %3 = arith.cmpi ne, %arg0, %c0_i9 : i9
      %4 = scf.if %3 -> (i9) {
        %99 = arith.ceildivui %1, %arg0 : i9
        scf.yield %99 : i9
      } else {
        scf.yield %arg1 : i9
      }
      %5 = arith.cmpi slt, %4, %arg0 : i9
      cf.cond_br %5, ^bb5(%1, %2 : i9, i9), ^bb7(%1, %arg1 : i9, i9)
    ^bb2(%6: i9, %7: i9):  // pred: ^bb12
      %c0_i9_0 = arith.constant 0 : i9
      %8 = arith.cmpi ne, %arg1, %c0_i9_0 : i9
      %9 = scf.if %8 -> (i9) {
        %99 = arith.ceildivui %6, %arg1 : i9
        scf.yield %99 : i9
      } else {
        scf.yield %arg0 : i9
      }
      %10 = arith.cmpi slt, %9, %arg1 : i9
      cf.cond_br %10, ^bb5(%6, %7 : i9, i9), ^bb7(%6, %arg0 : i9, i9)
    ^bb3(%11: i9, %12: i9):  // pred: ^bb11
      %c0_i9_1 = arith.constant 0 : i9
      %13 = arith.cmpi ne, %arg0, %c0_i9_1 : i9
      %14 = scf.if %13 -> (i9) {
        %99 = arith.ceildivui %11, %arg0 : i9
        scf.yield %99 : i9
      } else {
        scf.yield %arg0 : i9
      }
      %15 = arith.cmpi slt, %14, %arg0 : i9
      cf.cond_br %15, ^bb5(%11, %12 : i9, i9), ^bb7(%11, %arg0 : i9, i9)
    ^bb4(%16: i9, %17: i9):  // pred: ^bb10
      %c0_i9_2 = arith.constant 0 : i9
      %18 = arith.cmpi ne, %arg1, %c0_i9_2 : i9
      %19 = scf.if %18 -> (i9) {
        %99 = arith.ceildivui %16, %arg1 : i9
        scf.yield %99 : i9
      } else {
        scf.yield %arg0 : i9
      }
      %20 = arith.cmpi slt, %19, %arg1 : i9
      cf.cond_br %20, ^bb5(%16, %17 : i9, i9), ^bb7(%16, %arg0 : i9, i9)
    ^bb5(%21: i9, %22: i9):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
      %23:5 = func.call @f6(%21, %21) : (i9, i9) -> (i9, i1, i1, i9, i9)
      %24 = arith.cmpi eq, %arg1, %23#4 : i9
      %c3_i9_3 = arith.constant 3 : i9
      %25 = arith.andi %arg1, %c3_i9_3 : i9
      %false = arith.constant false
      %false_4 = arith.constant false
      %false_5 = arith.constant false
      %c-214_i9 = arith.constant -214 : i9
      %c34_i9 = arith.constant 34 : i9
      %c3_i9_6 = arith.constant 3 : i9
      cf.switch %25 : i9, [
        default: ^bb6,
        3: ^bb13(%c3_i9_6, %24, %21 : i9, i1, i9),
        1: ^bb10(%21, %false, %arg0, %arg2, %false_4, %arg0, %23#0, %21 : i9, i1, i9, i1, i1, i9, i9, i9),
        2: ^bb11(%21, %arg2, %22, %arg2, %23#2, %21, %23#3, %arg1 : i9, i1, i9, i1, i1, i9, i9, i9),
        256: ^bb12(%21, %arg2, %23#4, %false_5, %23#2, %arg0, %c-214_i9, %c34_i9 : i9, i1, i9, i1, i1, i9, i9, i9)
      ]
    ^bb6:  // pred: ^bb5
      cf.br ^bb9(%21, %24, %23#3, %23#2, %23#1, %23#0, %22, %21 : i9, i1, i9, i1, i1, i9, i9, i9)
    ^bb7(%26: i9, %27: i9):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
      %28:5 = func.call @f6(%26, %26) : (i9, i9) -> (i9, i1, i1, i9, i9)
      %29 = arith.cmpi eq, %arg1, %28#4 : i9
      %c3_i9_7 = arith.constant 3 : i9
      %30 = arith.andi %arg1, %c3_i9_7 : i9
      %false_8 = arith.constant false
      %false_9 = arith.constant false
      %false_10 = arith.constant false
      %c-214_i9_11 = arith.constant -214 : i9
      %c34_i9_12 = arith.constant 34 : i9
      %c3_i9_13 = arith.constant 3 : i9
      cf.switch %30 : i9, [
        default: ^bb8,
        3: ^bb13(%c3_i9_13, %29, %26 : i9, i1, i9),
        1: ^bb10(%26, %false_8, %arg1, %arg2, %false_9, %arg1, %28#0, %26 : i9, i1, i9, i1, i1, i9, i9, i9),
        2: ^bb11(%26, %arg2, %27, %arg2, %28#2, %26, %28#3, %arg1 : i9, i1, i9, i1, i1, i9, i9, i9),
        256: ^bb12(%26, %arg2, %28#4, %false_10, %28#2, %arg1, %c-214_i9_11, %c34_i9_12 : i9, i1, i9, i1, i1, i9, i9, i9)
      ]
    ^bb8:  // pred: ^bb7
      cf.br ^bb9(%26, %29, %28#3, %28#2, %28#1, %28#0, %27, %26 : i9, i1, i9, i1, i1, i9, i9, i9)
    ^bb9(%31: i9, %32: i1, %33: i9, %34: i1, %35: i1, %36: i9, %37: i9, %38: i9):  // 2 preds: ^bb6, ^bb8
      %c10_i9 = arith.constant 10 : i9
      %39 = arith.select %35, %38, %c10_i9 : i9
      %40 = arith.xori %38, %39 : i9
      %c0_i9_14 = arith.constant 0 : i9
      %41 = arith.cmpi ugt, %31, %c0_i9_14 : i9
      %42 = arith.andi %41, %34 : i1
      %43 = arith.xori %40, %37 : i9
      %44 = arith.addi %43, %36 : i9
      %45 = arith.addi %44, %33 : i9
      %c-1_i9 = arith.constant -1 : i9
      %46 = arith.addi %31, %c-1_i9 : i9
      cf.cond_br %42, ^bb1(%46, %45 : i9, i9), ^bb13(%45, %32, %31 : i9, i1, i9)
    ^bb10(%47: i9, %48: i1, %49: i9, %50: i1, %51: i1, %52: i9, %53: i9, %54: i9):  // 2 preds: ^bb5, ^bb7
      %c10_i9_15 = arith.constant 10 : i9
      %55 = arith.select %51, %54, %c10_i9_15 : i9
      %56 = arith.xori %54, %55 : i9
      %c0_i9_16 = arith.constant 0 : i9
      %57 = arith.cmpi ugt, %47, %c0_i9_16 : i9
      %58 = arith.andi %57, %50 : i1
      %59 = arith.xori %56, %53 : i9
      %60 = arith.addi %59, %52 : i9
      %61 = arith.addi %60, %49 : i9
      %c-1_i9_17 = arith.constant -1 : i9
      %62 = arith.addi %47, %c-1_i9_17 : i9
      cf.cond_br %58, ^bb4(%62, %61 : i9, i9), ^bb13(%61, %48, %47 : i9, i1, i9)
    ^bb11(%63: i9, %64: i1, %65: i9, %66: i1, %67: i1, %68: i9, %69: i9, %70: i9):  // 2 preds: ^bb5, ^bb7
      %c10_i9_18 = arith.constant 10 : i9
      %71 = arith.select %67, %70, %c10_i9_18 : i9
      %72 = arith.xori %70, %71 : i9
      %c0_i9_19 = arith.constant 0 : i9
      %73 = arith.cmpi ugt, %63, %c0_i9_19 : i9
      %74 = arith.andi %73, %66 : i1
      %75 = arith.xori %72, %69 : i9
      %76 = arith.addi %75, %68 : i9
      %77 = arith.addi %76, %65 : i9
      %c-1_i9_20 = arith.constant -1 : i9
      %78 = arith.addi %63, %c-1_i9_20 : i9
      cf.cond_br %74, ^bb3(%78, %77 : i9, i9), ^bb13(%77, %64, %63 : i9, i1, i9)
    ^bb12(%79: i9, %80: i1, %81: i9, %82: i1, %83: i1, %84: i9, %85: i9, %86: i9):  // 2 preds: ^bb5, ^bb7
      %c10_i9_21 = arith.constant 10 : i9
      %87 = arith.select %83, %86, %c10_i9_21 : i9
      %88 = arith.xori %86, %87 : i9
      %c0_i9_22 = arith.constant 0 : i9
      %89 = arith.cmpi ugt, %79, %c0_i9_22 : i9
      %90 = arith.andi %89, %82 : i1
      %91 = arith.xori %88, %85 : i9
      %92 = arith.addi %91, %84 : i9
      %93 = arith.addi %92, %81 : i9
      %c-1_i9_23 = arith.constant -1 : i9
      %94 = arith.addi %79, %c-1_i9_23 : i9
      cf.cond_br %90, ^bb2(%94, %93 : i9, i9), ^bb13(%93, %80, %79 : i9, i1, i9)
    ^bb13(%95: i9, %96: i1, %97: i9):  // 6 preds: ^bb5, ^bb7, ^bb9, ^bb10, ^bb11, ^bb12
      %98 = arith.muli %97, %95 : i9
      scf.yield %98, %96 : i9, i1
    }
    return %0#1, %0#0 : i1, i9
  }
}
