module {
  func.func @angle_of_origin() -> (f32, f32) {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %0 = math.atan2 %cst, %cst_0 : f32
    return %cst, %0 : f32, f32
  }
  func.func @dynamic_shape(%arg0: tensor<?xi32>, %arg1: tensor<4xi32>) -> (tensor<?xi32>, tensor<?xi1>, tensor<4xi32>, i1) {
    %0 = arith.xori %arg0, %arg0 : tensor<?xi32>
    %1 = arith.cmpi eq, %arg0, %arg0 : tensor<?xi32>
    %idx9223372036854775807 = index.constant 9223372036854775807
    %idx2305843009213693951 = index.constant 2305843009213693951
    %2 = index.shl %idx9223372036854775807, %idx2305843009213693951
    %idx1 = index.constant 1
    %3 = index.shl %2, %idx1
    %idx9223372036854775807_0 = index.constant 9223372036854775807
    %4 = arith.cmpi ugt, %3, %2 : index
    %5 = arith.xori %arg1, %arg1 : tensor<4xi32>
    return %0, %1, %5, %4 : tensor<?xi32>, tensor<?xi1>, tensor<4xi32>, i1
  }
  func.func @chosen_sign(%arg0: f32) -> (f32, f32, f64, f32, f32) {
    %0 = arith.negf %arg0 fastmath<nsz> : f32
    %1 = arith.negf %0 : f32
    %2 = arith.negf %0 : f32
    %3 = arith.extf %arg0 fastmath<nsz> : f32 to f64
    %4 = arith.truncf %3 : f64 to f32
    %5 = arith.negf %2 fastmath<nsz> : f32
    return %0, %1, %3, %4, %5 : f32, f32, f64, f32, f32
  }
  func.func @signaling_nan() -> (f32, f32, f32) {
    %cst = arith.constant 0x7FA00000 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %0 = arith.maxnumf %cst, %cst_0 : f32
    %1 = arith.minnumf %cst, %cst_0 : f32
    %2 = arith.maxnumf %cst_0, %cst : f32
    return %0, %1, %2 : f32, f32, f32
  }
  func.func @value_missing_from_type() -> (f4E2M1FN, f8E8M0FNU, f4E2M1FN, i8) {
    %cst = arith.constant 0x7F800000 : f32
    %cst_0 = arith.constant -2.000000e+00 : f32
    %0 = arith.truncf %cst : f32 to f4E2M1FN
    %1 = arith.truncf %cst_0 : f32 to f8E8M0FNU
    %2 = arith.truncf %cst : f32 to f4E2M1FN
    %c-1_i8 = arith.constant -1 : i8
    %c2_i8 = arith.constant 2 : i8
    %c7_i8 = arith.constant 7 : i8
    %3 = arith.andi %c2_i8, %c7_i8 : i8
    %4 = arith.shrsi %c-1_i8, %3 : i8
    return %0, %1, %2, %4 : f4E2M1FN, f8E8M0FNU, f4E2M1FN, i8
  }
  func.func @overflow_flags(%arg0: i32) -> (i8, i8, i8, i8, i8) {
    %0 = arith.trunci %arg0 : i32 to i16
    %1 = arith.trunci %arg0 overflow<nuw> : i32 to i16
    %2 = arith.trunci %arg0 overflow<nsw> : i32 to i16
    %3 = arith.trunci %1 overflow<nuw> : i16 to i8
    %4 = arith.trunci %1 overflow<nsw> : i16 to i8
    %5 = arith.trunci %0 : i16 to i8
    %6 = arith.trunci %1 overflow<nsw, nuw> : i16 to i8
    %7 = arith.trunci %2 overflow<nuw> : i16 to i8
    return %3, %4, %5, %6, %7 : i8, i8, i8, i8, i8
  }
  func.func @ceildivs_of_minimum() -> (index, index) {
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %idx-9 = index.constant -9
    %idx4 = index.constant 4
    %0 = index.ceildivs %idx-9223372036854775808, %idx4
    %1 = index.ceildivs %idx-9, %idx4
    return %0, %1 : index, index
  }
  func.func @slice_across_inserts(%arg0: vector<3xi32>, %arg1: vector<2xi32>, %arg2: vector<4xi32>) -> (vector<2xi32>, vector<1xi32>) {
    %0 = vector.insert_strided_slice %arg0, %arg2 {offsets = [0], strides = [1]} : vector<3xi32> into vector<4xi32>
    %1 = vector.insert_strided_slice %arg1, %0 {offsets = [1], strides = [1]} : vector<2xi32> into vector<4xi32>
    %2 = vector.extract_strided_slice %1 {offsets = [0], sizes = [2], strides = [1]} : vector<4xi32> to vector<2xi32>
    %3 = vector.extract_strided_slice %1 {offsets = [0], sizes = [1], strides = [1]} : vector<4xi32> to vector<1xi32>
    return %2, %3 : vector<2xi32>, vector<1xi32>
  }
  func.func @round_trip_through_narrow_type(%arg0: index) -> (index, index) {
    %0 = arith.index_cast %arg0 : index to i8
    %1 = arith.index_cast %0 : i8 to index
    %2 = arith.index_castui %arg0 : index to i8
    %3 = arith.index_castui %2 : i8 to index
    return %1, %3 : index, index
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
}
