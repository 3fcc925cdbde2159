module @left_alone {
  util.global private @mistyped : tensor<4xf32> = dense<1> : tensor<4xi32>
  util.global private @large = dense<[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]> : tensor<65xi8>
  util.global private @pattern = #util.byte_pattern<1> : tensor<4xi8>
  util.global private mutable @owner : !util.buffer
  util.func public @get(%arg0: !util.buffer) -> (tensor<4xf32>, tensor<65xi8>, tensor<65xi8>, tensor<4xi8>, f32, i1, index) {
    util.global.store %arg0, @owner : !util.buffer
    %mistyped = util.global.load @mistyped : tensor<4xf32>
    %large = util.global.load @large : tensor<65xi8>
    %large_0 = util.global.load @large : tensor<65xi8>
    %pattern = util.global.load @pattern : tensor<4xi8>
    %c-2736890829060321387 = arith.constant -2736890829060321387 : index
    %c262144 = arith.constant 262144 : index
    %c1 = arith.constant 1 : index
    %0 = arith.maxsi %c262144, %c1 : index
    %1 = arith.ceildivsi %c-2736890829060321387, %c-2736890829060321387 : index
    %true = arith.constant true
    %true_1 = arith.constant true
    %low, %high = arith.mului_extended %true, %true_1 : i1
    %true_2 = arith.constant true
    %2:3 = scf.if %true_2 -> (index, i1, f32) {
      %false = arith.constant false
      %5 = arith.addi %high, %false : i1
      %true_3 = arith.constant true
      %6 = arith.addi %low, %true_3 : i1
      %c-1 = arith.constant -1 : index
      %7 = arith.addi %1, %c-1 : index
      %cst_4 = arith.constant 1.000000e+00 : f32
      scf.yield %7, %6, %cst_4 : index, i1, f32
    } else {
      %true_3 = arith.constant true
      %5 = arith.xori %high, %true_3 : i1
      %c-1 = arith.constant -1 : index
      %6 = arith.xori %1, %c-1 : index
      %cst_4 = arith.constant -65535.9961 : f32
      scf.yield %6, %5, %cst_4 : index, i1, f32
    }
    %3 = arith.xori %high, %2#1 : i1
    %4 = arith.addi %1, %2#0 : index
    %cst = arith.constant dense<-0.000000e+00> : tensor<4xf32>
    util.return %cst, %large, %large_0, %pattern, %2#2, %3, %4 : tensor<4xf32>, tensor<65xi8>, tensor<65xi8>, tensor<4xi8>, f32, i1, index
  }
}
