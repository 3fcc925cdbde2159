#map = affine_map<(d0) -> (d0 + 1)>
#map1 = affine_map<(d0, d1) -> (d0 - d1)>
#map2 = affine_map<()[s0] -> ((s0 floordiv 8) * -8)>
#map3 = affine_map<(d0, d1) -> (d0 + d1)>
#map4 = affine_map<(d0) -> (d0)>
#map5 = affine_map<(d0) -> (d0 + 3)>
#map6 = affine_map<()[s0] -> (-(s0 ceildiv 3))>
#map7 = affine_map<()[s0] -> (-(s0 ceildiv 6 - 6))>
#map8 = affine_map<(d0, d1)[s0] -> (d0 + d1 mod 4 + 1)>
#map9 = affine_map<(d0) -> ((d0 floordiv 2) * -2)>
#map10 = affine_map<(d0)[s0] -> (d0 floordiv s0, 0)>
#map11 = affine_map<(d0) -> (d0 mod 12)>
#map12 = affine_map<(d0) -> (d0 - 1, d0 + 4, 0)>
#map13 = affine_map<(d0)[s0, s1] -> (d0 floordiv s0, s1 ceildiv 4)>
#map14 = affine_map<(d0)[s0] -> (-(d0 floordiv 8) - s0 mod 5)>
#map15 = affine_map<()[s0] -> (0)>
#map16 = affine_map<()[s0, s1] -> (-(s0 floordiv s1 + s1))>
#map17 = affine_map<()[s0] -> (s0 floordiv 2 - 1)>
#map18 = affine_map<(d0)[s0] -> (s0, 1, d0)>
#map19 = affine_map<()[s0] -> (s0 floordiv 4, s0)>
#map20 = affine_map<(d0) -> (d0 floordiv 4 - 4)>
#map21 = affine_map<(d0, d1)[s0, s1] -> ((d1 + s0) mod s1)>
#map22 = affine_map<(d0) -> ((d0 floordiv 8) * -8)>
module {
  func.func @f0(%arg0: i16, %arg1: bf16, %arg2: index, %arg3: i16, %arg4: index) -> (index, bf16, i16, i16, index, bf16) {
    %low, %high = arith.mulsi_extended %arg4, %arg2 : index
    %idx31 = index.constant 31
    %0 = index.and %high, %idx31
    %idx12 = index.constant 12
    %1 = index.sub %0, %idx12
    %2 = affine.apply #map(%1)
    %3 = affine.apply #map1(%1, %2)
    %4 = affine.apply #map2()[%3]
    %5 = affine.apply #map3(%3, %4)
    %6 = arith.cmpf ugt, %arg1, %arg1 : bf16
    cf.cond_br %6, ^bb1, ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb0
    %idx8 = index.constant 8
    %7:4 = affine.for %arg5 = 0 to 1 iter_args(%arg6 = %idx8, %arg7 = %arg2, %arg8 = %arg1, %arg9 = %5) -> (index, index, bf16, index) {
      %idx0 = index.constant 0
      %33:4 = affine.for %arg10 = #map4(%arg5) to #map5(%arg5) iter_args(%arg11 = %arg7, %arg12 = %arg6, %arg13 = %idx0, %arg14 = %arg1) -> (index, index, index, bf16) {
        %cst_5 = arith.constant -1.000000e+00 : bf16
        %cst_6 = arith.constant 9.900000e+01 : bf16
        %34 = math.clampf %arg1 to [%cst_5, %cst_6] : bf16
        affine.yield %arg13, %arg12, %arg11, %34 : index, index, index, bf16
      }
      affine.yield %33#2, %33#1, %33#3, %33#0 : index, index, bf16, index
    }
    cf.switch %arg3 : i16, [
      default: ^bb2,
      0: ^bb2
    ]
  ^bb2:  // 2 preds: ^bb1, ^bb1
    %c0_i16 = arith.constant 0 : i16
    %8 = arith.cmpi ne, %arg0, %c0_i16 : i16
    cf.cond_br %8, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    %9 = arith.divui %arg0, %arg0 : i16
    cf.br ^bb5(%9 : i16)
  ^bb4:  // pred: ^bb2
    %c0_i16_0 = arith.constant 0 : i16
    cf.br ^bb5(%c0_i16_0 : i16)
  ^bb5(%10: i16):  // 2 preds: ^bb3, ^bb4
    %11 = arith.bitcast %arg3 : i16 to f16
    %12 = arith.bitcast %11 : f16 to bf16
    %13 = affine.apply #map6()[%5]
    %14 = affine.apply #map1(%5, %13)
    %15 = affine.apply #map7()[%14]
    %16 = affine.apply #map3(%14, %15)
    %17 = affine.apply #map8(%5, %3)[%16]
    %18 = affine.apply #map3(%16, %17)
    %19 = affine.apply #map9(%18)
    %20 = affine.apply #map3(%18, %19)
    %21 = arith.index_cast %arg4 : index to i8
    %22 = arith.index_cast %21 : i8 to index
    %c0_i16_1 = arith.constant 0 : i16
    %23 = math.cttz %c0_i16_1 : i16
    %cst = arith.constant -8.000000e+00 : bf16
    %cst_2 = arith.constant -3.000000e+00 : bf16
    %24 = math.clampf %12 to [%cst, %cst_2] : bf16
    %idx31_3 = index.constant 31
    %25 = index.and %22, %idx31_3
    %idx12_4 = index.constant 12
    %26 = index.sub %25, %idx12_4
    %idx7 = index.constant 7
    %27 = index.and %20, %idx7
    %idx1 = index.constant 1
    %28 = index.add %27, %idx1
    %29 = affine.max #map10(%26)[%28]
    %30 = index.xor %29, %7#1
    %31 = index.add %30, %7#0
    %32 = index.xor %31, %low
    return %32, %24, %23, %10, %7#3, %7#2 : index, bf16, i16, i16, index, bf16
  }
  func.func @f1(%arg0: i16, %arg1: bf16, %arg2: index, %arg3: index, %arg4: i1) -> (bf16, index, i1, i1, i1, i1) {
    %c-32768_i16 = arith.constant -32768 : i16
    %0 = arith.andi %arg0, %c-32768_i16 : i16
    %c1_i16 = arith.constant 1 : i16
    %1 = arith.minui %arg0, %c1_i16 : i16
    %cst = arith.constant 0xFF80 : bf16
    %2 = math.log %cst : bf16
    %3 = math.cttz %arg0 : i16
    %4 = arith.andi %arg2, %arg3 : index
    %cst_0 = arith.constant 2.000000e+00 : bf16
    %cst_1 = arith.constant 2.000000e+00 : bf16
    %5 = math.clampf %arg1 to [%cst_0, %cst_1] : bf16
    %6 = math.floor %5 : bf16
    %7 = math.ceil %6 : bf16
    %8 = math.roundeven %2 : bf16
    %9 = math.acos %8 fastmath<ninf> : bf16
    %10 = affine.min #map11(%4)
    %11 = affine.min #map12(%10)
    %12 = affine.min #map4(%10)
    %13 = ub.poison : index
    %cst_2 = arith.constant -1.000000e+00 : bf16
    %14 = arith.cmpf ole, %5, %cst_2 : bf16
    %15 = index.cmp uge(%12, %13)
    %idx7 = index.constant 7
    %16 = index.and %4, %idx7
    %idx1 = index.constant 1
    %17 = index.add %16, %idx1
    %18 = affine.min #map13(%11)[%17, %11]
    %idx-6410390841622870390 = index.constant -6410390841622870390
    %19 = index.mins %18, %idx-6410390841622870390
    %idx35184372088831 = index.constant 35184372088831
    %20 = index.minu %19, %idx35184372088831
    %21 = index.sizeof
    %idx10 = index.constant 10
    %22 = index.cmp ugt(%21, %idx10)
    %idx-1 = index.constant -1
    %23 = index.cmp sge(%21, %idx-1)
    %idx2 = index.constant 2
    %24 = arith.divsi %21, %idx2 : index
    %25 = arith.cmpf ogt, %9, %7 : bf16
    %26 = affine.apply #map14(%11)[%24]
    %idx0 = index.constant 0
    %27 = arith.maxui %26, %idx0 : index
    %cst_3 = arith.constant -5.000000e-01 : bf16
    %28 = math.trunc %cst_3 : bf16
    %29 = arith.addi %23, %14 : i1
    return %28, %27, %25, %29, %22, %15 : bf16, index, i1, i1, i1, i1
  }
  util.func public @f2(%arg0: i16, %arg1: bf16, %arg2: index) -> (i16, index, bf16, i1, i1, i16) {
    %0 = math.isfinite %arg1 : bf16
    %idx9223372036854775806 = index.constant 9223372036854775806
    %1 = index.mins %arg2, %idx9223372036854775806
    %idx31 = index.constant 31
    %2 = index.and %arg2, %idx31
    %idx12 = index.constant 12
    %3 = index.sub %2, %idx12
    %4 = affine.apply #map15()[%3]
    %5 = affine.apply #map3(%3, %4)
    %6 = affine.apply #map2()[%5]
    %7 = affine.apply #map3(%5, %6)
    %idx7 = index.constant 7
    %8 = index.and %7, %idx7
    %idx1 = index.constant 1
    %9 = index.add %8, %idx1
    %10 = affine.apply #map16()[%5, %9]
    %11 = affine.apply #map1(%5, %10)
    %12 = affine.apply #map17()[%3]
    %13 = affine.apply #map3(%3, %12)
    %14 = ub.poison : bf16
    %15 = affine.max #map18(%11)[%13]
    %16 = math.cttz %arg0 : i16
    %17 = math.cttz %0 : i1
    %18 = arith.cmpf ole, %arg1, %14 : bf16
    %19 = arith.muli %13, %15 : index
    %20 = index.mul %19, %13
    %21 = affine.min #map19()[%7]
    %22 = arith.subf %arg1, %14 : bf16
    %23 = affine.apply #map20(%21)
    %24 = affine.apply #map3(%21, %23)
    %idx7_0 = index.constant 7
    %25 = index.and %20, %idx7_0
    %idx1_1 = index.constant 1
    %26 = index.add %25, %idx1_1
    %27 = affine.apply #map21(%24, %13)[%5, %26]
    %28 = affine.apply #map3(%24, %27)
    %29 = affine.apply #map22(%28)
    %30 = affine.apply #map3(%28, %29)
    %c-32768_i16 = arith.constant -32768 : i16
    %31 = math.cttz %c-32768_i16 : i16
    %32 = math.ctpop %31 : i16
    %33 = index.add %30, %1
    util.return %32, %33, %22, %18, %17, %16 : i16, index, bf16, i1, i1, i16
  }
}
