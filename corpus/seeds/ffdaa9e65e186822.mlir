module {
  func.func @dynamic_shape(%arg0: tensor<?xi32>, %arg1: tensor<4xi32>) -> (tensor<?xi32>, tensor<?xi1>, tensor<4xi32>) {
    %0 = arith.cmpi eq, %arg0, %arg0 : tensor<?xi32>
    %1 = arith.xori %arg1, %arg1 : tensor<4xi32>
    return %arg0, %0, %1 : tensor<?xi32>, tensor<?xi1>, tensor<4xi32>
  }
  func.func @chosen_sign(%arg0: f32) -> (f32, f32, f64, f32, f32) {
    %0 = arith.negf %arg0 fastmath<nsz> : f32
    %1 = arith.negf %0 : f32
    %cst = arith.constant 1.000000e-01 : f32
    %2 = arith.extf %cst fastmath<nsz> : f32 to f64
    %3 = arith.truncf %2 : f64 to f32
    %4 = arith.negf %0 fastmath<nsz> : f32
    return %0, %1, %2, %3, %4 : f32, f32, f64, f32, f32
  }
  func.func @signaling_nan() -> (f32, f32, f32) {
    %cst = arith.constant 0x7FA00000 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %0 = arith.maxnumf %cst, %cst_0 : f32
    %1 = arith.minnumf %cst, %cst_0 : f32
    %2 = arith.maxnumf %cst_0, %cst : f32
    return %0, %1, %2 : f32, f32, f32
  }
  func.func @value_missing_from_type() -> (f4E2M1FN, f8E8M0FNU, f4E2M1FN) {
    %cst = arith.constant 0x7F800000 : f32
    %cst_0 = arith.constant -2.000000e+00 : f32
    %0 = arith.truncf %cst : f32 to f4E2M1FN
    %1 = arith.truncf %cst_0 : f32 to f8E8M0FNU
    %2 = arith.truncf %cst_0 : f32 to f4E2M1FN
    return %0, %1, %2 : f4E2M1FN, f8E8M0FNU, f4E2M1FN
  }
  func.func @overflow_flags(%arg0: i32) -> (i8, i8, i8, i8, i8) {
    %0 = arith.trunci %arg0 : i32 to i16
    %1 = arith.trunci %arg0 overflow<nuw> : i32 to i16
    %2 = arith.trunci %arg0 overflow<nsw> : i32 to i16
    %3 = arith.trunci %0 overflow<nuw> : i16 to i8
    %4 = arith.trunci %1 overflow<nsw> : i16 to i8
    %5 = arith.trunci %0 : i16 to i8
    %6 = arith.trunci %1 overflow<nsw, nuw> : i16 to i8
    %7 = arith.trunci %1 overflow<nuw> : i16 to i8
    %8 = arith.trunci %2 overflow<nuw> : i16 to i8
    return %3, %8, %5, %6, %7 : i8, i8, i8, i8, i8
  }
  func.func @ceildivs_of_minimum() -> (index, index, index) {
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %idx-9 = index.constant -9
    %idx4 = index.constant 4
    %0 = index.ceildivs %idx-9223372036854775808, %idx4
    %1 = index.ceildivs %idx-9, %idx4
    return %0, %1, %idx-9223372036854775808 : index, index, index
  }
  func.func @slice_across_inserts(%arg0: vector<3xi32>, %arg1: vector<2xi32>, %arg2: vector<4xi32>) -> (vector<2xi32>, vector<1xi32>) {
    %0 = vector.insert_strided_slice %arg0, %arg2 {offsets = [0], strides = [1]} : vector<3xi32> into vector<4xi32>
    %1 = vector.insert_strided_slice %arg1, %0 {offsets = [2], strides = [1]} : vector<2xi32> into vector<4xi32>
    %2 = vector.extract_strided_slice %1 {offsets = [0], sizes = [2], strides = [1]} : vector<4xi32> to vector<2xi32>
    %3 = vector.extract_strided_slice %1 {offsets = [0], sizes = [1], strides = [1]} : vector<4xi32> to vector<1xi32>
    return %2, %3 : vector<2xi32>, vector<1xi32>
  }
  func.func @round_trip_through_narrow_type(%arg0: index) -> (index, index) {
    %0 = arith.index_cast %arg0 : index to i8
    %1 = arith.index_cast %0 : i8 to index
    %2 = arith.index_castui %arg0 : index to i8
    return %1, %arg0 : index, index
  }
  func.func @add_poison(%arg0: i8) -> (i8, i8) {
    %0 = ub.poison : i8
    %c0_i8 = arith.constant 0 : i8
    %sum, %overflow = arith.addui_extended %arg0, %0 : i8, i1
    %sum_0, %overflow_1 = arith.addui_extended %0, %c0_i8 : i8, i1
    return %sum, %sum_0 : i8, i8
  }
  func.func @slice_wider_than_insert(%arg0: vector<3x1xi32>, %arg1: vector<3x2xi32>) -> vector<2x2xi32> {
    %0 = vector.insert_strided_slice %arg0, %arg1 {offsets = [0, 0], strides = [1, 1]} : vector<3x1xi32> into vector<3x2xi32>
    %1 = vector.extract_strided_slice %0 {offsets = [1], sizes = [2], strides = [1]} : vector<3x2xi32> to vector<2x2xi32>
    return %1 : vector<2x2xi32>
  }
  func.func @overflow_flags_0(%arg0: i32) -> (i8, i8, i8, i8, i8, i32, bf16) {
    %0 = arith.trunci %arg0 : i32 to i16
    %1 = arith.trunci %arg0 overflow<nuw> : i32 to i16
    %cst = arith.constant -0.000000e+00 : bf16
    %cst_0 = arith.constant 1.000000e+00 : bf16
    %2 = arith.minimumf %cst, %cst_0 : bf16
    %cst_1 = arith.constant 1.000000e+00 : bf16
    %3 = arith.minimumf %2, %cst_1 : bf16
    %4 = arith.extf %3 : bf16 to f32
    %5 = arith.truncf %4 : f32 to bf16
    %c-24565_i16 = arith.constant -24565 : i16
    %c-24563_i16 = arith.constant -24563 : i16
    %c1_i16 = arith.constant 1 : i16
    %6 = arith.maxui %1, %c-24565_i16 : i16
    %cst_2 = arith.constant -1.000000e+00 : bf16
    %7:4 = scf.for unsigned %arg1 = %6 to %c-24563_i16 step %c1_i16 iter_args(%arg2 = %arg0, %arg3 = %arg0, %arg4 = %arg0, %arg5 = %cst_2) -> (i32, i32, i32, bf16)  : i16 {
      %cst_3 = arith.constant 1.000980e-01 : bf16
      scf.yield %arg4, %arg3, %arg2, %cst_3 : i32, i32, i32, bf16
    }
    %c-24225_i16 = arith.constant -24225 : i16
    %8 = arith.cmpi ne, %1, %c-24225_i16 : i16
    %9 = scf.if %8 -> (bf16) {
      %18 = arith.extf %7#3 : bf16 to f32
      %19 = arith.truncf %18 : f32 to bf16
      %20 = arith.addf %5, %19 : bf16
      scf.yield %20 : bf16
    } else {
      scf.yield %7#3 : bf16
    }
    %10 = arith.select %8, %9, %7#3 : bf16
    %11 = arith.select %8, %c-24225_i16, %1 : i16
    %12 = arith.trunci %7#2 overflow<nsw> : i32 to i16
    %13 = arith.trunci %11 overflow<nuw> : i16 to i8
    %14 = arith.trunci %1 overflow<nsw> : i16 to i8
    %15 = arith.trunci %0 : i16 to i8
    %16 = arith.trunci %1 overflow<nsw, nuw> : i16 to i8
    %17 = arith.trunci %12 overflow<nuw> : i16 to i8
    return %13, %14, %15, %16, %17, %7#1, %10 : i8, i8, i8, i8, i8, i32, bf16
  }
}
