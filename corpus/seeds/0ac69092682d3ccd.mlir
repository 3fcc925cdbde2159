module @left_alone {
  util.global private @mistyped : tensor<4xf32> = dense<1> : tensor<4xi32>
  util.global private @large = dense<[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]> : tensor<65xi8>
  util.global private @pattern = #util.byte_pattern<1> : tensor<4xi8>
  util.global private mutable @owner : !util.buffer
  util.func public @get(%arg0: !util.buffer) -> (tensor<4xf32>, tensor<65xi8>, tensor<65xi8>, tensor<4xi8>) {
    util.global.store %arg0, @owner : !util.buffer
    util.global.store %arg0, @owner : !util.buffer
    %mistyped = util.global.load @mistyped : tensor<4xf32>
    %large = util.global.load @large : tensor<65xi8>
    %large_0 = util.global.load @large : tensor<65xi8>
    %pattern = util.global.load @pattern : tensor<4xi8>
    %cst = arith.constant dense<-0.000000e+00> : tensor<4xf32>
    util.return %cst, %large, %large_0, %pattern : tensor<4xf32>, tensor<65xi8>, tensor<65xi8>, tensor<4xi8>
  }
}
