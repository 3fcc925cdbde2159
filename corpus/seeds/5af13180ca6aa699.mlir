#map = affine_map<()[s0] -> (6, s0 * 6)>
#map1 = affine_map<(d0)[s0] -> ((d0 floordiv 2) floordiv 6, s0)>
#map2 = affine_map<(d0) -> (d0 + 2, d0, -2)>
module {
  func.func private @e9(i32, f32, f32)
  func.func private @e7(tensor<1xf32>, i64) -> f32
  func.func private @f10(%arg0: i1, %arg1: f32, %arg2: tensor<1xf32>) -> i32 {
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %c-1_i32 = arith.constant -1 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.cmpi ne, %c-1_i32, %c0_i32 : i32
    %1 = scf.if %0 -> (i32) {
      %2 = arith.divsi %c-2147483648_i32, %c-1_i32 : i32
      scf.yield %2 : i32
    } else {
      %c1_i32 = arith.constant 1 : i32
      scf.yield %c1_i32 : i32
    }
    return %1 : i32
  }
  func.func @f0(%arg0: i32, %arg1: i64, %arg2: f32, %arg3: index, %arg4: i32, %arg5: i32, %arg6: i1, %arg7: tensor<i32>) -> (f32, tensor<1xf32>, f32, tensor<1xi64>, index, bf16, tensor<1xi1>) {
    %0 = arith.maxsi %arg1, %arg1 : i64
    %1 = arith.cmpi sge, %0, %arg1 : i64
    cf.assert %1, "a1"
    %cst = arith.constant dense<-3> : tensor<1xi64>
    %extracted_slice = tensor.extract_slice %cst[0] [1] [2] : tensor<1xi64> to tensor<1xi64>
    %2 = arith.addi %extracted_slice, %cst : tensor<1xi64>
    %inserted_slice = tensor.insert_slice %2 into %cst[0] [1] [2] : tensor<1xi64> into tensor<1xi64>
    %c1_i32 = arith.constant 1 : i32
    %3 = arith.ori %arg5, %c1_i32 : i32
    %c0_i32 = arith.constant 0 : i32
    %4 = arith.cmpi ne, %3, %c0_i32 : i32
    cf.assert %4, "a2"
    %cst_0 = arith.constant 3.40282347E+38 : f32
    %from_elements = tensor.from_elements %cst_0 : tensor<1xf32>
    %from_elements_1 = tensor.from_elements %arg2 : tensor<1xf32>
    %5 = math.fma %from_elements, %from_elements_1, %from_elements_1 : tensor<1xf32>
    cf.assert %arg6, "a3"
    %6 = math.acos %5 : tensor<1xf32>
    %7 = affine.for %arg8 = 0 to 10 step 3 iter_args(%arg9 = %6) -> (tensor<1xf32>) {
      %c0_18 = arith.constant 0 : index
      %cst_19 = arith.constant -3.40282347E+38 : f32
      %inserted_20 = tensor.insert %cst_19 into %arg9[%c0_18] : tensor<1xf32>
      affine.yield %inserted_20 : tensor<1xf32>
    }
    %c8_i32 = arith.constant 8 : i32
    %c7_i32 = arith.constant 7 : i32
    %8 = arith.andi %arg4, %c7_i32 : i32
    %9 = math.ipowi %c8_i32, %8 : i32
    %10 = arith.andi %arg3, %arg3 : index
    %11 = arith.cmpi ule, %10, %arg3 : index
    cf.assert %11, "a4"
    %12 = arith.andi %arg5, %9 : i32
    %13 = arith.cmpi ule, %12, %9 : i32
    cf.assert %13, "a5"
    %c1_i64 = arith.constant 1 : i64
    %14 = math.absi %c1_i64 : i64
    %splat = tensor.splat %arg2 : tensor<1xf32>
    %15 = math.fma %7, %splat, %5 : tensor<1xf32>
    %16 = arith.cmpi uge, %arg5, %9 : i32
    cf.assert %16, "a6"
    %17 = math.acos %15 : tensor<1xf32>
    %cst_2 = arith.constant -1.000000e+00 : f32
    %18 = arith.remf %arg2, %cst_2 : f32
    %19 = math.acos %17 : tensor<1xf32>
    %20 = call @e7(%19, %arg1) : (tensor<1xf32>, i64) -> f32
    %c1_i32_3 = arith.constant 1 : i32
    %21 = arith.ori %arg0, %c1_i32_3 : i32
    %c0_i32_4 = arith.constant 0 : i32
    %22 = arith.cmpi eq, %21, %c0_i32_4 : i32
    cf.cond_br %22, ^bb1, ^bb2
  ^bb1:  // 2 preds: ^bb0, ^bb1
    cf.br ^bb1
  ^bb2:  // pred: ^bb0
    %23 = arith.maxsi %9, %arg5 : i32
    %24 = arith.cmpi sge, %23, %arg5 : i32
    cf.assert %24, "a8"
    %25 = math.isnan %15 : tensor<1xf32>
    %26 = math.acos %15 : tensor<1xf32>
    %27 = arith.truncf %20 : f32 to bf16
    %cst_5 = arith.constant -3.40282347E+38 : f32
    %28 = math.cosh %cst_5 : f32
    %c0 = arith.constant 0 : index
    %cst_6 = arith.constant 1.000000e+00 : f32
    %inserted = tensor.insert %cst_6 into %26[%c0] : tensor<1xf32>
    %c0_7 = arith.constant 0 : index
    %extracted = tensor.extract %inserted[%c0_7] : tensor<1xf32>
    %extracted_8 = tensor.extract %inserted[%c0] : tensor<1xf32>
    %c2147483647_i32 = arith.constant 2147483647 : i32
    call @e9(%c2147483647_i32, %extracted_8, %extracted) : (i32, f32, f32) -> ()
    %cst_9 = arith.constant -2.500000e+00 : bf16
    %29 = math.acos %cst_9 fastmath<nsz> : bf16
    %c9 = arith.constant 9 : index
    %30 = arith.minui %arg3, %c9 : index
    %splat_10 = tensor.splat %arg3 : tensor<2xindex>
    %cast = tensor.cast %splat_10 : tensor<2xindex> to tensor<?xindex>
    cf.br ^bb3(%30, %cast : index, tensor<?xindex>)
  ^bb3(%31: index, %32: tensor<?xindex>):  // 3 preds: ^bb2, ^bb4, ^bb5
    %from_elements_11 = tensor.from_elements %14 : tensor<1xi64>
    %c0_12 = arith.constant 0 : index
    %33 = arith.cmpi ne, %31, %c0_12 : index
    %c1 = arith.constant 1 : index
    %34 = arith.subi %31, %c1 : index
    cf.cond_br %33, ^bb4(%34 : index), ^bb6
  ^bb4(%35: index):  // pred: ^bb3
    %cst_13 = arith.constant -1.000000e+00 : f32
    %cst_14 = arith.constant -1.000000e+00 : f32
    %36 = math.clampf %28 to [%cst_13, %cst_14] : f32
    cf.cond_br %16, ^bb5(%35 : index), ^bb3(%35, %32 : index, tensor<?xindex>)
  ^bb5(%37: index):  // pred: ^bb4
    %38 = math.isnormal %36 : f32
    %39 = math.acos %29 : bf16
    cf.br ^bb3(%37, %32 : index, tensor<?xindex>)
  ^bb6:  // pred: ^bb3
    %40 = math.tan %from_elements_1 fastmath<nsz> : tensor<1xf32>
    %41 = math.acos %40 : tensor<1xf32>
    %42 = math.acos %inserted : tensor<1xf32>
    %43 = math.acos %extracted_8 : f32
    %44 = math.absi %arg6 : i1
    %45:6 = scf.index_switch %31 -> index, tensor<1xi64>, f32, f32, tensor<1xf32>, i32 
    case 0 {
      %c0_18 = arith.constant 0 : index
      %inserted_19 = tensor.insert %28 into %42[%c0_18] : tensor<1xf32>
      %55 = arith.divf %extracted, %extracted_8 : f32
      %56 = util.unfoldable_constant -3.000000e+00 : f32
      %c3 = arith.constant 3 : index
      %57 = affine.for %arg8 = 0 to min #map()[%c3] step 2 iter_args(%arg9 = %from_elements_11) -> (tensor<1xi64>) {
        %58 = arith.trunci %inserted_slice : tensor<1xi64> to tensor<1xi1>
        %59 = arith.extui %58 : tensor<1xi1> to tensor<1xi64>
        affine.yield %59 : tensor<1xi64>
      }
      %c2147483646_i32 = arith.constant 2147483646 : i32
      scf.yield %arg3, %57, %56, %55, %inserted_19, %c2147483646_i32 : index, tensor<1xi64>, f32, f32, tensor<1xf32>, i32
    }
    case 3871260535707095687 {
      %55 = func.call @f10(%44, %43, %41) : (i1, f32, tensor<1xf32>) -> i32
      %cst_18 = arith.constant 1.000000e+00 : f32
      scf.yield %arg3, %inserted_slice, %cst_18, %extracted, %26, %55 : index, tensor<1xi64>, f32, f32, tensor<1xf32>, i32
    }
    default {
      %55 = affine.max #map1(%31)[%31]
      %56 = affine.max #map2(%55)
      scf.yield %56, %cst, %18, %28, %5, %arg0 : index, tensor<1xi64>, f32, f32, tensor<1xf32>, i32
    }
    %c4_i32 = arith.constant 4 : i32
    %46 = arith.andi %45#5, %c4_i32 : i32
    %47 = arith.cmpi ule, %46, %c4_i32 : i32
    cf.assert %47, "a11"
    %48 = arith.maxsi %9, %arg5 : i32
    %49 = arith.cmpi sge, %48, %arg5 : i32
    cf.assert %49, "a12"
    %50 = math.acos %45#4 : tensor<1xf32>
    %cst_15 = arith.constant 0x7FA00000 : f32
    %51 = math.acos %cst_15 fastmath<nsz> : f32
    %52 = scf.forall (%arg8) in (1) shared_outs(%arg9 = %50) -> (tensor<1xf32>) {
      %extracted_slice_18 = tensor.extract_slice %arg9[%arg8] [1] [1] : tensor<1xf32> to tensor<1xf32>
      %55 = arith.index_cast %arg8 : index to i32
      %56 = arith.sitofp %55 : i32 to f32
      %splat_19 = tensor.splat %56 : tensor<1xf32>
      %57 = arith.mulf %extracted_slice_18, %splat_19 : tensor<1xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %57 into %arg9[%arg8] [1] [1] : tensor<1xf32> into tensor<1xf32>
      }
    }
    %53 = arith.cmpf ueq, %extracted_8, %51 : f32
    cf.assert %53, "a13"
    %cst_16 = arith.constant -8.000000e+00 : f32
    %cst_17 = arith.constant 9.200000e+01 : f32
    %54 = math.clampf %45#3 to [%cst_16, %cst_17] : f32
    return %54, %52, %45#2, %45#1, %45#0, %27, %25 : f32, tensor<1xf32>, f32, tensor<1xi64>, index, bf16, tensor<1xi1>
  }
}
