// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f1()"
// signature: "wrong: value by the fold of index.ceildivs"
// reason: "result 0 of f1(): before, -4611686018427387904; after, 4611686018427387904"
// before: "-4611686018427387904"
// after: "4611686018427387904"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: the fold of index.ceildivs"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f1() -> index {
// |     %idx4611686018427387904 = index.constant 4611686018427387904
// |     %c-9223372036854775808 = arith.constant -9223372036854775808 : index
// |     %idx2 = index.constant 2
// |     return %idx4611686018427387904 : index
// |   }
// | }

module {
  func.func @f1() -> index {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %idx2 = index.constant 2
    %0 = index.ceildivs %c-9223372036854775808, %idx2
    return %0 : index
  }
}
