#map = affine_map<(d0) -> ((d0 mod 2) * 1000)>
#map1 = affine_map<(d0) -> (d0)>
module {
  util.func public @f(%arg0: i1, %arg1: i1) -> tensor<3xi32> {
    %cst = arith.constant dense<[1, 2]> : tensor<2xi32>
    %cst_0 = arith.constant dense<0> : tensor<4xi32>
    %cst_1 = arith.constant dense<0> : tensor<3xi32>
    %0 = scf.if %arg0 -> (tensor<3xi32>) {
      %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel"]} ins(%cst : tensor<2xi32>) outs(%cst_1 : tensor<3xi32>) {
      ^bb0(%in: i32, %out: i32):
        %2 = arith.muli %in, %in : i32
        linalg.yield %2 : i32
      } -> tensor<3xi32>
      scf.yield %1 : tensor<3xi32>
    } else {
      scf.yield %cst_1 : tensor<3xi32>
    }
    util.return %0 : tensor<3xi32>
  }
}
