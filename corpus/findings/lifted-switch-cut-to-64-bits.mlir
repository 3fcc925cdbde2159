// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "lift-cf-to-scf"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f1(158456325028528675187087900672, 0, 1)"
// signature: "wrong by lift-cf-to-scf, which merges or erases blocks"
// reason: "result 0 of f1(158456325028528675187087900672, 0, 1): before, 0; after, 1"
// before: "0"
// after: "1"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "lift-cf-to-scf"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f1(%arg0: i128, %arg1: i8, %arg2: i8) -> i8 {
// |     %c0_i32 = arith.constant 0 : i32
// |     %0 = arith.index_castui %arg0 : i128 to index
// |     %1 = scf.index_switch %0 -> i8 
// |     case 0 {
// |       scf.yield %arg2 : i8
// |     }
// |     default {
// |       scf.yield %arg1 : i8
// |     }
// |     return %1 : i8
// |   }
// | }

module {
  func.func @f1(%arg0: i128, %arg1: i8, %arg2: i8) -> i8 {
    cf.switch %arg0 : i128, [
      default: ^bb1(%arg1 : i8),
      0: ^bb1(%arg2 : i8)
    ]
  ^bb1(%0: i8):  // 2 preds: ^bb0, ^bb0
    return %0 : i8
  }
}
