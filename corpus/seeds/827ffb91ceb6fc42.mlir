#map = affine_map<(d0, d1) -> (d0 - d1 mod 12)>
#map1 = affine_map<(d0, d1) -> (d0 + d1)>
#map2 = affine_map<(d0) -> (d0 * 3 - ((d0 * 3) ceildiv 8) * 8)>
#map3 = affine_map<()[s0] -> (s0 floordiv 6)>
#map4 = affine_map<()[s0] -> (21, s0 ceildiv 3)>
#map5 = affine_map<()[s0] -> (1)>
#map6 = affine_map<(d0) -> (d0 * 2 + 4)>
#map7 = affine_map<(d0, d1)[s0] -> (d0 + d1, s0 floordiv 2)>
#map8 = affine_map<(d0, d1)[s0] -> (((d0 mod 8) floordiv 4 + s0 mod 8 + d1 mod 8) mod 4)>
module {
  util.global private mutable @g0 = #util.uninitialized : index
  util.global private mutable @g1 = 9223372036854775806 : index
  util.global private mutable @g2 : bf16
  util.func public @f3(%arg0: index, %arg1: bf16, %arg2: bf16, %arg3: index, %arg4: i1, %arg5: vector<4x4x1xindex>, %arg6: vector<4x4x1xbf16>, %arg7: vector<4x4x1xbf16>) -> (bf16, bf16, index, index) {
    %g0 = util.global.load @g0 : index
    %g2 = util.global.load @g2 : bf16
    %0:5 = affine.for %arg8 = 0 to 4 step 2 iter_args(%arg9 = %g2, %arg10 = %arg1, %arg11 = %arg3, %arg12 = %arg3, %arg13 = %arg3) -> (bf16, bf16, index, index, index) {
      %c2 = arith.constant 2 : index
      %6 = arith.shli %arg8, %c2 : index
      %7 = math.roundeven %arg9 fastmath<nsz> : bf16
      %8:4 = scf.if %arg4 -> (index, index, index, bf16) {
        %9:2 = scf.if %arg4 -> (index, vector<4x4x1xbf16>) {
          %cst_0 = arith.constant dense<[[[0.000000e+00], [-1.000000e+00], [-2.000000e+00], [-3.000000e+00]], [[-4.000000e+00], [1.175490e-38], [1.179630e-33], [-7.000000e+00]], [[-1.000000e+00], [1.000980e-01], [-1.000000e+01], [-1.100000e+01]], [[-1.200000e+01], [-1.300000e+01], [-1.400000e+01], [-1.500000e+01]]]> : vector<4x4x1xbf16>
          %10 = math.copysign %arg7, %cst_0 : vector<4x4x1xbf16>
          %11 = affine.apply #map(%arg8, %6)
          %12 = affine.apply #map1(%11, %arg8)
          %c31 = arith.constant 31 : index
          %13 = arith.andi %arg0, %c31 : index
          %c12 = arith.constant 12 : index
          %14 = arith.subi %13, %c12 : index
          %15 = affine.apply #map1(%12, %14)
          scf.yield %15, %10 : index, vector<4x4x1xbf16>
        } else {
          %10 = affine.apply #map2(%arg8)
          scf.yield %10, %arg6 : index, vector<4x4x1xbf16>
        }
        scf.yield %9#0, %arg0, %g0, %arg2 : index, index, index, bf16
      } else {
        %c3_0 = arith.constant 3 : index
        %9 = arith.andi %g0, %c3_0 : index
        %10:4 = scf.index_switch %9 -> bf16, index, index, index 
        case 0 {
          %c16 = arith.constant 16 : index
          %11 = arith.remui %arg3, %c16 : index
          %12:3 = affine.delinearize_index %11 into (4, 4, 1) : index, index, index
          scf.yield %arg1, %12#2, %12#1, %12#0 : bf16, index, index, index
        }
        default {
          %11 = math.roundeven %g2 fastmath<nsz> : bf16
          %12 = arith.maxnumf %7, %11 fastmath<nnan,ninf> : bf16
          %c1 = arith.constant 1 : index
          scf.yield %12, %c1, %arg8, %g0 : bf16, index, index, index
        }
        scf.yield %10#3, %10#2, %10#1, %10#0 : index, index, index, bf16
      }
      affine.yield %arg1, %8#3, %8#2, %8#1, %8#0 : bf16, bf16, index, index, index
    }
    %1 = arith.subf %0#1, %0#0 : bf16
    %cst = arith.constant dense<[[[false], [true], [false], [true]], [[false], [true], [false], [true]], [[false], [true], [false], [true]], [[false], [true], [false], [true]]]> : vector<4x4x1xi1>
    %2 = arith.select %cst, %arg6, %arg7 : vector<4x4x1xi1>, vector<4x4x1xbf16>
    %c3 = arith.constant 3 : index
    %3 = arith.andi %0#4, %c3 : index
    %4 = vector.extract %2[1, %3] : vector<1xbf16> from vector<4x4x1xbf16>
    %5 = vector.extract %4[0] : bf16 from vector<1xbf16>
    util.return %5, %1, %0#3, %0#2 : bf16, bf16, index, index
  }
  func.func @f4(%arg0: index, %arg1: bf16, %arg2: index, %arg3: bf16, %arg4: vector<4x4x1xindex>) -> (index, index, index, bf16, vector<4x4x1xbf16>, vector<4x1xi1>, vector<4x4x1xi1>) {
    %c31 = arith.constant 31 : index
    %0 = arith.andi %arg2, %c31 : index
    %c12 = arith.constant 12 : index
    %1 = arith.subi %0, %c12 : index
    %2 = affine.min #map3()[%1]
    %cst = arith.constant dense<[[[-3.000000e+00], [0.000000e+00], [3.000000e+00], [6.000000e+00]], [[9.000000e+00], [1.200000e+01], [1.500000e+01], [1.800000e+01]], [[2.100000e+01], [2.400000e+01], [2.700000e+01], [3.000000e+01]], [[3.300000e+01], [0xFF80], [3.900000e+01], [4.200000e+01]]]> : vector<4x4x1xbf16>
    %3 = vector.insert %arg3, %cst [1, 3, 0] : bf16 into vector<4x4x1xbf16>
    %4 = math.isnormal %3 : vector<4x4x1xbf16>
    %5 = math.isnormal %3 : vector<4x4x1xbf16>
    %cst_0 = arith.constant dense<false> : vector<4x1xi1>
    %6:5 = affine.for %arg5 = 1 to min #map4()[%1] step 3 iter_args(%arg6 = %2, %arg7 = %5, %arg8 = %cst_0, %arg9 = %arg3, %arg10 = %arg0) -> (index, vector<4x4x1xi1>, vector<4x1xi1>, bf16, index) {
      %24 = arith.addi %arg7, %4 : vector<4x4x1xi1>
      %c63 = arith.constant 63 : index
      %25 = index.shl %2, %c63
      %26 = arith.subf %arg1, %arg3 : bf16
      %27 = vector.extract %arg7[0] : vector<4x1xi1> from vector<4x4x1xi1>
      affine.yield %25, %24, %27, %26, %arg6 : index, vector<4x4x1xi1>, vector<4x1xi1>, bf16, index
    }
    %c2 = arith.constant 2 : index
    %7 = arith.remui %6#4, %c2 : index
    %c1 = arith.constant 1 : index
    %8:2 = affine.delinearize_index %7 into (2, %c1) : index, index
    %9 = affine.linearize_index disjoint [%8#0, %8#1] by (2, 1) : index
    %10 = affine.apply #map5()[%9]
    %11 = affine.apply #map6(%9)
    %12 = math.roundeven %3 fastmath<ninf> : vector<4x4x1xbf16>
    %13 = arith.maxnumf %6#3, %arg3 : bf16
    %14 = arith.mulf %13, %6#3 : bf16
    %c-5 = arith.constant -5 : index
    %15 = affine.min #map7(%c-5, %9)[%7]
    %c23 = arith.constant 23 : index
    %16 = arith.andi %15, %c23 : index
    %c2_1 = arith.constant 2 : index
    %17:4 = affine.delinearize_index %16 into (3, %c2_1, 1) : index, index, index, index
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %18 = arith.cmpi sgt, %arg0, %c0 : index
    %19 = scf.if %18 -> (index) {
      %24 = index.ceildivs %c3, %arg0
      scf.yield %24 : index
    } else {
      scf.yield %17#3 : index
    }
    %20 = arith.xori %19, %17#0 : index
    %21 = arith.addi %20, %11 : index
    %22 = arith.addi %21, %10 : index
    %23 = arith.xori %22, %6#0 : index
    return %23, %17#2, %17#1, %14, %12, %6#2, %6#1 : index, index, index, bf16, vector<4x4x1xbf16>, vector<4x1xi1>, vector<4x4x1xi1>
  }
  func.func @f5(%arg0: index, %arg1: bf16, %arg2: index, %arg3: index, %arg4: i1, %arg5: vector<4x4x1xbf16>) -> (index, vector<6x4x1xbf16>, vector<4x4x1xbf16>, vector<8x2xbf16>, vector<4x4x1xbf16>, vector<6x4x1xbf16>, index, index) {
    %c31 = arith.constant 31 : index
    %0 = arith.andi %arg0, %c31 : index
    %c12 = arith.constant 12 : index
    %1 = arith.subi %0, %c12 : index
    %2 = affine.apply #map8(%arg3, %1)[%1]
    %cst = arith.constant dense<[[[1.000000e+01], [3.000000e+00], [1.200000e+01], [1.300000e+01]], [[0xFF80], [1.500000e+01], [1.600000e+01], [1.700000e+01]], [[1.800000e+01], [1.900000e+01], [2.000000e+01], [2.100000e+01]], [[2.200000e+01], [2.300000e+01], [2.400000e+01], [2.500000e+01]]]> : vector<4x4x1xbf16>
    %3 = math.copysign %arg5, %cst : vector<4x4x1xbf16>
    %c5 = arith.constant 5 : index
    %4 = arith.andi %2, %c5 : index
    %5 = arith.addi %2, %4 : index
    %c1 = arith.constant 1 : index
    %6:2 = scf.for %arg6 = %2 to %5 step %c1 iter_args(%arg7 = %3, %arg8 = %arg1) -> (vector<4x4x1xbf16>, bf16) {
      scf.yield %arg7, %arg1 : vector<4x4x1xbf16>, bf16
    }
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %7 = arith.remui %arg2, %c3 : index
    %c0_1 = arith.constant 0 : index
    %8 = affine.linearize_index [%c0, %c0_0, %7, %c0_1] by (2, 3, 4) : index
    %c2 = arith.constant 2 : index
    %c3_2 = arith.constant 3 : index
    %9:4 = affine.delinearize_index %8 into (1, %c2, %c3_2, 4) : index, index, index, index
    %10:6 = scf.execute_region -> (vector<6x4x1xbf16>, vector<4x4x1xbf16>, vector<8x2xbf16>, vector<4x4x1xbf16>, vector<6x4x1xbf16>, index) {
      %c7 = arith.constant 7 : index
      %cst_3 = arith.constant dense<[[-3.000000e+00, -2.000000e+00], [-1.000000e+00, -2.000000e+00], [1.000000e+00, 3.276800e+04], [3.000000e+00, 4.000000e+00], [5.000000e+00, 1.500000e+00], [7.000000e+00, 8.000000e+00], [9.000000e+00, 1.671170e+07], [1.100000e+01, 1.200000e+01]]> : vector<8x2xbf16>
      %cst_4 = arith.constant dense<[[[-3.000000e+00], [-1.000000e+00], [-1.000000e+00], [0.000000e+00]], [[1.000000e+00], [2.000000e+00], [3.000000e+00], [4.000000e+00]], [[5.000000e+00], [6.000000e+00], [7.000000e+00], [8.000000e+00]], [[9.000000e+00], [1.000000e+01], [1.100000e+01], [1.200000e+01]], [[1.175490e-38], [1.400000e+01], [1.500000e+01], [1.600000e+01]], [[0xFFC0], [1.800000e+01], [1.900000e+01], [2.000000e+01]]]> : vector<6x4x1xbf16>
      %12:7 = scf.while (%arg6 = %c7, %arg7 = %9#3, %arg8 = %cst_3, %arg9 = %cst, %arg10 = %cst_4) : (index, index, vector<8x2xbf16>, vector<4x4x1xbf16>, vector<6x4x1xbf16>) -> (index, index, vector<6x4x1xbf16>, vector<4x4x1xbf16>, vector<8x2xbf16>, vector<4x4x1xbf16>, vector<6x4x1xbf16>) {
        %cst_5 = arith.constant dense<[[[1.000000e+00], [2.000000e+00], [3.000000e+00], [4.000000e+00]], [[1.500000e+00], [6.000000e+00], [2.000000e+00], [8.000000e+00]], [[-1.000000e+00], [1.000000e+01], [1.100000e+01], [1.200000e+01]], [[1.300000e+01], [1.400000e+01], [-1.000000e+00], [1.600000e+01]]]> : vector<4x4x1xbf16>
        %13 = vector.insert %6#1, %cst_5 [0, 2, 0] : bf16 into vector<4x4x1xbf16>
        %14 = vector.shuffle %6#0, %13 [4, 7, 7, 0, 0, 0] : vector<4x4x1xbf16>, vector<4x4x1xbf16>
        %c0_6 = arith.constant 0 : index
        %15 = arith.cmpi ne, %arg6, %c0_6 : index
        scf.condition(%15) %arg6, %arg7, %14, %3, %arg8, %arg9, %arg10 : index, index, vector<6x4x1xbf16>, vector<4x4x1xbf16>, vector<8x2xbf16>, vector<4x4x1xbf16>, vector<6x4x1xbf16>
      } do {
      ^bb0(%arg6: index, %arg7: index, %arg8: vector<6x4x1xbf16>, %arg9: vector<4x4x1xbf16>, %arg10: vector<8x2xbf16>, %arg11: vector<4x4x1xbf16>, %arg12: vector<6x4x1xbf16>):
        %cst_5 = arith.constant dense<0.000000e+00> : vector<4x4x1xbf16>
        %13 = vector.shape_cast %cst_5 : vector<4x4x1xbf16> to vector<8x2xbf16>
        %c-1 = arith.constant -1 : index
        %14 = arith.addi %arg6, %c-1 : index
        scf.yield %14, %arg7, %13, %arg9, %arg8 : index, index, vector<8x2xbf16>, vector<4x4x1xbf16>, vector<6x4x1xbf16>
      }
      scf.yield %12#6, %12#5, %12#4, %12#3, %12#2, %12#1 : vector<6x4x1xbf16>, vector<4x4x1xbf16>, vector<8x2xbf16>, vector<4x4x1xbf16>, vector<6x4x1xbf16>, index
    }
    %11 = arith.xori %10#5, %9#0 : index
    return %11, %10#4, %10#3, %10#2, %10#1, %10#0, %9#2, %9#1 : index, vector<6x4x1xbf16>, vector<4x4x1xbf16>, vector<8x2xbf16>, vector<4x4x1xbf16>, vector<6x4x1xbf16>, index, index
  }
}
