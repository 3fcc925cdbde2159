// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f5([[1]])"
// signature: "wrong: value by pattern CanonicalizeContractAdd"
// reason: "element [0, 0] of result 0 of f5([[1]]): before, 2; after, 1"
// before: "2"
// after: "1"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: pattern CanonicalizeContractAdd on arith.addi"
// Just before that step, the IR is the input.
// Just after it
// | #map = affine_map<(d0, d1, d2) -> (d0, d2)>
// | #map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
// | #map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
// | module {
// |   func.func @f5(%arg0: vector<1x1xi8>) -> vector<1x1xi8> {
// |     %cst = arith.constant dense<0> : vector<1x1xi8>
// |     %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<or>} %arg0, %arg0, %cst : vector<1x1xi8>, vector<1x1xi8> into vector<1x1xi8>
// |     %1 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<or>} %arg0, %arg0, %0 : vector<1x1xi8>, vector<1x1xi8> into vector<1x1xi8>
// |     return %1 : vector<1x1xi8>
// |   }
// | }

#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f5(%arg0: vector<1x1xi8>) -> vector<1x1xi8> {
    %cst = arith.constant dense<0> : vector<1x1xi8>
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<or>} %arg0, %arg0, %cst : vector<1x1xi8>, vector<1x1xi8> into vector<1x1xi8>
    %1 = arith.addi %0, %0 : vector<1x1xi8>
    return %1 : vector<1x1xi8>
  }
}
