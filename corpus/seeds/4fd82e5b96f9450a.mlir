#map = affine_map<()[s0] -> (2, s0 mod 2)>
#map1 = affine_map<(d0) -> (0, d0)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d1, d0, d2)>
#set = affine_set<(d0) : (-d0 + 11 >= 0)>
#set1 = affine_set<(d0) : (d0 ceildiv 2 - 2 >= 0)>
module {
  memref.global "private" @m0 : memref<3x3xi8> = dense<[[-3, -4, 126], [-6, -45, -8], [0, -10, -11]]>
  memref.global "private" @m1 : memref<3x3xindex> = dense<[[-3, 0, 3], [6, 9, 12], [15, 18, 21]]>
  memref.global "private" @m2 : memref<2x6xi8> = dense<10>
  memref.global "private" constant @m3 : memref<i8> = dense<-127>
  memref.global "private" @m4 : memref<index> = dense<-9223372036854775808>
  func.func @f5(%arg0: i8, %arg1: f32, %arg2: index, %arg3: f32) -> (vector<1xi8>, vector<3x3xindex>, i1, vector<3x3xf32>, memref<1x1xf32>, f32) {
    %alloc = memref.alloc() : memref<f32>
    memref.store %arg1, %alloc[] : memref<f32>
    %base_buffer, %offset = memref.extract_strided_metadata %alloc : memref<f32> -> memref<f32>, index
    %0 = math.isfinite %arg3 : f32
    %c31 = arith.constant 31 : index
    %1 = arith.andi %arg2, %c31 : index
    %c12 = arith.constant 12 : index
    %2 = arith.subi %1, %c12 : index
    %3:2 = affine.if #set(%2) -> (index, i1) {
      %6:2 = affine.for %arg4 = -2 to min #map()[%2] iter_args(%arg5 = %0, %arg6 = %offset) -> (i1, index) {
        %7 = affine.for %arg7 = max #map1(%arg4) to 5 iter_args(%arg8 = %arg6) -> (index) {
          %8 = affine.load %alloc[] : memref<f32>
          affine.store %8, %alloc[] : memref<f32>
          affine.yield %arg8 : index
        }
        affine.yield %arg5, %7 : i1, index
      }
      affine.yield %6#1, %6#0 : index, i1
    } else {
      affine.yield %2, %0 : index, i1
    }
    %c3 = arith.constant 3 : index
    %4 = arith.andi %3#0, %c3 : index
    %5:6 = scf.index_switch %4 -> f32, memref<1x1xf32>, vector<3x3xf32>, i1, vector<3x3xindex>, vector<1xi8> 
    case 10 {
      %cst = arith.constant dense<-127> : vector<1xi8>
      %6 = vector.insert %arg0, %cst [0] : i8 into vector<1xi8>
      %cst_0 = arith.constant dense<true> : vector<1xi1>
      %c-32_i8 = arith.constant -32 : i8
      %7 = vector.broadcast %c-32_i8 : i8 to vector<1xi8>
      %8 = arith.select %cst_0, %6, %7 : vector<1xi1>, vector<1xi8>
      %c1 = arith.constant 1 : index
      %alloc_1 = memref.alloc(%c1) {alignment = 64 : i64} : memref<1x?xf32>
      %c0 = arith.constant 0 : index
      %c0_2 = arith.constant 0 : index
      memref.store %arg3, %alloc_1[%c0, %c0_2] : memref<1x?xf32>
      %cast = memref.cast %alloc_1 : memref<1x?xf32> to memref<1x1xf32>
      %cst_3 = arith.constant dense<[[-3.000000e+00, -2.000000e+00, 1.000000e+00], [0.000000e+00, 1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00, 9.00719925E+15]]> : vector<3x3xf32>
      %9 = vector.broadcast %2 : index to vector<3x3xindex>
      scf.yield %arg3, %cast, %cst_3, %3#1, %9, %8 : f32, memref<1x1xf32>, vector<3x3xf32>, i1, vector<3x3xindex>, vector<1xi8>
    }
    default {
      %6 = vector.broadcast %arg2 : index to vector<3x3xindex>
      %7 = vector.transpose %6, [0, 1] : vector<3x3xindex> to vector<3x3xindex>
      %8 = arith.muli %3#1, %0 : i1
      %cst = arith.constant dense<[[1.000000e+01, 1.100000e+01, -1.000000e+00], [1.300000e+01, 1.400000e+01, 2.34646722E-26], [1.600000e+01, 1.700000e+01, 1.800000e+01]]> : vector<3x3xf32>
      %9 = vector.broadcast %arg1 : f32 to vector<3x3xf32>
      %10 = arith.divf %cst, %9 : vector<3x3xf32>
      %expand_shape = memref.expand_shape %alloc [] output_shape [1, 1] : memref<f32> into memref<1x1xf32>
      %c0 = arith.constant 0 : index
      %c0_0 = arith.constant 0 : index
      %11 = memref.load %expand_shape[%c0, %c0_0] : memref<1x1xf32>
      %cst_1 = arith.constant dense<-1> : vector<1xi8>
      scf.yield %11, %expand_shape, %10, %8, %7, %cst_1 : f32, memref<1x1xf32>, vector<3x3xf32>, i1, vector<3x3xindex>, vector<1xi8>
    }
    return %5#5, %5#4, %5#3, %5#2, %5#1, %5#0 : vector<1xi8>, vector<3x3xindex>, i1, vector<3x3xf32>, memref<1x1xf32>, f32
  }
  memref.global "private" constant @m7 : memref<3xf32> = dense<[1.000000e+01, 1.300000e+01, 1.600000e+01]>
  util.func public @f6(%arg0: i8, %arg1: f32, %arg2: index, %arg3: i8, %arg4: i1, %arg5: memref<f32>) -> (memref<f32, strided<[], offset: ?>>, memref<f32>, vector<3x3xindex>, index, i1) {
    %0 = arith.cmpi slt, %arg3, %arg0 : i8
    %cst = arith.constant dense<[[10, 11, 12], [13, 14, 15], [16, 17, 18]]> : vector<3x3xindex>
    %c31 = arith.constant 31 : index
    %1 = arith.andi %arg2, %c31 : index
    %c12 = arith.constant 12 : index
    %2 = arith.subi %1, %c12 : index
    %3:4 = affine.if #set1(%2) -> (index, vector<3x3xindex>, memref<f32>, memref<f32, strided<[], offset: ?>>) {
      %4:3 = affine.for %arg6 = 0 to 4 step 2 iter_args(%arg7 = %arg5, %arg8 = %cst, %arg9 = %arg2) -> (memref<f32>, vector<3x3xindex>, index) {
        %6:3 = affine.for %arg10 = 0 to 6 step 2 iter_args(%arg11 = %arg6, %arg12 = %cst, %arg13 = %arg5) -> (index, vector<3x3xindex>, memref<f32>) {
          %7 = affine.load %arg5[] : memref<f32>
          %8 = vector.from_elements %7, %7, %arg1, %arg1, %7, %7 : vector<2x3x1xf32>
          %9 = vector.from_elements %7, %arg1, %arg1, %arg1 : vector<2x2x1xf32>
          %cst_0 = arith.constant dense<0.000000e+00> : vector<3x2x2xf32>
          %10 = vector.insert %arg1, %cst_0 [0, 0, 0] : f32 into vector<3x2x2xf32>
          %11 = vector.contract {indexing_maps = [#map2, #map3, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"], kind = #vector.kind<minimumf>} %8, %9, %10 : vector<2x3x1xf32>, vector<2x2x1xf32> into vector<3x2x2xf32>
          %alloc_1 = memref.alloc() : memref<f32>
          memref.store %arg1, %alloc_1[] : memref<f32>
          affine.store %arg1, %alloc_1[] : memref<f32>
          affine.yield %arg11, %arg12, %alloc_1 : index, vector<3x3xindex>, memref<f32>
        }
        affine.yield %6#2, %6#1, %6#0 : memref<f32>, vector<3x3xindex>, index
      }
      %c3 = arith.constant 3 : index
      %alloc = memref.alloc(%c3) : memref<?xf32>
      %5 = memref.get_global @m7 : memref<3xf32>
      memref.copy %5, %alloc : memref<3xf32> to memref<?xf32>
      %c2 = arith.constant 2 : index
      %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [%c2], sizes: [], strides: [] : memref<?xf32> to memref<f32, strided<[], offset: ?>>
      affine.yield %4#2, %4#1, %4#0, %reinterpret_cast : index, vector<3x3xindex>, memref<f32>, memref<f32, strided<[], offset: ?>>
    } else {
      %base_buffer, %offset = memref.extract_strided_metadata %arg5 : memref<f32> -> memref<f32>, index
      %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%offset], sizes: [], strides: [] : memref<f32> to memref<f32, strided<[], offset: ?>>
      affine.yield %arg2, %cst, %arg5, %reinterpret_cast : index, vector<3x3xindex>, memref<f32>, memref<f32, strided<[], offset: ?>>
    }
    util.return %3#3, %3#2, %3#1, %3#0, %0 : memref<f32, strided<[], offset: ?>>, memref<f32>, vector<3x3xindex>, index, i1
  }
}
