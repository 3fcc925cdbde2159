module {
  func.func private @f2(%arg0: index) -> (index, i65, index) {
    %false = arith.constant false
    %0 = arith.extsi %false : i1 to i128
    %1 = arith.trunci %0 : i128 to i65
    %idx2251799813685248 = index.constant 2251799813685248
    %idx-1 = index.constant -1
    %2 = index.mul %idx2251799813685248, %idx-1
    return %2, %1, %arg0 : index, i65, index
  }
  util.global private mutable @g0 = 0 : i128
  func.func private @f3(%arg0: index, %arg1: i128) -> index {
    %0 = index.castu %arg1 : i128 to index
    %1 = index.castu %0 : index to i128
    %idx72057594037927935 = index.constant 72057594037927935
    %2 = index.mul %arg0, %idx72057594037927935
    %3 = index.minu %2, %arg0
    %c2147483650_i128 = arith.constant 2147483650 : i128
    %idx2147483650 = index.constant 2147483650
    %4 = index.castu %idx2147483650 : index to i1
    %5 = index.castu %4 : i1 to index
    %6 = index.xor %5, %3
    return %6 : index
  }
  func.func private @e4(i128, index, i128)
  ml_program.func @f1(%arg0: index, %arg1: i128, %arg2: index) -> (index, i65) {
    %c3_i128 = arith.constant 3 : i128
    %0 = arith.cmpi ult, %arg1, %c3_i128 : i128
    %1 = arith.extsi %0 : i1 to i128
    %2 = arith.trunci %1 : i128 to i1
    %idx0 = index.constant 0
    %3 = index.cmp ne(%arg2, %idx0)
    %4 = scf.if %3 -> (index) {
      %44 = index.ceildivu %arg2, %arg2
      scf.yield %44 : index
    } else {
      %idx-7 = index.constant -7
      scf.yield %idx-7 : index
    }
    %5 = index.minu %4, %arg0
    %6:3 = func.call @f2(%5) : (index) -> (index, i65, index)
    %7 = index.cmp uge(%6#2, %6#0)
    %idx1 = index.constant 1
    %8 = index.minu %5, %idx1
    %f = func.constant @f3 : (index, i128) -> index
    cf.cond_br %2, ^bb15(%4, %6#1, %f : index, i65, (index, i128) -> index), ^bb1(%8 : index)
  ^bb1(%9: index):  // pred: ^bb0
    %idx-17179869184 = index.constant -17179869184
    %idx0_0 = index.constant 0
    %10 = index.mul %idx-17179869184, %idx0_0
    %idx9223372036854775807 = index.constant 9223372036854775807
    %11 = index.mul %10, %idx9223372036854775807
    cf.br ^bb2(%9, %1 : index, i128)
  ^bb2(%12: index, %13: i128):  // 2 preds: ^bb1, ^bb3
    %f_1 = func.constant @f3 : (index, i128) -> index
    cf.br ^bb3(%12 : index)
  ^bb3(%14: index):  // pred: ^bb2
    %15:5 = scf.index_switch %11 -> index, i128, i1, index, i65 
    case 0 {
      %44:5 = scf.index_switch %12 -> i65, i128, index, i1, index 
      case 0 {
        %45 = arith.extui %7 : i1 to i128
        %c-1_i65_17 = arith.constant -1 : i65
        %idx4611686018427387904 = index.constant 4611686018427387904
        %idx-1_18 = index.constant -1
        scf.yield %c-1_i65_17, %45, %idx4611686018427387904, %2, %idx-1_18 : i65, i128, index, i1, index
      }
      case 2 {
        %45 = arith.addi %arg0, %10 : index
        %idx9223372036854775807_17 = index.constant 9223372036854775807
        %c-170141183460469231731687303715884105728_i128 = arith.constant -170141183460469231731687303715884105728 : i128
        %46 = arith.cmpi ult, %1, %c-170141183460469231731687303715884105728_i128 : i128
        %idx-2 = index.constant -2
        %47 = index.mins %12, %idx-2
        %48 = index.ceildivs %idx9223372036854775807_17, %47
        util.global.store %13, @g0 : i128
        %c0_i128_18 = arith.constant 0 : i128
        scf.yield %6#1, %c0_i128_18, %48, %46, %45 : i65, i128, index, i1, index
      }
      default {
        %45 = arith.extui %7 : i1 to i128
        %46 = arith.muli %4, %4 : index
        %47 = index.cmp ugt(%46, %arg2)
        %48 = arith.extsi %47 : i1 to i128
        %49 = arith.trunci %48 : i128 to i65
        %false = arith.constant false
        scf.yield %49, %45, %14, %false, %4 : i65, i128, index, i1, index
      }
      scf.yield %44#4, %44#1, %44#3, %44#2, %44#0 : index, i128, i1, index, i65
    }
    default {
      %44 = index.cmp slt(%6#2, %14)
      %45:2 = scf.if %44 -> (i128, index) {
        %idx-1_17 = index.constant -1
        %46 = index.ceildivs %6#0, %idx-1_17
        %idx2 = index.constant 2
        %47 = index.ceildivs %46, %idx2
        %48 = arith.extui %7 : i1 to i128
        scf.yield %48, %47 : i128, index
      } else {
        %46 = arith.extui %7 : i1 to i128
        func.call @e4(%46, %arg2, %13) : (i128, index, i128) -> ()
        scf.yield %1, %9 : i128, index
      }
      scf.yield %45#1, %45#0, %7, %4, %6#1 : index, i128, i1, index, i65
    }
    %idx0_2 = index.constant 0
    %16 = index.cmp ne(%14, %idx0_2)
    %idx1_3 = index.constant 1
    %17 = index.sub %14, %idx1_3
    cf.cond_br %16, ^bb2(%17, %15#1 : index, i128), ^bb4(%14 : index)
  ^bb4(%18: index):  // pred: ^bb3
    %c-3_i128 = arith.constant -3 : i128
    %c0_i128 = arith.constant 0 : i128
    %19 = arith.select %15#2, %c-3_i128, %c0_i128 : i128
    cf.switch %19 : i128, [
      default: ^bb5,
      1: ^bb9(%18, %15#0 : index, index)
    ]
  ^bb5:  // pred: ^bb4
    cf.br ^bb7(%18, %15#3 : index, index)
  ^bb6(%20: index, %21: i128):  // no predecessors
    %22 = index.minu %5, %20
    %23 = arith.cmpi slt, %21, %arg1 : i128
    %idx-1 = index.constant -1
    cf.cond_br %23, ^bb11(%20, %idx-1 : index, index), ^bb13(%20, %22 : index, index)
  ^bb7(%24: index, %25: index):  // pred: ^bb5
    %idx3 = index.constant 3
    %26 = index.ceildivs %25, %idx3
    %c3_i128_4 = arith.constant 3 : i128
    %27 = arith.andi %15#1, %c3_i128_4 : i128
    %c-1_i65 = arith.constant -1 : i65
    %c0_i65 = arith.constant 0 : i65
    cf.switch %27 : i128, [
      default: ^bb8,
      0: ^bb15(%4, %c-1_i65, %f_1 : index, i65, (index, i128) -> index),
      3: ^bb15(%arg0, %c0_i65, %f_1 : index, i65, (index, i128) -> index)
    ]
  ^bb8:  // pred: ^bb7
    cf.br ^bb15(%26, %15#4, %f_1 : index, i65, (index, i128) -> index)
  ^bb9(%28: index, %29: index):  // pred: ^bb4
    %idx3_5 = index.constant 3
    %30 = index.ceildivs %29, %idx3_5
    %c3_i128_6 = arith.constant 3 : i128
    %31 = arith.andi %1, %c3_i128_6 : i128
    %c-1_i65_7 = arith.constant -1 : i65
    %c0_i65_8 = arith.constant 0 : i65
    cf.switch %31 : i128, [
      default: ^bb10,
      0: ^bb15(%4, %c-1_i65_7, %f_1 : index, i65, (index, i128) -> index),
      3: ^bb15(%18, %c0_i65_8, %f_1 : index, i65, (index, i128) -> index)
    ]
  ^bb10:  // pred: ^bb9
    cf.br ^bb15(%30, %15#4, %f_1 : index, i65, (index, i128) -> index)
  ^bb11(%32: index, %33: index):  // pred: ^bb6
    %idx3_9 = index.constant 3
    %34 = index.ceildivs %33, %idx3_9
    %c3_i128_10 = arith.constant 3 : i128
    %35 = arith.andi %15#1, %c3_i128_10 : i128
    %c-1_i65_11 = arith.constant -1 : i65
    %c0_i65_12 = arith.constant 0 : i65
    cf.switch %35 : i128, [
      default: ^bb12,
      0: ^bb15(%10, %c-1_i65_11, %f_1 : index, i65, (index, i128) -> index),
      3: ^bb15(%14, %c0_i65_12, %f_1 : index, i65, (index, i128) -> index)
    ]
  ^bb12:  // pred: ^bb11
    cf.br ^bb15(%34, %15#4, %f_1 : index, i65, (index, i128) -> index)
  ^bb13(%36: index, %37: index):  // pred: ^bb6
    %idx3_13 = index.constant 3
    %38 = index.ceildivs %37, %idx3_13
    %c3_i128_14 = arith.constant 3 : i128
    %39 = arith.andi %15#1, %c3_i128_14 : i128
    %c-1_i65_15 = arith.constant -1 : i65
    %c0_i65_16 = arith.constant 0 : i65
    cf.switch %39 : i128, [
      default: ^bb14,
      0: ^bb15(%arg0, %c-1_i65_15, %f_1 : index, i65, (index, i128) -> index),
      3: ^bb15(%arg0, %c0_i65_16, %f_1 : index, i65, (index, i128) -> index)
    ]
  ^bb14:  // pred: ^bb13
    cf.br ^bb15(%38, %6#1, %f_1 : index, i65, (index, i128) -> index)
  ^bb15(%40: index, %41: i65, %42: (index, i128) -> index):  // 13 preds: ^bb0, ^bb7, ^bb7, ^bb8, ^bb9, ^bb9, ^bb10, ^bb11, ^bb11, ^bb12, ^bb13, ^bb13, ^bb14
    %43 = func.call_indirect %42(%40, %arg1) : (index, i128) -> index
    ml_program.return %43, %41 : index, i65
  }
}
