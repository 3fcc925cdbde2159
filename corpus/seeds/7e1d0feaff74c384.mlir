module @unknown_users {
  util.global private mutable @named = 1 : i32
  util.global private mutable @hidden = 1 : i32
  util.global private @namesake = 1 : i32
  module @inner {
    util.global private @namesake = 1 : i32
  }
  util.func public @get() -> (i32, vector<2x6xindex>, vector<2x6xindex>, tensor<4xf16>, vector<i1>) attributes {note.name = @inner::@namesake} {
    "mystery.poke"() {other = #mystery.ref<@hidden>, target = @named} : () -> ()
    "mystery.poke"() {other = #mystery.ref<@hidden>, target = @named} : () -> ()
    %c33_i32 = arith.constant 33 : i32
    %cst = arith.constant dense<[[1, 2], [3, 4], [5, 6], [-16383, 8], [9, 10], [11, 12]]> : vector<6x2xindex>
    %cst_0 = arith.constant dense<[[0, 1], [2, 3], [4, 5], [6, 7], [8, 9], [10, 11]]> : vector<6x2xindex>
    %0 = vector.broadcast %cst_0 : vector<6x2xindex> to vector<6x2xindex>
    %1 = vector.shape_cast %0 : vector<6x2xindex> to vector<2x6xindex>
    %cst_1 = arith.constant dense<[[0, 1, 2, 3, 4], [5, 6, 7, 8, 9]]> : vector<2x5xindex>
    %idx562949953421312 = index.constant 562949953421312
    %2 = vector.insert %idx562949953421312, %cst_1 [0, 2] : index into vector<2x5xindex>
    %3 = vector.insert_strided_slice %2, %1 {offsets = [0, 1], strides = [1, 1]} : vector<2x5xindex> into vector<2x6xindex>
    %cst_2 = arith.constant 6.550400e+04 : f16
    %cst_3 = arith.constant -5.960460e-08 : f16
    %cst_4 = arith.constant -1.000000e+00 : f16
    %cst_5 = arith.constant 1.000000e+00 : f16
    %from_elements = tensor.from_elements %cst_2, %cst_3, %cst_4, %cst_5 : tensor<4xf16>
    %4 = linalg.erf ins(%from_elements : tensor<4xf16>) outs(%from_elements : tensor<4xf16>) -> tensor<4xf16>
    %cst_6 = arith.constant 0.000000e+00 : f16
    %5 = vector.from_elements %cst_6 : vector<f16>
    %6 = math.isinf %5 {fastmath = #arith.fastmath<nnan,ninf>} : vector<f16>
    %7 = vector.insert_strided_slice %cst_1, %1 {offsets = [0, 1], strides = [1, 1]} : vector<2x5xindex> into vector<2x6xindex>
    util.return %c33_i32, %7, %3, %4, %6 : i32, vector<2x6xindex>, vector<2x6xindex>, tensor<4xf16>, vector<i1>
  }
}
