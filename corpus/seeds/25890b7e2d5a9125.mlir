module {
  func.func @f0(%arg0: i128, %arg1: i16, %arg2: f32, %arg3: i128, %arg4: index, %arg5: tensor<3xi128>) -> (f32, i128, tensor<1x3xf32>, i16, i16, tensor<6xi128>, i1, tensor<1x3xf32>, index, tensor<1x3xi1>) {
    %0 = math.exp2 %arg2 fastmath<nsz> : f32
    %idx64 = index.constant 64
    %1 = index.cmp ult(%arg4, %idx64)
    %2 = arith.shli %arg4, %arg4 : index
    %idx7779459418836126019 = index.constant 7779459418836126019
    %true = arith.constant true
    %3 = arith.xori %1, %true : i1
    %4 = arith.select %3, %idx7779459418836126019, %2 : index
    %c170141183460469231731687303715884105727_i128 = arith.constant 170141183460469231731687303715884105727 : i128
    %5 = math.ctpop %c170141183460469231731687303715884105727_i128 : i128
    %padded = tensor.pad %arg5 low[2] high[1] {
    ^bb0(%arg6: index):
      tensor.yield %5 : i128
    } : tensor<3xi128> to tensor<6xi128>
    %cst = arith.constant dense<[[1.000000e+01, 1.100000e+01, 1.200000e+01]]> : tensor<1x3xf32>
    %6 = math.absf %cst : tensor<1x3xf32>
    %7 = math.floor %6 : tensor<1x3xf32>
    %8 = math.floor %7 : tensor<1x3xf32>
    %c-32768_i16 = arith.constant -32768 : i16
    %9 = index.casts %c-32768_i16 : i16 to index
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %10 = index.cmp ult(%9, %idx-9223372036854775808)
    %11 = arith.uitofp %10 : i1 to f32
    %12 = math.isfinite %11 : f32
    %13 = arith.trunci %arg3 : i128 to i16
    %14 = math.ctpop %padded : tensor<6xi128>
    %idx3 = index.constant 3
    %c2_i16 = arith.constant 2 : i16
    cf.switch %arg0 : i128, [
      default: ^bb1(%idx3, %c2_i16 : index, i16),
      0: ^bb4(%idx3, %arg1 : index, i16),
      3: ^bb4(%idx3, %13 : index, i16)
    ]
  ^bb1(%15: index, %16: i16):  // 2 preds: ^bb0, ^bb1
    %idx0 = index.constant 0
    %17 = index.cmp ne(%15, %idx0)
    %idx-1 = index.constant -1
    %18 = index.add %15, %idx-1
    cf.cond_br %17, ^bb1(%18, %16 : index, i16), ^bb2(%15 : index)
  ^bb2(%19: index):  // pred: ^bb1
    %20 = bufferization.alloc_tensor() copy(%6) : tensor<1x3xf32>
    %c170141183460469231731687303715884105727_i128_0 = arith.constant 170141183460469231731687303715884105727 : i128
    cf.br ^bb3(%19 : index)
  ^bb3(%21: index):  // pred: ^bb2
    %cst_1 = arith.constant -2.57190647E-20 : f32
    %22 = arith.maxnumf %0, %cst_1 : f32
    %cst_2 = arith.constant 6.15658501E-9 : f32
    %23 = arith.maxnumf %22, %cst_2 : f32
    %false = arith.constant false
    %splat = tensor.splat %false : tensor<1x3xi1>
    return %23, %c170141183460469231731687303715884105727_i128_0, %20, %16, %16, %14, %12, %8, %4, %splat : f32, i128, tensor<1x3xf32>, i16, i16, tensor<6xi128>, i1, tensor<1x3xf32>, index, tensor<1x3xi1>
  ^bb4(%24: index, %25: i16):  // 2 preds: ^bb0, ^bb0
    %c0_i128 = arith.constant 0 : i128
    %26 = arith.subi %arg3, %c0_i128 : i128
    cf.br ^bb5
  ^bb5:  // pred: ^bb4
    %27 = math.trunc %6 : tensor<1x3xf32>
    %28 = math.isnormal %27 : tensor<1x3xf32>
    %c4641_i16 = arith.constant 4641 : i16
    %c16_i16 = arith.constant 16 : i16
    %29 = arith.maxsi %25, %c16_i16 : i16
    %c2048_i16 = arith.constant 2048 : i16
    %30 = arith.maxsi %29, %c2048_i16 : i16
    %cst_3 = arith.constant -1.84467441E+19 : f32
    return %cst_3, %26, %cst, %30, %13, %padded, %10, %7, %24, %28 : f32, i128, tensor<1x3xf32>, i16, i16, tensor<6xi128>, i1, tensor<1x3xf32>, index, tensor<1x3xi1>
  }
  util.func private @f2(%arg0: tensor<6x4xf32>) -> (tensor<1x3xf32>, i128, tensor<6x4xf32>, index, f32) attributes {inlining_policy = #util.inline.always} {
    %0 = bufferization.alloc_tensor() copy(%arg0) : tensor<6x4xf32>
    %cst = arith.constant 0x7F800000 : f32
    %1 = math.sqrt %cst : f32
    %c2_i128 = arith.constant 2 : i128
    %2 = index.casts %c2_i128 : i128 to index
    %3 = bufferization.alloc_tensor() copy(%0) : tensor<6x4xf32>
    %c-170141183460469231731687303715884105727_i128 = arith.constant -170141183460469231731687303715884105727 : i128
    %4 = index.casts %c-170141183460469231731687303715884105727_i128 : i128 to index
    %5 = index.castu %4 : index to i128
    %generated = tensor.generate  {
    ^bb0(%arg1: index, %arg2: index):
      %6 = arith.index_cast %arg1 : index to i32
      %7 = arith.sitofp %6 : i32 to f32
      %8 = arith.index_cast %arg2 : index to i32
      %9 = arith.sitofp %8 : i32 to f32
      %idx-1 = index.constant -1
      %10 = arith.muli %arg2, %idx-1 : index
      %11 = arith.remf %9, %9 : f32
      %cst_0 = arith.constant 2.048000e+03 : f32
      %12 = math.absf %cst_0 : f32
      %13 = arith.index_cast %10 : index to i32
      %14 = arith.sitofp %13 : i32 to f32
      %15 = arith.addf %14, %12 : f32
      %16 = arith.addf %15, %11 : f32
      %17 = arith.addf %16, %7 : f32
      tensor.yield %17 : f32
    } : tensor<1x3xf32>
    util.return %generated, %5, %3, %2, %1 : tensor<1x3xf32>, i128, tensor<6x4xf32>, index, f32
  }
  func.func @f1(%arg0: i128, %arg1: i16, %arg2: f32, %arg3: i1, %arg4: index) -> (f32, index, tensor<6x4xf32>, i128, tensor<1x3xf32>, f32) {
    %cst = arith.constant dense<[[2.000000e+00, 1.270000e+02, 1.000000e+00]]> : tensor<1x3xf32>
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    %inserted = tensor.insert %arg2 into %cst[%idx0, %idx1] : tensor<1x3xf32>
    %idx0_0 = index.constant 0
    %idx3 = index.constant 3
    %0 = arith.remui %arg4, %idx3 : index
    %extracted = tensor.extract %inserted[%idx0_0, %0] : tensor<1x3xf32>
    %1 = arith.addf %extracted, %arg2 : f32
    %cst_1 = arith.constant -1.17549435E-38 : f32
    %2 = arith.addf %cst_1, %1 : f32
    %cst_2 = arith.constant dense<[[-3.000000e+00, -4.000000e+00, -5.000000e+00, -6.000000e+00], [-7.000000e+00, -8.000000e+00, -9.000000e+00, -1.000000e+01], [-1.100000e+01, -1.200000e+01, 1.000000e+00, 1.000000e+00], [0x7FC00000, -1.600000e+01, -1.700000e+01, -1.800000e+01], [-1.900000e+01, -2.000000e+01, -2.100000e+01, -2.200000e+01], [-2.300000e+01, -2.400000e+01, -2.500000e+01, -2.600000e+01]]> : tensor<6x4xf32>
    %cst_3 = arith.constant 0xFF800000 : f32
    %splat = tensor.splat %cst_3 : tensor<6x4xf32>
    %3 = arith.minnumf %cst_2, %splat : tensor<6x4xf32>
    %4:5 = util.call @f2(%3) : (tensor<6x4xf32>) -> (tensor<1x3xf32>, i128, tensor<6x4xf32>, index, f32)
    return %4#4, %4#3, %4#2, %4#1, %4#0, %2 : f32, index, tensor<6x4xf32>, i128, tensor<1x3xf32>, f32
  }
  func.func @f3(%arg0: i128, %arg1: i16, %arg2: f32, %arg3: i16, %arg4: index, %arg5: tensor<1x3xi16>, %arg6: tensor<1x3xi16>, %arg7: tensor<1x3xi16>, %arg8: tensor<1x3xi16>) -> (i16, tensor<3xindex>, index, i128, tensor<1x3xi16>, tensor<1x3xf32>, f32, i16, i8, f32) {
    %0 = math.absi %arg8 : tensor<1x3xi16>
    %cst = arith.constant -2.000000e+00 : f32
    %from_elements = tensor.from_elements %cst, %arg2, %arg2 : tensor<1x3xf32>
    %1 = math.sqrt %from_elements : tensor<1x3xf32>
    %idx0 = index.constant 0
    %idx3 = index.constant 3
    %2 = arith.remui %arg4, %idx3 : index
    %extracted = tensor.extract %1[%idx0, %2] : tensor<1x3xf32>
    %cst_0 = arith.constant 1.000000e+00 : f32
    %3 = arith.remf %extracted, %cst_0 : f32
    %4 = arith.minnumf %3, %arg2 : f32
    %cst_1 = arith.constant 0xFF800000 : f32
    %5 = math.atanh %cst_1 fastmath<nsz> : f32
    %6 = bufferization.alloc_tensor() copy(%arg6) : tensor<1x3xi16>
    %7 = arith.index_castui %arg0 : i128 to index
    %8 = arith.index_cast %7 : index to i8
    %c42_i16 = arith.constant 42 : i16
    %9 = arith.addi %arg3, %c42_i16 : i16
    %10 = bufferization.alloc_tensor() : tensor<1x3xi16>
    %11 = bufferization.materialize_in_destination %0 in %10 : (tensor<1x3xi16>, tensor<1x3xi16>) -> tensor<1x3xi16>
    %12 = bufferization.alloc_tensor() copy(%11) : tensor<1x3xi16>
    %13 = math.atan %from_elements : tensor<1x3xf32>
    %14 = arith.maxnumf %4, %arg2 : f32
    %15 = math.floor %13 : tensor<1x3xf32>
    %16 = math.ctpop %12 : tensor<1x3xi16>
    %c79228162514264337593543950335_i128 = arith.constant 79228162514264337593543950335 : i128
    %17 = arith.subi %arg0, %c79228162514264337593543950335_i128 : i128
    %splat = tensor.splat %arg4 : tensor<3xindex>
    %idx0_2 = index.constant 0
    %extracted_3 = tensor.extract %splat[%idx0_2] : tensor<3xindex>
    %18 = arith.index_cast %splat : tensor<3xindex> to tensor<3xi8>
    %19 = arith.index_cast %18 : tensor<3xi8> to tensor<3xindex>
    %c16_i16 = arith.constant 16 : i16
    %20 = arith.cmpi ult, %arg1, %c16_i16 : i16
    %21 = arith.shrui %arg1, %arg1 : i16
    %c16_i16_4 = arith.constant 16 : i16
    %true = arith.constant true
    %22 = arith.xori %20, %true : i1
    %23 = arith.select %22, %c16_i16_4, %21 : i16
    return %23, %19, %extracted_3, %17, %16, %15, %14, %9, %8, %5 : i16, tensor<3xindex>, index, i128, tensor<1x3xi16>, tensor<1x3xf32>, f32, i16, i8, f32
  }
}
