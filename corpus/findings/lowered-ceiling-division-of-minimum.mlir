// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "lower-affine"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f2(-9223372036854775808, 2)"
// signature: "wrong: value by pattern AffineApplyLowering"
// reason: "result 0 of f2(-9223372036854775808, 2): before, -4611686018427387904; after, 4611686018427387904"
// before: "-4611686018427387904"
// after: "4611686018427387904"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "lower-affine: pattern AffineApplyLowering on affine.apply"
// Just before that step
// | #map = affine_map<(d0)[s0] -> (d0 ceildiv s0)>
// | module {
// |   util.func public @f2(%arg0: index, %arg1: index) -> index {
// |     %c0 = arith.constant 0 : index
// |     %c1 = arith.constant 1 : index
// |     %0 = arith.cmpi sle, %arg0, %c0 : index
// |     %1 = arith.subi %c0, %arg0 : index
// |     %2 = arith.subi %arg0, %c1 : index
// |     %3 = arith.select %0, %1, %2 : index
// |     %4 = arith.divsi %3, %arg1 : index
// |     %5 = arith.subi %c0, %4 : index
// |     %6 = arith.addi %4, %c1 : index
// |     %7 = arith.select %0, %5, %6 : index
// |     %8 = affine.apply #map(%arg0)[%arg1]
// |     util.return %8 : index
// |   }
// | }
// Just after it
// | module {
// |   util.func public @f2(%arg0: index, %arg1: index) -> index {
// |     %c0 = arith.constant 0 : index
// |     %c1 = arith.constant 1 : index
// |     %0 = arith.cmpi sle, %arg0, %c0 : index
// |     %1 = arith.subi %c0, %arg0 : index
// |     %2 = arith.subi %arg0, %c1 : index
// |     %3 = arith.select %0, %1, %2 : index
// |     %4 = arith.divsi %3, %arg1 : index
// |     %5 = arith.subi %c0, %4 : index
// |     %6 = arith.addi %4, %c1 : index
// |     %7 = arith.select %0, %5, %6 : index
// |     util.return %7 : index
// |   }
// | }

#map = affine_map<(d0)[s0] -> (d0 ceildiv s0)>
module {
  util.func public @f2(%arg0: index, %arg1: index) -> index {
    %0 = affine.apply #map(%arg0)[%arg1]
    util.return %0 : index
  }
}
