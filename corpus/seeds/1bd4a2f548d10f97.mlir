#extern = #ml_program.extern : index
#map = affine_map<()[s0] -> (s0 ceildiv 4)>
#map1 = affine_map<(d0, d1) -> (d0 mod 16 + d1)>
#map2 = affine_map<(d0) -> (d0 floordiv 6)>
#map3 = affine_map<(d0) -> (d0 floordiv 6 + 9)>
#map4 = affine_map<(d0) -> (1, d0)>
#map5 = affine_map<(d0) -> (0, d0)>
#map6 = affine_map<()[s0] -> ((s0 * 2) floordiv 8, s0 mod 8 + 1, 1)>
#map7 = affine_map<()[s0] -> ((s0 floordiv 2) * 8)>
#map8 = affine_map<(d0)[s0] -> ((s0 floordiv 2) * 8 + 4, d0 floordiv 4)>
#map9 = affine_map<(d0)[s0] -> (d0 - (d0 ceildiv s0) * s0)>
#map10 = affine_map<(d0)[s0] -> (s0 + 3, d0)>
#map11 = affine_map<()[s0] -> (((s0 floordiv 2 + 4) ceildiv 2) mod 2)>
#set = affine_set<(d0) : (d0 - 1 >= 0)>
module {
  ml_program.global private mutable @g0(#extern) : index
  util.global public mutable @g1 = -2147483648 : i32
  ml_program.global private @g2(0 : index) : index
  util.global public mutable @g3 = 1 : index
  util.global private mutable @g4 : tensor<2x3xindex>
  util.initializer {
    %g2 = ml_program.global_load_const @g2 : index
    %c-1 = arith.constant -1 : index
    %0 = arith.cmpi eq, %g2, %c-1 : index
    %1 = arith.extsi %0 : i1 to i32
    %2 = arith.trunci %1 : i32 to i1
    %c-1_0 = arith.constant -1 : index
    %c5 = arith.constant 5 : index
    %from_elements = tensor.from_elements %c-1_0, %g2, %g2, %g2, %c5, %g2 : tensor<2x3xindex>
    util.global.store %from_elements, @g4 : tensor<2x3xindex>
    util.return
  }
  util.func public @f5(%arg0: i32, %arg1: index, %arg2: i32) -> (tensor<2x3xindex>, index, index, index, tensor<2x3xindex>, tensor<5xindex>, tensor<5xi1>, index, i32) attributes {inlining_policy = #util.inline.always} {
    %g0 = ml_program.global_load @g0 : index
    %g2 = ml_program.global_load_const @g2 : index
    %g4 = util.global.load @g4 : tensor<2x3xindex>
    %generated = tensor.generate  {
    ^bb0(%arg3: index):
      %low, %high = arith.mulsi_extended %arg3, %g0 : index
      %7 = index.add %g2, %high
      %8 = arith.xori %7, %low : index
      tensor.yield %8 : index
    } : tensor<5xindex>
    %c4 = arith.constant 4 : index
    %extracted = tensor.extract %generated[%c4] : tensor<5xindex>
    %c-2 = arith.constant -2 : index
    %0 = index.divs %g0, %c-2
    util.optimization_barrier
    %g3 = util.global.load @g3 : index
    %1 = arith.cmpi sgt, %g3, %arg1 : index
    %2:4 = scf.if %1 -> (tensor<5xi1>, tensor<5xindex>, tensor<2x3xindex>, index) {
      util.global.store %g2, @g3 : index
      %c5 = arith.constant 5 : index
      %from_elements = tensor.from_elements %g2, %arg1, %c5, %arg1, %arg1 : tensor<5xindex>
      %sum, %overflow = arith.addui_extended %generated, %from_elements : tensor<5xindex>, tensor<5xi1>
      %c0 = arith.constant 0 : index
      scf.yield %overflow, %sum, %g4, %c0 : tensor<5xi1>, tensor<5xindex>, tensor<2x3xindex>, index
    } else {
      %cst = arith.constant dense<[[0, -1, 9223372036854775807], [-3, -4, -5]]> : tensor<2x3xindex>
      %7 = arith.maxui %g4, %cst : tensor<2x3xindex>
      %c31_0 = arith.constant 31 : index
      %8 = arith.andi %arg1, %c31_0 : index
      %c12_1 = arith.constant 12 : index
      %9 = arith.subi %8, %c12_1 : index
      %10 = affine.max #map()[%9]
      %11:2 = affine.for %arg3 = 0 to 4 step 2 iter_args(%arg4 = %10, %arg5 = %7) -> (index, tensor<2x3xindex>) {
        affine.for %arg6 = 0 to 4 {
        }
        affine.yield %arg4, %arg5 : index, tensor<2x3xindex>
      }
      %true = arith.constant true
      %from_elements = tensor.from_elements %1, %true, %1, %1, %1 : tensor<5xi1>
      scf.yield %from_elements, %generated, %11#1, %11#0 : tensor<5xi1>, tensor<5xindex>, tensor<2x3xindex>, index
    }
    %c31 = arith.constant 31 : index
    %3 = arith.andi %g3, %c31 : index
    %c12 = arith.constant 12 : index
    %4 = arith.subi %3, %c12 : index
    %5 = affine.apply #map1(%2#3, %4)
    util.global.store %arg2, @g1 : i32
    %6:4 = affine.for %arg3 = 0 to 3 step 2 iter_args(%arg4 = %4, %arg5 = %5, %arg6 = %2#3, %arg7 = %g4) -> (index, index, index, tensor<2x3xindex>) {
      %c-9223372036854775808 = arith.constant -9223372036854775808 : index
      %7:2 = affine.for %arg8 = #map2(%arg3) to #map3(%arg3) iter_args(%arg9 = %g4, %arg10 = %c-9223372036854775808) -> (tensor<2x3xindex>, index) {
        %8 = index.maxu %2#3, %arg5
        %from_elements = tensor.from_elements %8, %arg8, %arg4, %0, %arg8, %arg8 : tensor<2x3xindex>
        %c15 = arith.constant 15 : index
        %9 = arith.andi %arg4, %c15 : index
        %10 = affine.min #map4(%9)
        %extracted_0 = tensor.extract %from_elements[%10, %arg3] : tensor<2x3xindex>
        %cst = arith.constant dense<4> : tensor<2x3xindex>
        %11 = arith.shrsi %from_elements, %cst : tensor<2x3xindex>
        affine.yield %11, %extracted_0 : tensor<2x3xindex>, index
      }
      affine.yield %arg4, %4, %7#1, %7#0 : index, index, index, tensor<2x3xindex>
    }
    util.return %6#3, %6#2, %6#1, %6#0, %2#2, %2#1, %2#0, %extracted, %arg2 : tensor<2x3xindex>, index, index, index, tensor<2x3xindex>, tensor<5xindex>, tensor<5xi1>, index, i32
  }
  func.func @f6(%arg0: i32, %arg1: index, %arg2: tensor<5xi32>, %arg3: tensor<2x2xindex>, %arg4: tensor<5xindex>, %arg5: tensor<5xindex>) -> (index, index, i32, index, tensor<5xindex>, i1, tensor<2x3xindex>) {
    %c15 = arith.constant 15 : index
    %0 = arith.andi %arg1, %c15 : index
    %1 = affine.min #map5(%0)
    %c1 = arith.constant 1 : index
    %2 = affine.delinearize_index %1 into (%c1) : index
    %generated = tensor.generate  {
    ^bb0(%arg6: index, %arg7: index):
      %7 = arith.cmpi sle, %arg7, %2 : index
      %idx0 = index.constant 0
      %8 = arith.index_cast %7 : i1 to index
      %9 = arith.xori %8, %idx0 : index
      %10 = arith.xori %9, %arg6 : index
      %11 = arith.xori %10, %arg6 : index
      tensor.yield %11 : index
    } : tensor<2x3xindex>
    %g3 = util.global.load @g3 : index
    %3 = tensor.empty() : tensor<5xindex>
    %c1_0 = arith.constant 1 : index
    %4:3 = affine.if #set(%c1_0) -> (index, index, tensor<5xindex>) {
      ml_program.global_store @g0 = %g3 : index
      %7 = affine.min #map6()[%1]
      affine.yield %7, %g3, %3 : index, index, tensor<5xindex>
    } else {
      %cast = tensor.cast %3 : tensor<5xindex> to tensor<?xindex>
      %cast_1 = tensor.cast %cast : tensor<?xindex> to tensor<?xindex>
      %extracted_slice = tensor.extract_slice %cast_1[0] [5] [1] : tensor<?xindex> to tensor<5xindex>
      %c1_2 = arith.constant 1 : index
      %extracted = tensor.extract %extracted_slice[%c1_2] : tensor<5xindex>
      %c1_3 = arith.constant 1 : index
      affine.yield %c1_3, %extracted, %extracted_slice : index, index, tensor<5xindex>
    }
    %c3 = arith.constant 3 : index
    %true = arith.constant true
    %5:5 = affine.for %arg6 = #map7()[%c3] to min #map8(%1)[%c3] iter_args(%arg7 = %2, %arg8 = %4#1, %arg9 = %1, %arg10 = %true, %arg11 = %arg1) -> (index, index, index, i1, index) {
      %7 = index.casts %arg1 : index to i1
      %c2 = arith.constant 2 : index
      %8 = affine.apply #map9(%arg6)[%c2]
      affine.yield %8, %arg8, %arg9, %7, %arg7 : index, index, index, i1, index
    }
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %generated, %c0 : tensor<2x3xindex>
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %6:5 = affine.for %arg6 = 1 to 2 iter_args(%arg7 = %arg4, %arg8 = %5#2, %arg9 = %c2147483647_i32, %arg10 = %5#1, %arg11 = %2) -> (tensor<5xindex>, index, i32, index, index) {
      %c7 = arith.constant 7 : index
      %7:4 = affine.for %arg12 = %c7 to min #map10(%arg6)[%c7] iter_args(%arg13 = %arg9, %arg14 = %arg8, %arg15 = %5#4, %arg16 = %5#0) -> (i32, index, index, index) {
        %8:3 = affine.for %arg17 = 1 to 2 iter_args(%arg18 = %arg13, %arg19 = %arg12, %arg20 = %arg12) -> (i32, index, index) {
          affine.yield %arg18, %arg19, %arg20 : i32, index, index
        }
        %9 = affine.apply #map11()[%dim]
        affine.yield %8#0, %9, %8#2, %8#1 : i32, index, index, index
      }
      affine.yield %arg7, %7#3, %7#0, %7#2, %7#1 : tensor<5xindex>, index, i32, index, index
    }
    return %6#4, %6#3, %6#2, %6#1, %6#0, %5#3, %generated : index, index, i32, index, tensor<5xindex>, i1, tensor<2x3xindex>
  }
}
