module @constant_stores {
  util.global private mutable @same = 5 : i32
  util.global private mutable @setFirst : i32
  util.global private mutable @readFirst : i32
  util.global public mutable @reset = 5 : i32
  util.global private mutable @seenAtStartUp : i32
  util.func private @use(%arg0: i32)
  util.initializer {
    %c7_i32 = arith.constant 7 : i32
    util.global.store %c7_i32, @setFirst : i32
    %seenAtStartUp = util.global.load @seenAtStartUp : i32
    util.call @use(%seenAtStartUp) : (i32) -> ()
    util.global.store %c7_i32, @seenAtStartUp : i32
    util.return
  }
  util.func public @get() -> (i32, i32, i32, f16, tensor<3x?x?x1xi64>) {
    %c0_i32 = arith.constant 0 : i32
    %same = util.global.load @same : i32
    %setFirst = util.global.load @setFirst : i32
    %readFirst = util.global.load @readFirst : i32
    util.global.store %c0_i32, @same : i32
    util.global.store %c0_i32, @readFirst : i32
    %cst = arith.constant 1.000000e+00 : f16
    %0 = math.exp %cst : f16
    %cst_0 = arith.constant dense<0> : tensor<3x1x3x1xi32>
    %idx5 = index.constant 5
    %idx3 = index.constant 3
    %1 = arith.remui %idx5, %idx3 : index
    %idx0 = index.constant 0
    %idx0_1 = index.constant 0
    %inserted = tensor.insert %readFirst into %cst_0[%1, %idx0, %1, %idx0_1] : tensor<3x1x3x1xi32>
    %from_elements = tensor.from_elements %setFirst : tensor<1x1xi32>
    %cast = tensor.cast %from_elements : tensor<1x1xi32> to tensor<1x?xi32>
    %cst_2 = arith.constant dense<[[[[1], [0], [-1]]], [[[-2], [-3], [-4]]], [[[-5], [-6], [-7]]]]> : tensor<3x1x3x1xi64>
    %cast_3 = tensor.cast %cst_2 : tensor<3x1x3x1xi64> to tensor<3x?x?x1xi64>
    %2 = linalg.pooling_nhwc_min_unsigned {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%inserted, %cast : tensor<3x1x3x1xi32>, tensor<1x?xi32>) outs(%cast_3 : tensor<3x?x?x1xi64>) -> tensor<3x?x?x1xi64>
    util.global.store %c0_i32, @reset : i32
    util.return %same, %setFirst, %readFirst, %0, %2 : i32, i32, i32, f16, tensor<3x?x?x1xi64>
  }
}
