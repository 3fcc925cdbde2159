#map = affine_map<(d0) -> (d0 mod 16 + 5)>
#map1 = affine_map<(d0) -> (3, d0 * 2)>
#map2 = affine_map<()[s0] -> (s0 + 4)>
module {
  util.func public @f0(%arg0: f32, %arg1: index, %arg2: index, %arg3: i1, %arg4: tensor<5xindex>, %arg5: tensor<3x1x2xindex>) -> (tensor<3x1x2xindex>, index, tensor<2x1x?xindex>, f32, i32, tensor<5xindex>) {
    %cst = arith.constant 0x7FC000DC : f32
    %0 = arith.divf %arg0, %cst : f32
    %1 = arith.remf %0, %arg0 : f32
    %2 = index.and %arg2, %arg1
    %from_elements = tensor.from_elements %2, %2, %arg1, %2, %2 : tensor<5xindex>
    %3 = scf.forall (%arg6) in (5) shared_outs(%arg7 = %arg4) -> (tensor<5xindex>) {
      %extracted_slice = tensor.extract_slice %from_elements[%arg6] [1] [1] : tensor<5xindex> to tensor<1xindex>
      %c64 = arith.constant 64 : index
      %from_elements_1 = tensor.from_elements %c64 : tensor<1xindex>
      %16 = arith.addi %extracted_slice, %from_elements_1 : tensor<1xindex>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %16 into %arg7[%arg6] [1] [1] : tensor<1xindex> into tensor<5xindex>
      }
    }
    %4 = arith.bitcast %1 : f32 to i32
    %5 = affine.apply #map(%arg2)
    %6 = arith.minnumf %0, %1 : f32
    %cst_0 = arith.constant dense<[0, 1, 2, 3, 4]> : tensor<5xindex>
    %c1 = arith.constant 1 : index
    %7 = scf.forall (%arg6) in (5) shared_outs(%arg7 = %3) -> (tensor<5xindex>) {
      %extracted_slice = tensor.extract_slice %cst_0[%arg6] [1] [1] : tensor<5xindex> to tensor<1xindex>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %extracted_slice into %arg7[%arg6] [1] [1] : tensor<1xindex> into tensor<5xindex>
      }
    }
    %8 = arith.remf %arg0, %0 : f32
    %c1_i32 = arith.constant 1 : i32
    %9 = arith.shrsi %4, %c1_i32 : i32
    %c-1 = arith.constant -1 : index
    %c63 = arith.constant 63 : index
    %10 = arith.minui %5, %c63 : index
    %11 = index.shl %c-1, %10
    %12:5 = affine.for %arg6 = 0 to min #map1(%5) iter_args(%arg7 = %6, %arg8 = %arg5, %arg9 = %arg1, %arg10 = %5, %arg11 = %arg0) -> (f32, tensor<3x1x2xindex>, index, index, f32) {
      %16:5 = affine.for %arg12 = %5 to #map2()[%5] iter_args(%arg13 = %arg7, %arg14 = %arg6, %arg15 = %11, %arg16 = %arg5, %arg17 = %8) -> (f32, index, index, tensor<3x1x2xindex>, f32) {
        %from_elements_1 = tensor.from_elements %5, %arg15, %arg14, %arg1, %arg12, %11 : tensor<3x1x2xindex>
        %17 = scf.forall (%arg18) in (3) shared_outs(%arg19 = %from_elements_1) -> (tensor<3x1x2xindex>) {
          %extracted_slice = tensor.extract_slice %arg5[%arg18, 0, 0] [1, 1, 2] [1, 1, 1] : tensor<3x1x2xindex> to tensor<1x1x2xindex>
          %cst_2 = arith.constant dense<[[[-3, -4]]]> : tensor<1x1x2xindex>
          %18 = arith.muli %extracted_slice, %cst_2 : tensor<1x1x2xindex>
          scf.forall.in_parallel {
            tensor.parallel_insert_slice %18 into %arg19[%arg18, 0, 0] [1, 1, 2] [1, 1, 1] : tensor<1x1x2xindex> into tensor<3x1x2xindex>
          }
        }
        affine.yield %arg13, %arg12, %arg12, %17, %0 : f32, index, index, tensor<3x1x2xindex>, f32
      }
      affine.yield %16#4, %16#3, %16#2, %16#1, %16#0 : f32, tensor<3x1x2xindex>, index, index, f32
    }
    %13 = affine.parallel (%arg6, %arg7) = (0, 0) to (2, 4) step (3, 1) reduce ("minimumf") -> (f32) {
      %16 = arith.index_cast %arg6 : index to i32
      %17 = arith.sitofp %16 : i32 to f32
      %18 = index.and %12#3, %arg7
      %19 = arith.index_cast %18 : index to i32
      %20 = arith.sitofp %19 : i32 to f32
      %21 = arith.addf %20, %17 : f32
      %22 = arith.addf %21, %12#4 : f32
      affine.yield %22 : f32
    }
    %14 = arith.addf %12#0, %13 : f32
    %c3 = arith.constant 3 : index
    %15:3 = scf.index_switch %c3 -> tensor<2x1x?xindex>, index, tensor<3x1x2xindex> 
    case 7051259257155508955 {
      %cst_1 = arith.constant dense<[[[10]], [[9]]]> : tensor<2x1x1xindex>
      %c0 = arith.constant 0 : index
      %c0_2 = arith.constant 0 : index
      %c0_3 = arith.constant 0 : index
      %inserted = tensor.insert %12#2 into %cst_1[%c0, %c0_2, %c0_3] : tensor<2x1x1xindex>
      %cast = tensor.cast %inserted : tensor<2x1x1xindex> to tensor<2x1x?xindex>
      scf.yield %cast, %arg2, %arg5 : tensor<2x1x?xindex>, index, tensor<3x1x2xindex>
    }
    default {
      %c0 = arith.constant 0 : index
      %c2 = arith.constant 2 : index
      %cst_1 = arith.constant dense<[[[10, 5]], [[8, -2]]]> : tensor<2x1x2xindex>
      %cast = tensor.cast %cst_1 : tensor<2x1x2xindex> to tensor<2x1x?xindex>
      %inserted_slice = tensor.insert_slice %cast into %12#1[0, 0, %c0] [2, 1, %c2] [1, 2, 1] : tensor<2x1x?xindex> into tensor<3x1x2xindex>
      %c1_2 = arith.constant 1 : index
      %c0_3 = arith.constant 0 : index
      %c1_4 = arith.constant 1 : index
      %16 = arith.minui %12#3, %c1_4 : index
      %extracted = tensor.extract %inserted_slice[%c1_2, %c0_3, %16] : tensor<3x1x2xindex>
      %extracted_slice = tensor.extract_slice %inserted_slice[0, 0, %c0] [2, 1, %c2] [1, 2, 1] : tensor<3x1x2xindex> to tensor<2x1x?xindex>
      scf.yield %extracted_slice, %extracted, %inserted_slice : tensor<2x1x?xindex>, index, tensor<3x1x2xindex>
    }
    util.return %15#2, %15#1, %15#0, %14, %9, %7 : tensor<3x1x2xindex>, index, tensor<2x1x?xindex>, f32, i32, tensor<5xindex>
  }
}
