module {
  func.func @tensor_in_region() -> i32 {
    %cst = arith.constant dense<[1, 3]> : tensor<2xi32>
    %0 = scf.execute_region -> i32 {
      %cst_0 = arith.constant dense<[1, 3]> : tensor<2xi32>
      %c1 = arith.constant 1 : index
      %1 = arith.addi %cst, %cst_0 : tensor<2xi32>
      %extracted = tensor.extract %1[%c1] : tensor<2xi32>
      scf.yield %extracted : i32
    }
    return %0 : i32
  }
  func.func @vector() -> vector<2xf32> {
    %cst = arith.constant 4.000000e+00 : f32
    %cst_0 = arith.constant -1.000000e+00 : f32
    %0 = vector.broadcast %cst : f32 to vector<2xf32>
    %1 = math.sqrt %0 : vector<2xf32>
    %2 = vector.insert %cst_0, %1 [0] : f32 into vector<2xf32>
    %3 = vector.shuffle %2, %2 [1, 0] : vector<2xf32>, vector<2xf32>
    return %3 : vector<2xf32>
  }
  func.func @large_splat() -> (vector<1000000000xi32>, vector<2xi32>) {
    %cst = arith.constant dense<5> : vector<1000000000xi32>
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.addi %cst, %cst : vector<1000000000xi32>
    %1 = vector.insert %c1_i32, %0 [3] : i32 into vector<1000000000xi32>
    %2 = vector.shuffle %0, %0 [1, 0] : vector<1000000000xi32>, vector<1000000000xi32>
    return %1, %2 : vector<1000000000xi32>, vector<2xi32>
  }
  func.func @large_sparse() -> (tensor<1000000000xi32>, i32) {
    %cst = arith.constant sparse<1, 5> : tensor<1000000000xi32>
    %c1 = arith.constant 1 : index
    %0 = arith.addi %cst, %cst : tensor<1000000000xi32>
    %extracted = tensor.extract %cst[%c1] : tensor<1000000000xi32>
    return %0, %extracted : tensor<1000000000xi32>, i32
  }
}
