module @unknown_users {
  util.global private mutable @named = 1 : i32
  util.global private mutable @hidden = 1 : i32
  util.global private @namesake = 1 : i32
  module @inner {
    util.global private @namesake = 1 : i32
  }
  util.func public @get() -> (i32, i32, tensor<5x4x1xindex>) attributes {note.name = @inner::@namesake} {
    "mystery.poke"() {other = #mystery.ref<@hidden>, target = @named} : () -> ()
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %cst = arith.constant dense<[[[0], [-1], [-2], [1]], [[-4], [-5], [2945222466924617560], [2049]]]> : tensor<2x4x1xindex>
    %c5 = arith.constant 5 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %idx5 = index.constant 5
    %0 = arith.muli %c1, %idx5 : index
    %idx0 = index.constant 0
    %1 = arith.muli %0, %idx0 : index
    %c0_0 = arith.constant 0 : index
    %inserted = tensor.insert %c5 into %cst[%c1, %c1, %c0_0] : tensor<2x4x1xindex>
    %inserted_1 = tensor.insert %1 into %inserted[%c1, %c1, %c0_0] : tensor<2x4x1xindex>
    %inserted_2 = tensor.insert %c5 into %inserted[%c1, %c1, %c0_0] : tensor<2x4x1xindex>
    %inserted_3 = tensor.insert %c5 into %inserted_1[%c1, %c1, %c0_0] : tensor<2x4x1xindex>
    %c4244080789497398439 = arith.constant 4244080789497398439 : index
    %cst_4 = arith.constant dense<[[[1], [0], [-1], [-2]], [[-3], [-4], [-5], [-6]], [[-7], [-8], [-9], [-10]], [[-11], [-12], [-13], [-14]], [[-15], [-16], [-17], [-18]]]> : tensor<5x4x1xindex>
    util.return %c-2147483648_i32, %c-2147483648_i32, %cst_4 : i32, i32, tensor<5x4x1xindex>
  }
}
