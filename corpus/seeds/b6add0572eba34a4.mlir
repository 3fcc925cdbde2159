module {
  func.func @f1(%arg0: f64, %arg1: index, %arg2: f64 {llvm.noundef}, %arg3: i1 {llvm.noundef, llvm.signext}, %arg4: memref<index>) -> (memref<2xf64>, i1, vector<6x2xindex>, i1, i1, vector<i1>, i1, f64, i1, f64, memref<1x3xindex, strided<[6, 1]>>, f64) attributes {llvm.emit_c_interface} {
    %cst = arith.constant 2.000000e+00 : f64
    %0 = math.roundeven %cst fastmath<nnan,ninf> : f64
    %cst_0 = arith.constant -2.2250738585072014E-308 : f64
    %1 = math.isnormal %cst_0 {fastmath = #arith.fastmath<nnan,ninf,nsz>} : f64
    %cst_1 = arith.constant 0x7FF000000000000D : f64
    %2 = math.roundeven %cst_1 : f64
    %cst_2 = arith.constant dense<[[1.000000e+01, 1.300000e+01, 1.600000e+01, 1.900000e+01], [2.200000e+01, 2.500000e+01, 2.800000e+01, 3.100000e+01], [3.400000e+01, 3.700000e+01, 4.000000e+01, 4.300000e+01]]> : vector<3x4xf64>
    %3 = math.isnormal %cst_2 : vector<3x4xf64>
    %4 = memref.get_global @m0 : memref<1x3xindex>
    %idx0 = index.constant 0
    %idx2 = index.constant 2
    %5 = index.minu %arg1, %idx2
    %6 = memref.load %4[%idx0, %5] : memref<1x3xindex>
    %7:4 = util.call @f2(%6) : (index) -> (memref<2xindex>, i1, i1, index)
    %8 = math.isnormal %2 {fastmath = #arith.fastmath<nnan,ninf>} : f64
    %9 = math.isnormal %0 : f64
    %10 = math.roundeven %cst_2 : vector<3x4xf64>
    %11 = math.roundeven %arg2 : f64
    %12 = math.roundeven %11 : f64
    %cst_3 = arith.constant dense<1.000000e+01> : vector<f64>
    %13 = math.roundeven %cst_3 : vector<f64>
    %idx3 = index.constant 3
    %14 = index.and %arg1, %idx3
    %15:8 = scf.index_switch %14 -> vector<3x4xf64>, vector<3x4xf64>, vector<i1>, vector<6x4xf64>, vector<3x4xf64>, i1, f64, f64 
    case 0 {
      %67 = math.roundeven %12 : f64
      %68 = math.isnormal %2 : f64
      %69 = math.roundeven %cst_2 fastmath<ninf> : vector<3x4xf64>
      %70 = math.roundeven %69 fastmath<ninf> : vector<3x4xf64>
      %cst_24 = arith.constant dense<[[-1.2828342556962689E-261, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, -1.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01], [1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01], [2.100000e+01, 2.000000e+00, 5.000000e-01, 2.400000e+01]]> : vector<6x4xf64>
      %cst_25 = arith.constant dense<true> : vector<i1>
      scf.yield %10, %10, %cst_25, %cst_24, %70, %68, %67, %67 : vector<3x4xf64>, vector<3x4xf64>, vector<i1>, vector<6x4xf64>, vector<3x4xf64>, i1, f64, f64
    }
    case -144115188075855873 {
      %67 = math.roundeven %arg0 : f64
      %cst_24 = arith.constant dense<[0.000000e+00, 1.000000e+00, 0x7FF0000000000000, 0.000000e+00]> : vector<4xf64>
      %68 = vector.reduction <mul>, %cst_24, %arg0 : vector<4xf64> into f64
      %cst_25 = arith.constant dense<false> : vector<i1>
      %69 = vector.broadcast %arg2 : f64 to vector<6x4xf64>
      scf.yield %10, %10, %cst_25, %69, %cst_2, %7#1, %68, %67 : vector<3x4xf64>, vector<3x4xf64>, vector<i1>, vector<6x4xf64>, vector<3x4xf64>, i1, f64, f64
    }
    default {
      %67 = math.isnormal %13 : vector<f64>
      %68 = vector.interleave %10, %10 : vector<3x4xf64> -> vector<3x8xf64>
      %res1, %res2 = vector.deinterleave %68 : vector<3x8xf64> -> vector<3x4xf64>
      %69 = vector.broadcast %arg2 : f64 to vector<6x4xf64>
      %cst_24 = arith.constant 0x7FF8000000000000 : f64
      scf.yield %res2, %res1, %67, %69, %cst_2, %7#2, %cst_24, %arg0 : vector<3x4xf64>, vector<3x4xf64>, vector<i1>, vector<6x4xf64>, vector<3x4xf64>, i1, f64, f64
    }
    %cst_4 = arith.constant dense<1.000000e+00> : vector<f64>
    %16 = vector.insert %15#7, %cst_4 [] : f64 into vector<f64>
    %17 = math.roundeven %16 : vector<f64>
    %idx2_5 = index.constant 2
    %18 = index.and %5, %idx2_5
    %cst_6 = arith.constant -1.000000e+01 : f64
    %cst_7 = arith.constant 0x7FF0000000000000 : f64
    %alloc = memref.alloc() : memref<3xindex>
    %19 = memref.get_global @m3 : memref<3xindex>
    memref.copy %19, %alloc : memref<3xindex> to memref<3xindex>
    %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [0], sizes: [1, 3], strides: [6, 1] : memref<3xindex> to memref<1x3xindex, strided<[6, 1]>>
    %cst_8 = arith.constant 0.000000e+00 : f64
    %cst_9 = arith.constant 1.000000e+00 : f64
    cf.cond_br %15#5, ^bb1(%18, %15#6 : index, f64), ^bb7(%cst_6, %cst_7, %arg0, %reinterpret_cast, %cst_8, %cst_9 : f64, f64, f64, memref<1x3xindex, strided<[6, 1]>>, f64, f64)
  ^bb1(%20: index, %21: f64):  // pred: ^bb0
    %22 = math.roundeven %15#7 : f64
    %23 = arith.cmpf uge, %22, %15#6 : f64
    %cst_10 = arith.constant 1.270000e+02 : f64
    cf.cond_br %23, ^bb2(%20 : index), ^bb3(%20, %22, %arg0, %cst_10 : index, f64, f64, f64)
  ^bb2(%24: index):  // pred: ^bb1
    %25 = math.roundeven %15#7 fastmath<nnan> : f64
    %26 = math.roundeven %22 : f64
    %cst_11 = arith.constant 1.000000e+00 : f64
    %27 = math.roundeven %cst_11 : f64
    %alloc_12 = memref.alloc() {alignment = 64 : i64} : memref<3xindex>
    %28 = memref.get_global @m4 : memref<3xindex>
    memref.copy %28, %alloc_12 : memref<3xindex> to memref<3xindex>
    %reinterpret_cast_13 = memref.reinterpret_cast %alloc_12 to offset: [0], sizes: [1, 3], strides: [6, 1] : memref<3xindex> to memref<1x3xindex, strided<[6, 1]>>
    %cst_14 = arith.constant 5.000000e-01 : f64
    cf.switch %arg3 : i1, [
      default: ^bb7(%21, %22, %12, %reinterpret_cast_13, %12, %cst_14 : f64, f64, f64, memref<1x3xindex, strided<[6, 1]>>, f64, f64),
      0: ^bb3(%24, %27, %26, %25 : index, f64, f64, f64)
    ]
  ^bb3(%29: index, %30: f64, %31: f64, %32: f64):  // 2 preds: ^bb1, ^bb2
    cf.br ^bb4(%29 : index)
  ^bb4(%33: index):  // pred: ^bb3
    %subview = memref.subview %4[0, 0] [1, 3] [2, 1] : memref<1x3xindex> to memref<1x3xindex, strided<[6, 1]>>
    %34 = math.roundeven %31 : f64
    %cst_15 = arith.constant 4.940660e-324 : f64
    %35 = math.roundeven %cst_15 : f64
    cf.br ^bb5(%33, %arg4 : index, memref<index>)
  ^bb5(%36: index, %37: memref<index>):  // 2 preds: ^bb4, ^bb6
    cf.br ^bb6(%36 : index)
  ^bb6(%38: index):  // pred: ^bb5
    %idx0_16 = index.constant 0
    %39 = index.cmp ugt(%38, %idx0_16)
    %idx-1 = index.constant -1
    %40 = index.add %38, %idx-1
    cf.cond_br %39, ^bb5(%40, %37 : index, memref<index>), ^bb7(%32, %35, %34, %subview, %30, %35 : f64, f64, f64, memref<1x3xindex, strided<[6, 1]>>, f64, f64)
  ^bb7(%41: f64, %42: f64, %43: f64, %44: memref<1x3xindex, strided<[6, 1]>>, %45: f64, %46: f64):  // 3 preds: ^bb0, ^bb2, ^bb6
    %47 = math.isnormal %45 {fastmath = #arith.fastmath<ninf>} : f64
    %48 = math.roundeven %15#7 fastmath<nnan,ninf,nsz> : f64
    %cst_17 = arith.constant 1.000000e+00 : f64
    %49 = math.isnormal %cst_17 : f64
    %50 = math.roundeven %43 : f64
    %51 = math.isnormal %17 {fastmath = #arith.fastmath<nsz>} : vector<f64>
    %52 = math.isnormal %arg0 {fastmath = #arith.fastmath<ninf>} : f64
    %53 = math.isnormal %50 : f64
    %cst_18 = arith.constant dense<[[10, 13], [16, 19], [22, 25], [28, 31], [34, 5976058057993115287], [40, 43]]> : vector<6x2xindex>
    %54 = vector.insert %5, %cst_18 [5, 0] : index into vector<6x2xindex>
    %cst_19 = arith.constant dense<[[-3, 0], [3, 6], [9223372036854775807, 12], [15, 18], [21, -2251799813685248], [9223372036854775807, 30]]> : vector<6x2xindex>
    %cst_20 = arith.constant dense<63> : vector<6x2xindex>
    %55 = arith.minui %cst_19, %cst_20 : vector<6x2xindex>
    %56 = arith.shrsi %54, %55 : vector<6x2xindex>
    %cst_21 = arith.constant dense<[[1, 4], [7, 10], [13, 16], [19, 22], [25, 28], [31, 34]]> : vector<6x2xindex>
    %57 = vector.shuffle %56, %cst_21 [0, 1, 2, 3, 4, 5] : vector<6x2xindex>, vector<6x2xindex>
    %58 = math.roundeven %12 : f64
    %59 = math.roundeven %58 : f64
    %cst_22 = arith.constant 1.7571087076688457E+278 : f64
    %60 = math.isnormal %cst_22 : f64
    %alloc_23 = memref.alloc() : memref<2xf64>
    %61 = memref.get_global @m5 : memref<2xf64>
    memref.copy %61, %alloc_23 : memref<2xf64> to memref<2xf64>
    affine.parallel (%arg5) = (0) to (2) {
      %67 = affine.load %alloc_23[%arg5] : memref<2xf64>
      %68 = arith.truncf %67 : f64 to f32
      %69 = arith.fptosi %68 : f32 to i1
      %70 = arith.sitofp %69 : i1 to f64
      %71 = arith.addf %70, %59 : f64
      affine.store %71, %alloc_23[%arg5] : memref<2xf64>
    }
    %62 = arith.addf %48, %41 : f64
    %63 = arith.addi %51, %15#2 : vector<i1>
    %64 = arith.addi %52, %9 : i1
    %65 = arith.xori %64, %8 : i1
    %66 = arith.xori %65, %1 : i1
    return %alloc_23, %60, %57, %53, %66, %63, %49, %62, %47, %46, %44, %42 : memref<2xf64>, i1, vector<6x2xindex>, i1, i1, vector<i1>, i1, f64, i1, f64, memref<1x3xindex, strided<[6, 1]>>, f64
  }
  memref.global "private" @m0 : memref<1x3xindex> = dense<-8277095977564125952>
  util.func private @f2(%arg0: index) -> (memref<2xindex>, i1, i1, index) {
    %cst = arith.constant -2.2250738585072009E-308 : f64
    %0 = math.isnormal %cst : f64
    %cst_0 = arith.constant -1.500000e+00 : f64
    %1 = math.isnormal %cst_0 : f64
    %alloc = memref.alloc() : memref<2xindex>
    affine.for %arg1 = 0 to 2 {
      %2 = affine.load %alloc[%arg1] : memref<2xindex>
      %3 = affine.load %alloc[-%arg1 + 1] : memref<2xindex>
      %idx1 = index.constant 1
      %4 = arith.shrsi %3, %idx1 : index
      %5 = index.add %4, %2
      affine.store %5, %alloc[%arg1] : memref<2xindex>
    }
    %idx16384 = index.constant 16384
    util.return %alloc, %1, %0, %idx16384 : memref<2xindex>, i1, i1, index
  }
  memref.global "private" constant @m3 : memref<3xindex> = dense<[1, 2, 3]>
  memref.global "private" constant @m4 : memref<3xindex> = dense<3>
  memref.global "private" constant @m5 : memref<2xf64> = dense<-1.000000e-01>
}
