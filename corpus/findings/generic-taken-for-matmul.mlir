// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "linalg-specialize-generic-ops"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f2([[0, 0], [1, 0]])"
// signature: "wrong: value by pattern LinalgSpecializationPattern"
// reason: "element [0, 0] of result 0 of f2([[0, 0], [1, 0]]): before, 1; after, 0"
// before: "1"
// after: "0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "linalg-specialize-generic-ops: pattern LinalgSpecializationPattern on linalg.generic"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f2(%arg0: tensor<2x2xi8>) -> tensor<2x2xi8> {
// |     %0 = linalg.matmul ins(%arg0, %arg0 : tensor<2x2xi8>, tensor<2x2xi8>) outs(%arg0 : tensor<2x2xi8>) -> tensor<2x2xi8>
// |     return %0 : tensor<2x2xi8>
// |   }
// | }

#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f2(%arg0: tensor<2x2xi8>) -> tensor<2x2xi8> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg0 : tensor<2x2xi8>, tensor<2x2xi8>) outs(%arg0 : tensor<2x2xi8>) {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      %1 = arith.muli %in, %in_0 : i8
      %2 = arith.addi %out, %1 : i8
      linalg.yield %2 : i8
    } -> tensor<2x2xi8>
    return %0 : tensor<2x2xi8>
  }
}
