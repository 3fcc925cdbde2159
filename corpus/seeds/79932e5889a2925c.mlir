module {
  func.func @f6(%arg0: index, %arg1: f64, %arg2: f64, %arg3: f64, %arg4: tensor<0x2xf64>, %arg5: memref<2x2xindex, strided<[?, 1], offset: ?>>) -> (tensor<2x2xindex>, i1, memref<3x2xf64>, tensor<0xf64>, f64, i1, tensor<6xindex>, tensor<9xindex>, memref<2xf64>, memref<2xf64>) {
    %g1 = util.global.load @g1 : index
    %g3 = util.global.load @g3 : tensor<6xindex>
    %g4 = util.global.load @g4 : index
    %g5 = ml_program.global_load @g5 : index
    %0:5 = scf.index_switch %g5 -> f64, tensor<6xindex>, memref<2xf64>, memref<2xf64>, index 
    case 1 {
      %cst_14 = arith.constant dense<[-3, -2, -1, 0, 1, 2]> : tensor<6xindex>
      %22 = arith.maxui %g3, %cst_14 : tensor<6xindex>
      %alloc_15 = memref.alloc() : memref<2xf64>
      %23 = memref.get_global @m11 : memref<2xf64>
      memref.copy %23, %alloc_15 : memref<2xf64> to memref<2xf64>
      %alloc_16 = memref.alloc() : memref<2xf64>
      %24 = memref.get_global @m12 : memref<2xf64>
      memref.copy %24, %alloc_16 : memref<2xf64> to memref<2xf64>
      %c1_17 = arith.constant 1 : index
      %25 = arith.andi %g1, %c1_17 : index
      memref.store %arg2, %alloc_16[%25] : memref<2xf64>
      scf.yield %arg2, %22, %alloc_15, %alloc_16, %arg0 : f64, tensor<6xindex>, memref<2xf64>, memref<2xf64>, index
    }
    case -1 {
      %g3_14 = util.global.load @g3 : tensor<6xindex>
      %22:4 = util.call @f7(%g3_14, %arg3) : (tensor<6xindex>, f64) -> (index, memref<2xf64>, memref<2xf64>, f64)
      scf.yield %22#3, %g3_14, %22#2, %22#1, %22#0 : f64, tensor<6xindex>, memref<2xf64>, memref<2xf64>, index
    }
    default {
      %22 = math.round %arg2 fastmath<nnan,ninf,nsz> : f64
      %alloc_14 = memref.alloc() : memref<2xf64>
      %23 = memref.get_global @m9 : memref<2xf64>
      memref.copy %23, %alloc_14 : memref<2xf64> to memref<2xf64>
      %alloc_15 = memref.alloc() : memref<2xf64>
      %24 = memref.get_global @m10 : memref<2xf64>
      memref.copy %24, %alloc_15 : memref<2xf64> to memref<2xf64>
      %c1_16 = arith.constant 1 : index
      memref.store %arg1, %alloc_15[%c1_16] : memref<2xf64>
      scf.yield %22, %g3, %alloc_14, %alloc_15, %g4 : f64, tensor<6xindex>, memref<2xf64>, memref<2xf64>, index
    }
    %cst = arith.constant dense<[1, 1, -1]> : tensor<3xindex>
    %cst_0 = arith.constant dense<> : tensor<0xindex>
    %concat = tensor.concat dim(0) %0#1, %cst, %cst_0 : (tensor<6xindex>, tensor<3xindex>, tensor<0xindex>) -> tensor<9xindex>
    %1 = index.and %0#4, %g1
    %c2 = arith.constant 2 : index
    %c2_1 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c2_2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %2:2 = scf.parallel (%arg6, %arg7) = (%c2, %c0) to (%c2_1, %c2_2) step (%c1, %c3) init (%1, %g4) -> (index, index) {
      %22 = arith.addi %arg6, %arg6 : index
      %23 = arith.xori %arg6, %arg6 : index
      %24 = arith.addi %23, %arg6 : index
      scf.reduce(%22, %24 : index, index) {
      ^bb0(%arg8: index, %arg9: index):
        %25 = arith.addi %arg8, %arg9 : index
        scf.reduce.return %25 : index
      }, {
      ^bb0(%arg8: index, %arg9: index):
        %25 = arith.xori %arg8, %arg9 : index
        scf.reduce.return %25 : index
      }
    }
    %3 = call @f13(%0#4, %2#1, %2#0) : (index, index, index) -> index
    %extracted_slice = tensor.extract_slice %g3[0] [6] [1] : tensor<6xindex> to tensor<6xindex>
    %c2147483647 = arith.constant 2147483647 : index
    %splat = tensor.splat %c2147483647 : tensor<6xindex>
    %4 = arith.muli %extracted_slice, %splat : tensor<6xindex>
    %inserted_slice = tensor.insert_slice %4 into %g3[0] [6] [1] : tensor<6xindex> into tensor<6xindex>
    %5 = index.cmp uge(%2#1, %3)
    %collapsed = tensor.collapse_shape %arg4 [[0, 1]] : tensor<0x2xf64> into tensor<0xf64>
    %c-5736994208270855556 = arith.constant -5736994208270855556 : index
    %c1_3 = arith.constant 1 : index
    %6 = arith.maxui %g5, %c1_3 : index
    %7 = index.ceildivs %c-5736994208270855556, %6
    %c1_4 = arith.constant 1 : index
    %8 = arith.minui %7, %c1_4 : index
    %cst_5 = arith.constant 0x7FF0000000000000 : f64
    memref.store %cst_5, %0#2[%8] : memref<2xf64>
    %splat_6 = tensor.splat %2#1 : tensor<2x2xindex>
    %9 = math.isnan %arg3 {fastmath = #arith.fastmath<nnan,ninf>} : f64
    %cst_7 = arith.constant 1.000000e+00 : f64
    %10 = math.absf %cst_7 : f64
    %c1_8 = arith.constant 1 : index
    %dim = tensor.dim %splat_6, %c1_8 : tensor<2x2xindex>
    %11 = math.copysign %10, %0#0 : f64
    %cst_9 = arith.constant dense<> : tensor<0xf64>
    %12 = arith.remf %collapsed, %cst_9 fastmath<ninf> : tensor<0xf64>
    %13 = math.copysign %12, %collapsed : tensor<0xf64>
    %14:3 = scf.index_switch %dim -> index, f64, tensor<0xf64> 
    case -9223372036854775808 {
      %22 = math.copysign %11, %10 : f64
      %cst_14 = arith.constant 0xC1F0000000000000 : f64
      %23 = arith.divf %22, %cst_14 fastmath<nnan> : f64
      %cst_15 = arith.constant 0.000000e+00 : f64
      %24 = arith.divf %23, %cst_15 fastmath<nnan,ninf> : f64
      scf.yield %3, %24, %cst_9 : index, f64, tensor<0xf64>
    }
    default {
      %22:3 = scf.if %5 -> (tensor<0xf64>, f64, index) {
        %23 = math.log10 %13 fastmath<nsz> : tensor<0xf64>
        %cst_14 = arith.constant -3.7389288645727838E-97 : f64
        scf.yield %23, %cst_14, %dim : tensor<0xf64>, f64, index
      } else {
        %23 = index.and %7, %2#0
        %24 = arith.fptosi %arg3 : f64 to i32
        %25 = arith.sitofp %24 : i32 to f64
        scf.yield %13, %25, %23 : tensor<0xf64>, f64, index
      }
      scf.yield %22#2, %22#1, %22#0 : index, f64, tensor<0xf64>
    }
    %15 = arith.ori %8, %dim : index
    %alloc = memref.alloc() : memref<3x2xf64>
    %16 = memref.get_global @m14 : memref<3x2xf64>
    memref.copy %16, %alloc : memref<3x2xf64> to memref<3x2xf64>
    %true = arith.constant true
    %17 = arith.xori %5, %true : i1
    %cst_10 = arith.constant dense<[[64, -1], [-2, -3]]> : tensor<2x2xindex>
    %c1_11 = arith.constant 1 : index
    %18 = arith.minui %14#0, %c1_11 : index
    %c1_12 = arith.constant 1 : index
    %19 = arith.andi %g1, %c1_12 : index
    %inserted = tensor.insert %15 into %cst_10[%18, %19] : tensor<2x2xindex>
    %cst_13 = arith.constant dense<1> : tensor<2x2xindex>
    %20 = arith.ori %inserted, %cst_13 : tensor<2x2xindex>
    %21 = arith.ceildivui %splat_6, %20 : tensor<2x2xindex>
    return %21, %17, %alloc, %14#2, %14#1, %9, %inserted_slice, %concat, %0#3, %0#2 : tensor<2x2xindex>, i1, memref<3x2xf64>, tensor<0xf64>, f64, i1, tensor<6xindex>, tensor<9xindex>, memref<2xf64>, memref<2xf64>
  }
  ml_program.global public mutable @g0(1734071985692965389 : index) : index
  util.global private mutable @g1 = 1734071985692965389 : index
  util.func private @f2() {
    %g0 = ml_program.global_load @g0 : index
    %cst = arith.constant 3.000000e+00 : f64
    %splat = tensor.splat %cst : tensor<2x2xf64>
    %0 = math.ceil %splat fastmath<nnan,ninf> : tensor<2x2xf64>
    util.global.store %g0, @g1 : index
    util.return
  }
  util.initializer {
    util.call @f2() : () -> ()
    util.return
  }
  util.global private mutable @g3 = dense<[10, 4, -5909059952663114156, -16777215, 13, -1734071985692965390]> : tensor<6xindex>
  util.global private mutable @g4 : index
  ml_program.global private mutable @g5(-9223372036854775808 : index) : index
  memref.global "private" constant @m8 : memref<2xf64> = dense<-0.000000e+00>
  util.func private @f7(%arg0: tensor<6xindex>, %arg1: f64) -> (index, memref<2xf64>, memref<2xf64>, f64) {
    %alloc = memref.alloc() : memref<2xf64>
    %0 = memref.get_global @m8 : memref<2xf64>
    memref.copy %0, %alloc : memref<2xf64> to memref<2xf64>
    %cast = memref.cast %alloc : memref<2xf64> to memref<2xf64, strided<[?], offset: ?>>
    %cast_0 = memref.cast %cast : memref<2xf64, strided<[?], offset: ?>> to memref<2xf64>
    %c1 = arith.constant 1 : index
    memref.store %arg1, %cast_0[%c1] : memref<2xf64>
    %c64 = arith.constant 64 : index
    %c1_1 = arith.constant 1 : index
    %1 = index.sub %c64, %c1_1
    %c-2 = arith.constant -2 : index
    %2 = index.sub %1, %c-2
    util.return %2, %cast_0, %alloc, %arg1 : index, memref<2xf64>, memref<2xf64>, f64
  }
  memref.global "private" constant @m9 : memref<2xf64> = dense<[1.000000e+00, 4.000000e+00]>
  memref.global "private" constant @m10 : memref<2xf64> = dense<-16777216.000000004>
  memref.global "private" constant @m11 : memref<2xf64> = dense<[0.000000e+00, -1.000000e+00]>
  memref.global "private" constant @m12 : memref<2xf64> = dense<[0.000000e+00, -0.000000e+00]>
  func.func private @f13(%arg0: index, %arg1: index, %arg2: index) -> index {
    %c3549764147881008579 = arith.constant 3549764147881008579 : index
    %0 = index.divs %arg2, %c3549764147881008579
    %c6296496411699538466 = arith.constant 6296496411699538466 : index
    %1 = index.divs %0, %c6296496411699538466
    return %1 : index
  }
  memref.global "private" constant @m14 : memref<3x2xf64> = dense<1.000000e-01>
}
