// An addition after a zero-initialised vector.contract is folded into its accumulator even when the
// contraction combines with max.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong
// RUN: assay reduce %t/before.mlir --passes=canonicalize \
// RUN:   | FileCheck %s --check-prefix=BLAME
// BLAME: blame: canonicalize: pattern CanonicalizeContractAdd

//--- before.mlir
func.func @f(%a: vector<2xi32>, %b: vector<2xi32>, %c: i32) -> i32 {
  %z = arith.constant 0 : i32
  %m = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<maxsi>} %a, %b, %z : vector<2xi32>, vector<2xi32> into i32
  %r = arith.addi %m, %c : i32
  return %r : i32
}

//--- after.mlir
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f(%arg0: vector<2xi32>, %arg1: vector<2xi32>, %arg2: i32) -> i32 {
    %0 = vector.contract {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"], kind = #vector.kind<maxsi>} %arg0, %arg1, %arg2 : vector<2xi32>, vector<2xi32> into i32
    return %0 : i32
  }
}
