// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "cse"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0([false], [1])"
// signature: "wrong: value by cse, which replaces vector.reduction"
// reason: "result 0 of f0([false], [1]): before, 0; after, 1"
// before: "0"
// after: "1"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "cse"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f0(%arg0: vector<1xi1>, %arg1: vector<1xi8>) -> i8 {
// |     %0 = vector.reduction <add>, %arg1 : vector<1xi8> into i8
// |     cf.br ^bb1(%0 : i8)
// |   ^bb1(%1: i8):  // pred: ^bb0
// |     %2 = vector.mask %arg0 { vector.yield %0 : i8 } : vector<1xi1> -> i8
// |     return %2 : i8
// |   }
// | }

module {
  func.func @f0(%arg0: vector<1xi1>, %arg1: vector<1xi8>) -> i8 {
    %0 = vector.reduction <add>, %arg1 : vector<1xi8> into i8
    cf.br ^bb1(%0 : i8)
  ^bb1(%1: i8):  // pred: ^bb0
    %2 = vector.mask %arg0 { vector.reduction <add>, %arg1 : vector<1xi8> into i8 } : vector<1xi1> -> i8
    return %2 : i8
  }
}
