// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0([[true]], [[[true]]])"
// signature: "wrong: value by pattern CanonicalizeContractAdd"
// reason: "element [0, 0] of result 0 of f0([[true]], [[[true]]]): before, true; after, false"
// before: "true"
// after: "false"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: pattern CanonicalizeContractAdd on arith.addi"
// Just before that step, the IR is the input.
// Just after it
// | #map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
// | #map1 = affine_map<(d0, d1, d2) -> (d0, d2)>
// | #map2 = affine_map<(d0, d1, d2) -> (d1, d0)>
// | module {
// |   func.func @f0(%arg0: vector<1x1xi1>, %arg1: vector<1x1x1xi1>) -> vector<1x1xi1> {
// |     %cst = arith.constant dense<false> : vector<1x1xi1>
// |     %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg1, %cst, %cst : vector<1x1x1xi1>, vector<1x1xi1> into vector<1x1xi1>
// |     %1 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg1, %arg0, %arg0 : vector<1x1x1xi1>, vector<1x1xi1> into vector<1x1xi1>
// |     return %1 : vector<1x1xi1>
// |   }
// | }

#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d0)>
module {
  func.func @f0(%arg0: vector<1x1xi1>, %arg1: vector<1x1x1xi1>) -> vector<1x1xi1> {
    %cst = arith.constant dense<false> : vector<1x1xi1>
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg1, %cst, %cst : vector<1x1x1xi1>, vector<1x1xi1> into vector<1x1xi1>
    %1 = arith.addi %0, %arg0 : vector<1x1xi1>
    return %1 : vector<1x1xi1>
  }
}
