// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f1(0, -9223372036854775808)"
// signature: "wrong: value by an unnamed pattern of index.cmp"
// reason: "result 0 of f1(0, -9223372036854775808): before, false; after, true"
// before: "false"
// after: "true"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: an unnamed pattern of index.cmp"
// Just before that step
// | module {
// |   func.func @f1(%arg0: index, %arg1: index) -> i1 {
// |     %idx0 = index.constant 0
// |     %0 = index.sub %arg0, %arg1
// |     %1 = index.cmp sgt(%0, %idx0)
// |     return %1 : i1
// |   }
// | }
// Just after it
// | module {
// |   func.func @f1(%arg0: index, %arg1: index) -> i1 {
// |     %idx0 = index.constant 0
// |     %0 = index.sub %arg0, %arg1
// |     %1 = index.cmp sgt(%arg0, %arg1)
// |     return %1 : i1
// |   }
// | }

module {
  func.func @f1(%arg0: index, %arg1: index) -> i1 {
    %0 = index.sub %arg0, %arg1
    %idx0 = index.constant 0
    %1 = index.cmp sgt(%0, %idx0)
    return %1 : i1
  }
}
