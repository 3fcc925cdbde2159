// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "lower-affine"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f(-9223372036854775808)"
// signature: "wrong: value by pattern AffineApplyLowering"
// reason: "result 0 of f(-9223372036854775808): before, -4611686018427387904; after, 4611686018427387904"
// before: "-4611686018427387904"
// after: "4611686018427387904"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "lower-affine: pattern AffineApplyLowering on affine.apply"
// Just before that step
// | #map = affine_map<(d0) -> (d0 ceildiv 2)>
// | module {
// |   func.func @f(%arg0: index) -> index {
// |     %c2 = arith.constant 2 : index
// |     %c0 = arith.constant 0 : index
// |     %c1 = arith.constant 1 : index
// |     %0 = arith.cmpi sle, %arg0, %c0 : index
// |     %1 = arith.subi %c0, %arg0 : index
// |     %2 = arith.subi %arg0, %c1 : index
// |     %3 = arith.select %0, %1, %2 : index
// |     %4 = arith.divsi %3, %c2 : index
// |     %5 = arith.subi %c0, %4 : index
// |     %6 = arith.addi %4, %c1 : index
// |     %7 = arith.select %0, %5, %6 : index
// |     %8 = affine.apply #map(%arg0)
// |     return %8 : index
// |   }
// | }
// Just after it
// | module {
// |   func.func @f(%arg0: index) -> index {
// |     %c2 = arith.constant 2 : index
// |     %c0 = arith.constant 0 : index
// |     %c1 = arith.constant 1 : index
// |     %0 = arith.cmpi sle, %arg0, %c0 : index
// |     %1 = arith.subi %c0, %arg0 : index
// |     %2 = arith.subi %arg0, %c1 : index
// |     %3 = arith.select %0, %1, %2 : index
// |     %4 = arith.divsi %3, %c2 : index
// |     %5 = arith.subi %c0, %4 : index
// |     %6 = arith.addi %4, %c1 : index
// |     %7 = arith.select %0, %5, %6 : index
// |     return %7 : index
// |   }
// | }

#map = affine_map<(d0) -> (d0 ceildiv 2)>
module {
  func.func @f(%arg0: index) -> index {
    %0 = affine.apply #map(%arg0)
    return %0 : index
  }
}
