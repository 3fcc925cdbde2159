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
    %c0_0 = arith.constant 0 : index
    %inserted = tensor.insert %c5 into %cst[%c0, %c1, %c0_0] : tensor<2x4x1xindex>
    %c4244080789497398439 = arith.constant 4244080789497398439 : index
    %padded = tensor.pad %inserted low[1, 0, 0] high[2, 0, 0] {
    ^bb0(%arg0: index, %arg1: index, %arg2: index):
      tensor.yield %c4244080789497398439 : index
    } : tensor<2x4x1xindex> to tensor<5x4x1xindex>
    util.return %c-2147483648_i32, %c-2147483648_i32, %padded : i32, i32, tensor<5x4x1xindex>
  }
}
