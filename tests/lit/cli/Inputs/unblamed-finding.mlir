// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0(4, 0, 0, false)"
// signature: "wrong: value at arith.index_cast"
// reason: "result 0 of f0(4, 0, 0, false): before, -4; after, 4"
// before: "-4"
// after: "4"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"

module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index, %arg3: i1) -> (index, index) {
    %0 = arith.muli %arg0, %arg2 : index
    %c-1 = arith.constant -1 : index
    %1 = arith.addi %0, %c-1 : index
    %2 = arith.index_cast %arg0 : index to i3
    %3 = arith.index_cast %2 : i3 to index
    return %3, %1 : index, index
  }
}
