#extern = #ml_program.extern : index
#map = affine_map<(d0)[s0] -> (d0 ceildiv s0 - 1)>
#map1 = affine_map<(d0, d1) -> (d0 - d1)>
#map2 = affine_map<(d0) -> ((d0 * 2) mod 4)>
#map3 = affine_map<(d0) -> (((d0 mod 16) floordiv 2) * -2)>
#map4 = affine_map<(d0) -> ((d0 mod 8) ceildiv 8)>
#map5 = affine_map<(d0, d1) -> (d0 + d1)>
#map6 = affine_map<(d0, d1) -> (d0 + d1 - 8)>
#map7 = affine_map<()[s0] -> (0)>
#map8 = affine_map<()[s0, s1] -> ((s0 * s1) floordiv 8)>
#map9 = affine_map<(d0) -> (-1, d0)>
#map10 = affine_map<(d0) -> (2, d0)>
#map11 = affine_map<(d0) -> (-2, d0)>
#map12 = affine_map<(d0) -> (d0, 4)>
#map13 = affine_map<(d0)[s0] -> ((d0 * 2) ceildiv s0)>
#map14 = affine_map<(d0) -> (-3)>
#map15 = affine_map<(d0) -> ((d0 ceildiv 2) mod 8 + d0)>
#map16 = affine_map<(d0) -> (((d0 floordiv 6) floordiv 4) floordiv 4)>
#set = affine_set<()[s0, s1, s2] : (s0 - s1 - 3 >= 0, -(-s2 + s1) - 21 >= 0)>
#set1 = affine_set<()[s0] : (s0 - 19 >= 0)>
module {
  ml_program.global private mutable @g0(#extern) : index
  util.global public mutable @g1 = -2147483648 : i32
  ml_program.global private mutable @g2(4 : index) : index
  util.global private mutable @g3 = -2147483648 : i32
  util.global private @g4 : tensor<5xindex>
  util.initializer {
    %g1 = util.global.load @g1 : i32
    %0 = util.optimization_barrier %g1 : i32
    %idx65536 = index.constant 65536
    %c65536 = arith.constant 65536 : index
    %from_elements = tensor.from_elements %c65536, %idx65536, %idx65536, %idx65536, %idx65536 : tensor<5xindex>
    %cst = arith.constant dense<[4, 0, -9223372036854775808, -2, -3]> : tensor<5xindex>
    %low, %high = arith.mulsi_extended %from_elements, %cst : tensor<5xindex>
    %1 = arith.addi %high, %low : tensor<5xindex>
    util.global.store %1, @g4 : tensor<5xindex>
    util.return
  }
  func.func private @f6(%arg0: tensor<5xindex>, %arg1: index) -> index {
    %c0 = arith.constant 0 : index
    %0 = arith.cmpi ne, %arg1, %c0 : index
    %1 = scf.if %0 -> (index) {
      %2 = index.ceildivu %arg1, %arg1
      scf.yield %2 : index
    } else {
      scf.yield %arg1 : index
    }
    return %1 : index
  }
  util.func public @f5(%arg0: i32, %arg1: index, %arg2: i32, %arg3: tensor<2x3xindex>, %arg4: tensor<index>, %arg5: tensor<index>) -> (index, i32, i32, tensor<2x3xindex>) {
    %g2 = ml_program.global_load @g2 : index
    %g3 = util.global.load @g3 : i32
    %0 = arith.maxsi %g2, %arg1 : index
    %1 = arith.cmpi slt, %0, %arg1 : index
    cf.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %2:2 = affine.for %arg6 = 0 to 13 step 2 iter_args(%arg7 = %g3, %arg8 = %arg4) -> (i32, tensor<index>) {
      %17 = arith.cmpi ule, %arg5, %arg4 : tensor<index>
      %18 = arith.select %17, %arg5, %arg4 : tensor<i1>, tensor<index>
      affine.yield %arg7, %18 : i32, tensor<index>
    }
    util.unreachable "not reached"
  ^bb2:  // pred: ^bb0
    %3:4 = affine.for %arg6 = 1 to 4 iter_args(%arg7 = %arg3, %arg8 = %arg2, %arg9 = %arg2, %arg10 = %arg1) -> (tensor<2x3xindex>, i32, i32, index) {
      %c3 = arith.constant 3 : index
      %17 = affine.apply #map(%arg6)[%c3]
      %18 = affine.apply #map1(%arg6, %17)
      %19 = affine.min #map2(%18)
      %20 = arith.cmpi ule, %arg2, %arg0 : i32
      %21 = arith.extsi %20 : i1 to i32
      affine.yield %arg7, %arg8, %21, %19 : tensor<2x3xindex>, i32, i32, index
    }
    %4 = affine.apply #map3(%3#3)
    %5 = affine.apply #map4(%4)
    %6 = affine.apply #map5(%4, %5)
    %7 = affine.apply #map6(%6, %4)
    %8 = affine.apply #map5(%6, %7)
    %9 = affine.apply #map7()[%8]
    %10 = affine.apply #map5(%8, %9)
    %generated = tensor.generate  {
    ^bb0(%arg6: index):
      %17 = arith.addi %arg6, %10 : index
      tensor.yield %17 : index
    } : tensor<5xindex>
    %c5 = arith.constant 5 : index
    %11 = arith.remui %3#3, %c5 : index
    %extracted = tensor.extract %generated[%11] : tensor<5xindex>
    %c0 = arith.constant 0 : index
    %12 = arith.cmpi ne, %g2, %c0 : index
    %13 = scf.if %12 -> (index) {
      %17 = index.ceildivs %10, %g2
      scf.yield %17 : index
    } else {
      scf.yield %extracted : index
    }
    %c2 = arith.constant 2 : index
    %14 = affine.apply #map8()[%4, %c2]
    %cst = arith.constant dense<-256> : tensor<5xindex>
    %15 = arith.subi %generated, %cst : tensor<5xindex>
    %16 = scf.execute_region -> index {
      %17 = affine.if #set()[%14, %10, %4] -> index {
        %18 = func.call @f6(%15, %3#3) : (tensor<5xindex>, index) -> index
        affine.yield %18 : index
      } else {
        affine.yield %11 : index
      }
      scf.yield %17 : index
    }
    util.return %16, %3#2, %3#1, %3#0 : index, i32, i32, tensor<2x3xindex>
  }
  util.func public @f7(%arg0: i32, %arg1: index, %arg2: i1, %arg3: tensor<2x3xi32>, %arg4: tensor<5xi32>) -> (index, i1, index, tensor<?xi32>, i32, tensor<2x3xi32>, tensor<5xi32>, i32) {
    %c31 = arith.constant 31 : index
    %0 = arith.andi %arg1, %c31 : index
    %c12 = arith.constant 12 : index
    %1 = arith.subi %0, %c12 : index
    %c262144_i32 = arith.constant 262144 : i32
    %cst = arith.constant dense<[0, -1, -2, -3]> : tensor<4xi32>
    %cast = tensor.cast %cst : tensor<4xi32> to tensor<?xi32>
    %2:6 = affine.for %arg5 = -2 to min #map9(%1) iter_args(%arg6 = %arg4, %arg7 = %1, %arg8 = %arg3, %arg9 = %c262144_i32, %arg10 = %cast, %arg11 = %arg2) -> (tensor<5xi32>, index, tensor<2x3xi32>, i32, tensor<?xi32>, i1) {
      %cst_0 = arith.constant dense<[-3, -2, -1]> : tensor<3xi32>
      %c15 = arith.constant 15 : index
      %4 = arith.andi %arg1, %c15 : index
      %5 = affine.min #map10(%4)
      %inserted = tensor.insert %arg0 into %cst_0[%5] : tensor<3xi32>
      %cast_1 = tensor.cast %inserted : tensor<3xi32> to tensor<?xi32>
      %6:6 = affine.for %arg12 = max #map11(%arg5) to 3 iter_args(%arg13 = %arg6, %arg14 = %arg2, %arg15 = %cast_1, %arg16 = %arg0, %arg17 = %arg3, %arg18 = %arg5) -> (tensor<5xi32>, i1, tensor<?xi32>, i32, tensor<2x3xi32>, index) {
        %7:5 = affine.if #set1()[%1] -> (index, tensor<2x3xi32>, i32, tensor<?xi32>, i1) {
          %splat = tensor.splat %arg0 : tensor<2x3xi32>
          %c4_i32 = arith.constant 4 : i32
          %8 = arith.cmpi ult, %arg0, %c4_i32 : i32
          %c-4 = arith.constant -4 : index
          %9 = arith.select %8, %c-4, %1 : index
          %cst_2 = arith.constant dense<[10, 11, 12, 13]> : tensor<4xi32>
          %cast_3 = tensor.cast %cst_2 : tensor<4xi32> to tensor<?xi32>
          %false = arith.constant false
          affine.yield %9, %splat, %arg0, %cast_3, %false : index, tensor<2x3xi32>, i32, tensor<?xi32>, i1
        } else {
          %8 = arith.andi %arg12, %1 : index
          %9 = index.and %8, %arg12
          %10 = index.cmp ne(%9, %8)
          %c0 = arith.constant 0 : index
          %c5 = arith.constant 5 : index
          %extracted_slice = tensor.extract_slice %arg13[%c0] [%c5] [1] : tensor<5xi32> to tensor<?xi32>
          %c15_2 = arith.constant 15 : index
          %11 = arith.andi %9, %c15_2 : index
          %12 = affine.min #map12(%11)
          %extracted = tensor.extract %extracted_slice[%12] : tensor<?xi32>
          affine.yield %arg1, %arg3, %extracted, %extracted_slice, %10 : index, tensor<2x3xi32>, i32, tensor<?xi32>, i1
        }
        affine.yield %arg4, %7#4, %7#3, %7#2, %7#1, %7#0 : tensor<5xi32>, i1, tensor<?xi32>, i32, tensor<2x3xi32>, index
      }
      affine.yield %6#0, %6#5, %6#4, %6#3, %6#2, %6#1 : tensor<5xi32>, index, tensor<2x3xi32>, i32, tensor<?xi32>, i1
    }
    %3:3 = scf.if %2#5 -> (index, i1, index) {
      %4 = index.cmp slt(%2#1, %1)
      %5 = index.sub %arg1, %2#1
      %c7 = arith.constant 7 : index
      %6 = arith.andi %arg1, %c7 : index
      %c1 = arith.constant 1 : index
      %7 = arith.addi %6, %c1 : index
      %8 = affine.apply #map13(%1)[%7]
      %9 = affine.apply #map14(%8)
      scf.yield %9, %4, %arg1 : index, i1, index
    } else {
      %4 = affine.apply #map15(%1)
      %5 = affine.apply #map16(%4)
      scf.yield %5, %2#5, %2#1 : index, i1, index
    }
    util.return %3#2, %3#1, %3#0, %2#4, %2#3, %2#2, %2#0, %arg0 : index, i1, index, tensor<?xi32>, i32, tensor<2x3xi32>, tensor<5xi32>, i32
  }
}
