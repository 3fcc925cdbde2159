// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "convert-scf-to-cf"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0(0, 4294967295, 1)"
// signature: "wrong: value by pattern IndexSwitchLowering"
// reason: "result 0 of f0(0, 4294967295, 1): before, 0; after, 1"
// before: "0"
// after: "1"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "convert-scf-to-cf: pattern IndexSwitchLowering on scf.index_switch"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f0(%arg0: i8, %arg1: index, %arg2: i8) -> i8 {
// |     %0 = arith.index_cast %arg1 : index to i32
// |     cf.switch %0 : i32, [
// |       default: ^bb3,
// |       64: ^bb1,
// |       4294967295: ^bb2
// |     ]
// |   ^bb1:  // pred: ^bb0
// |     cf.br ^bb4(%arg0 : i8)
// |   ^bb2:  // pred: ^bb0
// |     cf.br ^bb4(%arg2 : i8)
// |   ^bb3:  // pred: ^bb0
// |     cf.br ^bb4(%arg0 : i8)
// |   ^bb4(%1: i8):  // 3 preds: ^bb1, ^bb2, ^bb3
// |     return %1 : i8
// |   }
// | }

module {
  func.func @f0(%arg0: i8, %arg1: index, %arg2: i8) -> i8 {
    %0 = scf.index_switch %arg1 -> i8 
    case 64 {
      scf.yield %arg0 : i8
    }
    case -1 {
      scf.yield %arg2 : i8
    }
    default {
      scf.yield %arg0 : i8
    }
    return %0 : i8
  }
}
