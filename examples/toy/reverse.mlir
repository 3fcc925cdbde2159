func.func @f(%t: tensor<3xi8>, %x: i8) -> (tensor<3xi8>, i8) {
  %reversed = "toy.reverse"(%t) : (tensor<3xi8>) -> tensor<3xi8>
  %tripled = "toy.scope"(%x) ({
  ^bb0(%y: i8):
    %scaled = "toy.scale"(%y) {factor = 3} : (i8) -> i8
    "toy.yield"(%scaled) : (i8) -> ()
  }) : (i8) -> i8
  return %reversed, %tripled : tensor<3xi8>, i8
}
