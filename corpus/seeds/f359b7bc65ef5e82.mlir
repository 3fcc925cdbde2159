#map = affine_map<(d0)[s0] -> (d0 floordiv 3 + d0 - s0)>
#map1 = affine_map<(d0)[s0, s1] -> (d0 floordiv 3 + d0 - s0 + 3, s1 * 2)>
#map2 = affine_map<()[s0] -> ((s0 floordiv 6) * 3)>
#map3 = affine_map<(d0)[s0, s1] -> (d0 + s0 + s0 * s1 - 1)>
#map4 = affine_map<()[s0] -> (2, s0 floordiv 2)>
module {
  ml_program.global private mutable @g0(-3225938239893211509 : index) : index
  util.global private mutable @g1 = dense<-9223372036854775808> : tensor<2x3xindex>
  ml_program.global private mutable @g2(-2147483648 : i32) : i32
  func.func @f3(%arg0: i32, %arg1: index, %arg2: i32) -> (i32, i32, i32, tensor<2x3xindex>, i1, tensor<2x3xindex>) {
    %g0 = ml_program.global_load @g0 : index
    %g1 = util.global.load @g1 : tensor<2x3xindex>
    %g2 = ml_program.global_load @g2 : i32
    %c0 = arith.constant 0 : index
    %0 = arith.cmpi ult, %arg1, %c0 : index
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    util.unreachable "not reached"
  ^bb2:  // pred: ^bb0
    %c1024 = arith.constant 1024 : index
    %1 = arith.cmpi ugt, %arg1, %c1024 : index
    %2 = arith.extui %1 : i1 to i32
    %3 = arith.trunci %2 : i32 to i1
    %low, %high = arith.mulsi_extended %arg1, %g0 : index
    %4 = arith.muli %low, %arg1 : index
    %from_elements = tensor.from_elements %g0, %4, %arg1, %high, %low, %g0 : tensor<2x3xindex>
    %c2 = arith.constant 2 : index
    %5 = arith.remui %arg1, %c2 : index
    %c2_0 = arith.constant 2 : index
    %extracted = tensor.extract %from_elements[%5, %c2_0] : tensor<2x3xindex>
    %c7_i32 = arith.constant 7 : i32
    %6:4 = scf.while (%arg3 = %c7_i32, %arg4 = %2, %arg5 = %arg0) : (i32, i32, i32) -> (i32, i32, i32, i32) {
      %7 = affine.for %arg6 = -2 to 1 iter_args(%arg7 = %extracted) -> (index) {
        %10 = arith.xori %5, %arg7 : index
        affine.yield %10 : index
      }
      %8 = affine.parallel (%arg6) = (0) to (5) step (3) reduce ("andi") -> (i32) {
        %10 = arith.index_cast %arg6 : index to i32
        %11 = arith.cmpi sge, %7, %extracted : index
        %sum, %overflow = arith.addui_extended %arg6, %7 : index, i1
        %c0_i32_1 = arith.constant 0 : i32
        %12 = arith.cmpi sle, %10, %c0_i32_1 : i32
        %13 = scf.if %12 -> (i32) {
          scf.yield %10 : i32
        } else {
          %20 = arith.floordivsi %arg3, %10 : i32
          scf.yield %20 : i32
        }
        %14 = arith.extsi %overflow : i1 to i32
        %15 = arith.index_cast %sum : index to i32
        %16 = arith.extsi %11 : i1 to i32
        %17 = arith.xori %16, %15 : i32
        %18 = arith.xori %17, %14 : i32
        %19 = arith.addi %18, %13 : i32
        affine.yield %19 : i32
      }
      %c0_i32 = arith.constant 0 : i32
      %9 = arith.cmpi ugt, %arg3, %c0_i32 : i32
      scf.if %9 {
      }
      scf.condition(%9) %arg3, %8, %arg4, %arg5 : i32, i32, i32, i32
    } do {
    ^bb0(%arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32):
      %c0_i32 = arith.constant 0 : i32
      %7 = arith.cmpi ne, %g2, %c0_i32 : i32
      %8 = scf.if %7 -> (i32) {
        %10 = arith.floordivsi %arg2, %g2 : i32
        scf.execute_region {
          scf.yield
        }
        scf.yield %10 : i32
      } else {
        scf.yield %arg0 : i32
      }
      %c1_i32 = arith.constant 1 : i32
      %9 = arith.subi %arg3, %c1_i32 : i32
      scf.yield %9, %8, %arg4 : i32, i32, i32
    }
    return %6#3, %6#2, %6#1, %from_elements, %3, %g1 : i32, i32, i32, tensor<2x3xindex>, i1, tensor<2x3xindex>
  }
  util.global private mutable @g4 = dense<[524288, 1, 2, 3, 4]> : tensor<5xindex>
  util.global private @g5 = dense<2> : tensor<2x3xi32>
  util.func public @f6(%arg0: i32, %arg1: index, %arg2: tensor<2x3xindex>, %arg3: tensor<2x3xindex>) -> (tensor<?xi1>, tensor<5xi1>, i32, tensor<5xindex>, index, tensor<2x3xindex>, index, i1, i32, tensor<2x3xi32>, tensor<5xindex>) {
    %g4 = util.global.load @g4 : tensor<5xindex>
    %g5 = util.global.load immutable @g5 : tensor<2x3xi32>
    %c-2_i32 = arith.constant -2 : i32
    %0 = arith.cmpi ult, %arg0, %c-2_i32 : i32
    %1 = arith.extsi %0 : i1 to i32
    %c-8108918406896782316 = arith.constant -8108918406896782316 : index
    %2 = arith.addi %arg1, %c-8108918406896782316 : index
    %c31 = arith.constant 31 : index
    %3 = arith.andi %2, %c31 : index
    %c12 = arith.constant 12 : index
    %4 = arith.subi %3, %c12 : index
    %c-5 = arith.constant -5 : index
    %5:3 = affine.for %arg4 = #map(%4)[%c-5] to min #map1(%4)[%c-5, %4] step 2 iter_args(%arg5 = %4, %arg6 = %1, %arg7 = %0) -> (index, i32, i1) {
      %19 = arith.extui %0 : i1 to i32
      %20 = arith.trunci %19 : i32 to i1
      affine.yield %arg5, %arg6, %20 : index, i32, i1
    }
    %c63 = arith.constant 63 : index
    %6 = arith.andi %5#0, %c63 : index
    %7 = index.shru %5#0, %6
    %8 = affine.apply #map2()[%4]
    %c7 = arith.constant 7 : index
    %9 = arith.andi %8, %c7 : index
    %c1 = arith.constant 1 : index
    %10 = arith.addi %9, %c1 : index
    %11 = affine.apply #map3(%4)[%4, %10]
    %c0 = arith.constant 0 : index
    %12 = arith.andi %11, %c0 : index
    %13 = affine.delinearize_index %12 into (1) : index
    %c4294967295 = arith.constant 4294967295 : index
    %from_elements = tensor.from_elements %8, %arg1, %12, %13, %2 : tensor<5xindex>
    %14:2 = affine.for %arg4 = 0 to min #map4()[%13] iter_args(%arg5 = %c4294967295, %arg6 = %from_elements) -> (index, tensor<5xindex>) {
      %from_elements_2 = tensor.from_elements %2, %arg4, %11, %8, %7 : tensor<5xindex>
      %g0 = ml_program.global_load @g0 : index
      affine.yield %g0, %from_elements_2 : index, tensor<5xindex>
    }
    %g1 = util.global.load @g1 : tensor<2x3xindex>
    %c25 = arith.constant 25 : index
    %15 = arith.shli %2, %c25 : index
    %g4_0 = util.global.load @g4 : tensor<5xindex>
    %idx-3 = index.constant -3
    %cst = arith.constant dense<[true, false, true, false, true]> : tensor<5xi1>
    %16 = arith.select %cst, %g4_0, %g4_0 : tensor<5xi1>, tensor<5xindex>
    %c-8192_i32 = arith.constant -8192 : i32
    %17:2 = affine.for %arg4 = 0 to 21 step 3 iter_args(%arg5 = %16, %arg6 = %c-8192_i32) -> (tensor<5xindex>, i32) {
      %cst_2 = arith.constant dense<1> : tensor<5xindex>
      %19 = arith.ori %14#1, %cst_2 : tensor<5xindex>
      %20 = arith.ceildivui %arg5, %19 : tensor<5xindex>
      affine.yield %20, %arg6 : tensor<5xindex>, i32
    }
    %cst_1 = arith.constant dense<false> : tensor<5xi1>
    %low, %high = arith.mului_extended %cst, %cst_1 : tensor<5xi1>
    %c4 = arith.constant 4 : index
    %18 = arith.remui %idx-3, %c4 : index
    %extracted_slice = tensor.extract_slice %high[1] [%18] [1] : tensor<5xi1> to tensor<?xi1>
    %c2 = arith.constant 2 : index
    ml_program.global_store @g0 = %c2 : index
    util.return %extracted_slice, %low, %17#1, %17#0, %15, %g1, %14#0, %5#2, %5#1, %g5, %g4 : tensor<?xi1>, tensor<5xi1>, i32, tensor<5xindex>, index, tensor<2x3xindex>, index, i1, i32, tensor<2x3xi32>, tensor<5xindex>
  }
}
