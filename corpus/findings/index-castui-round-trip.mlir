// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0(-1)"
// signature: "wrong: value by pattern IndexCastUIOfIndexCastUI"
// reason: "result 0 of f0(-1): before, 1; after, -1"
// before: "1"
// after: "-1"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: pattern IndexCastUIOfIndexCastUI on arith.index_castui"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   util.func public @f0(%arg0: index) -> index {
// |     %0 = arith.index_castui %arg0 : index to i1
// |     util.return %arg0 : index
// |   }
// | }

module {
  util.func public @f0(%arg0: index) -> index {
    %0 = arith.index_castui %arg0 : index to i1
    %1 = arith.index_castui %0 : i1 to index
    util.return %1 : index
  }
}
