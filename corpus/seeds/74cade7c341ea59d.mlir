#map = affine_map<(d0) -> (d0, 5)>
#map1 = affine_map<()[s0] -> (s0 floordiv 4, 0, s0)>
#map2 = affine_map<(d0)[s0, s1] -> (d0 ceildiv 2 + s0 mod s1, 0)>
#map3 = affine_map<(d0) -> (1, d0)>
#map4 = affine_map<(d0)[s0] -> ((-d0) floordiv 3)>
#map5 = affine_map<(d0, d1) -> (d0 + d1)>
#map6 = affine_map<()[s0] -> (-(s0 floordiv 2))>
#map7 = affine_map<(d0, d1) -> (d0 - d1)>
#map8 = affine_map<(d0) -> (-d0)>
#map9 = affine_map<(d0) -> ((d0 ceildiv 3) * 3, d0)>
#map10 = affine_map<()[s0, s1, s2] -> (s0 mod s1 - s2, 16, -2)>
#map11 = affine_map<(d0) -> ((d0 ceildiv 3) ceildiv 3)>
#map12 = affine_map<(d0, d1)[s0] -> (d0 floordiv 4 + d1 - s0)>
#map13 = affine_map<(d0) -> (d0 * 2, -2)>
#map14 = affine_map<(d0, d1) -> (d0 ceildiv 8, 4, d1 floordiv 2 - ((d1 floordiv 2) floordiv 2 - 2))>
#map15 = affine_map<(d0) -> (-(d0 floordiv 4 + 4))>
#map16 = affine_map<(d0)[s0, s1] -> (((s0 mod 5) floordiv s1) mod 6)>
#map17 = affine_map<(d0) -> (-(d0 ceildiv 3 + 3))>
#map18 = affine_map<(d0) -> (d0 floordiv 6 + 6)>
#map19 = affine_map<(d0, d1, d2) -> (d0 + d1 + d2)>
#map20 = affine_map<(d0) -> ((d0 floordiv 2) * -2)>
module {
  func.func @f1(%arg0: i16, %arg1: bf16, %arg2: index, %arg3: bf16, %arg4: bf16) -> (i16, index, bf16, i1, index, i16) {
    %idx0 = index.constant 0
    %idx15 = index.constant 15
    %0 = index.and %arg2, %idx15
    %1 = affine.min #map(%0)
    %2 = affine.linearize_index disjoint [%idx0, %1] by (1, 6) : index
    %idx6 = index.constant 6
    %3 = affine.delinearize_index %2 into (%idx6) : index
    %4 = arith.cmpi ne, %3, %arg2 : index
    %5 = math.round %arg1 : bf16
    %6 = affine.max #map1()[%3]
    %idx3 = index.constant 3
    %7 = affine.max #map2(%6)[%3, %idx3]
    %idx0_0 = index.constant 0
    %idx15_1 = index.constant 15
    %8 = index.and %7, %idx15_1
    %9 = affine.min #map3(%8)
    %idx0_2 = index.constant 0
    %10 = affine.linearize_index [%idx0_0, %9, %9, %idx0_2] by (2, 4, 1) : index
    %11:3 = affine.delinearize_index %10 into (4, 6, 1) : index, index, index
    %12 = affine.apply #map4(%9)[%7]
    %13 = affine.apply #map5(%7, %12)
    %14 = affine.apply #map6()[%13]
    %15 = affine.apply #map7(%13, %14)
    %16 = affine.apply #map8(%15)
    %17 = affine.apply #map7(%15, %16)
    %18 = math.ceil %arg4 : bf16
    %19 = affine.min #map9(%17)
    %idx1 = index.constant 1
    %20 = affine.min #map10()[%19, %idx1, %11#1]
    %21 = affine.min #map11(%20)
    %idx2 = index.constant 2
    %22 = arith.cmpf ult, %18, %5 : bf16
    cf.cond_br %22, ^bb1(%idx2, %21 : index, index), ^bb2(%idx2 : index)
  ^bb1(%23: index, %24: index):  // 2 preds: ^bb0, ^bb2
    %25 = math.cttz %arg0 : i16
    %cst = arith.constant 1.000000e+00 : bf16
    %cst_3 = arith.constant 1.010000e+02 : bf16
    %26 = math.clampf %arg3 to [%cst, %cst_3] fastmath<nnan> : bf16
    %true = arith.constant true
    cf.br ^bb3(%26, %25, %24, %true, %arg1, %19, %25 : bf16, i16, index, i1, bf16, index, i16)
  ^bb2(%27: index):  // pred: ^bb0
    %28:4 = affine.for %arg5 = 1 to 5 step 3 iter_args(%arg6 = %11#0, %arg7 = %arg1, %arg8 = %4, %arg9 = %27) -> (index, bf16, i1, index) {
      %40:3 = affine.for %arg10 = 0 to 4 step 2 iter_args(%arg11 = %6, %arg12 = %arg1, %arg13 = %4) -> (index, bf16, i1) {
        %cst_6 = arith.constant -1.000000e+00 : bf16
        %cst_7 = arith.constant 9.900000e+01 : bf16
        %41 = math.clampf %5 to [%cst_6, %cst_7] : bf16
        %42 = arith.cmpf uge, %41, %arg7 : bf16
        %43 = arith.remf %18, %41 : bf16
        affine.yield %arg11, %43, %42 : index, bf16, i1
      }
      affine.yield %40#0, %40#1, %40#2, %arg6 : index, bf16, i1, index
    }
    %idx0_4 = index.constant 0
    %29 = index.cmp ne(%27, %idx0_4)
    %30 = index.cmp sle(%7, %28#3)
    %31 = arith.andi %29, %30 : i1
    %c1_i16 = arith.constant 1 : i16
    %idx1_5 = index.constant 1
    %32 = index.sub %27, %idx1_5
    cf.cond_br %31, ^bb1(%32, %28#0 : index, index), ^bb3(%arg3, %arg0, %28#0, %28#2, %28#1, %28#0, %c1_i16 : bf16, i16, index, i1, bf16, index, i16)
  ^bb3(%33: bf16, %34: i16, %35: index, %36: i1, %37: bf16, %38: index, %39: i16):  // 2 preds: ^bb1, ^bb2
    return %39, %38, %37, %36, %35, %34 : i16, index, bf16, i1, index, i16
  }
  func.func @f0(%arg0: i16, %arg1: bf16, %arg2: index, %arg3: i16, %arg4: index) -> (i16, bf16) attributes {no_inline} {
    %low, %high = arith.mulsi_extended %arg4, %arg2 : index
    %idx31 = index.constant 31
    %0 = index.and %high, %idx31
    %idx12 = index.constant 12
    %1 = index.sub %0, %idx12
    %2 = affine.apply #map8(%1)
    %3 = affine.apply #map5(%1, %2)
    %4 = affine.apply #map12(%3, %1)[%1]
    %5 = affine.apply #map5(%3, %4)
    %idx63 = index.constant 63
    %6 = arith.shrui %5, %idx63 : index
    %7 = affine.min #map13(%5)
    %8 = math.ceil %arg1 fastmath<nsz> : bf16
    %9 = scf.execute_region -> i16 {
      %idx1 = index.constant 1
      %10 = index.minu %7, %idx1
      cf.br ^bb1(%10 : index)
    ^bb1(%11: index):  // 2 preds: ^bb0, ^bb2
      %12 = math.ctpop %arg0 : i16
      %13 = affine.min #map14(%3, %1)
      %14 = affine.apply #map15(%13)
      %15 = affine.apply #map5(%13, %14)
      %idx4 = index.constant 4
      %16 = affine.apply #map16(%15)[%6, %idx4]
      %17 = affine.apply #map5(%15, %16)
      %18 = affine.apply #map17(%17)
      %19 = affine.apply #map5(%17, %18)
      %20 = affine.apply #map18(%19)
      %21 = affine.apply #map5(%19, %20)
      %idx0 = index.constant 0
      %22 = index.cmp sgt(%11, %idx0)
      %23 = index.cmp sgt(%21, %17)
      %24 = arith.andi %22, %23 : i1
      %idx-1 = index.constant -1
      %25 = index.add %11, %idx-1
      cf.cond_br %24, ^bb2(%25 : index), ^bb3(%12 : i16)
    ^bb2(%26: index):  // pred: ^bb1
      %27 = math.ctpop %arg3 : i16
      %28 = affine.min #map14(%3, %1)
      %29 = affine.apply #map15(%28)
      %30 = affine.apply #map5(%28, %29)
      %idx4_0 = index.constant 4
      %31 = affine.apply #map16(%30)[%6, %idx4_0]
      %32 = affine.apply #map5(%30, %31)
      %33 = affine.apply #map17(%32)
      %34 = affine.apply #map5(%32, %33)
      %35 = affine.apply #map18(%34)
      %36 = affine.apply #map5(%34, %35)
      %idx0_1 = index.constant 0
      %37 = index.cmp sgt(%26, %idx0_1)
      %38 = index.cmp sgt(%36, %32)
      %39 = arith.andi %37, %38 : i1
      %idx-1_2 = index.constant -1
      %40 = index.add %26, %idx-1_2
      cf.cond_br %39, ^bb1(%40 : index), ^bb3(%27 : i16)
    ^bb3(%41: i16):  // 2 preds: ^bb1, ^bb2
      scf.yield %41 : i16
    }
    return %9, %8 : i16, bf16
  }
  func.func @f2(%arg0: i16, %arg1: bf16, %arg2: index) -> (index, index, index, bf16) {
    %idx15 = index.constant 15
    %0 = index.minu %arg2, %idx15
    %idx4 = index.constant 4
    %idx1 = index.constant 1
    %1:3 = affine.delinearize_index %0 into (%idx4, 4, %idx1) : index, index, index
    %2 = affine.linearize_index disjoint [%1#0, %1#1, %1#2] by (4, 1) : index
    %3 = math.absf %arg1 : bf16
    %4 = math.ceil %3 fastmath<nnan> : bf16
    %idx31 = index.constant 31
    %5 = index.and %arg2, %idx31
    %idx12 = index.constant 12
    %6 = index.sub %5, %idx12
    %7 = affine.apply #map19(%0, %2, %6)
    %8 = affine.apply #map5(%0, %7)
    %9 = affine.apply #map20(%8)
    %10 = affine.apply #map7(%8, %9)
    %idx2 = index.constant 2
    %idx-7 = index.constant -7
    %11 = index.and %idx2, %idx-7
    %idx-9223372036854775801 = index.constant -9223372036854775801
    %12 = index.and %11, %idx-9223372036854775801
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %idx-9223372036854775808_0 = index.constant -9223372036854775808
    %13 = index.and %idx-9223372036854775808, %idx-9223372036854775808_0
    %idx9223372036854775807 = index.constant 9223372036854775807
    %idx34359738368 = index.constant 34359738368
    %14 = index.and %idx9223372036854775807, %idx34359738368
    %idx268435457 = index.constant 268435457
    %15 = index.and %14, %idx268435457
    %idx0 = index.constant 0
    %idx-9223372036854775808_1 = index.constant -9223372036854775808
    %16 = index.and %idx0, %idx-9223372036854775808_1
    %idx17592186044415 = index.constant 17592186044415
    %idx-9223372036854775808_2 = index.constant -9223372036854775808
    %17 = index.and %idx17592186044415, %idx-9223372036854775808_2
    %idx-9223372036854775808_3 = index.constant -9223372036854775808
    %idx0_4 = index.constant 0
    %18 = index.and %idx-9223372036854775808_3, %idx0_4
    %19 = index.xor %18, %15
    %20 = index.add %19, %13
    %21 = index.xor %20, %12
    %22 = index.add %21, %10
    return %22, %17, %16, %4 : index, index, index, bf16
  }
}
