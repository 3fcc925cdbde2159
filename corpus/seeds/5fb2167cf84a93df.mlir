#map = affine_map<(d0) -> ((d0 mod 2) * 1000)>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<(d0, d1) -> (d0 mod 5 + d1, d0 mod 5)>
module {
  util.func public @f(%arg0: i1, %arg1: i1) -> tensor<3xi32> {
    %cst = arith.constant dense<[1, 2]> : tensor<2xi32>
    %cst_0 = arith.constant dense<0> : tensor<4xi32>
    %cst_1 = arith.constant dense<0> : tensor<3xi32>
    %0 = scf.if %arg1 -> (tensor<3xi32>) {
      %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel"]} ins(%cst : tensor<2xi32>) outs(%cst_1 : tensor<3xi32>) {
      ^bb0(%in: i32, %out: i32):
        %6 = arith.maxui %in, %in : i32
        linalg.yield %6 : i32
      } -> tensor<3xi32>
      %idx-9223372036854775808 = index.constant -9223372036854775808
      %idx9223372036854775807 = index.constant 9223372036854775807
      %2 = index.ceildivu %idx-9223372036854775808, %idx9223372036854775807
      %idx1 = index.constant 1
      %idx0 = index.constant 0
      %3 = index.cmp ne(%2, %idx0)
      %4 = scf.if %3 -> (index) {
        %6 = index.ceildivu %idx1, %2
        scf.yield %6 : index
      } else {
        scf.yield %2 : index
      }
      %idx7 = index.constant 7
      %5 = affine.max #map2(%4, %idx7)
      scf.yield %1 : tensor<3xi32>
    } else {
      scf.yield %cst_1 : tensor<3xi32>
    }
    util.return %0 : tensor<3xi32>
  }
}
