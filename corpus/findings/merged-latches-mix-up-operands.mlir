// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize{region-simplify=aggressive}"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f1(0, false, 1, 0)"
// signature: "wrong: value by region simplification (block merging)"
// reason: "result 0 of f1(0, false, 1, 0): before, 1; after, 0"
// before: "1"
// after: "0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: region simplification (block merging)"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f1(%arg0: index, %arg1: i1, %arg2: index, %arg3: i8) -> index {
// |     cf.switch %arg3 : i8, [
// |       default: ^bb1(%arg0, %arg2 : index, index),
// |       1: ^bb1(%arg0, %arg0 : index, index),
// |       2: ^bb2,
// |       0: ^bb2
// |     ]
// |   ^bb1(%0: index, %1: index):  // 4 preds: ^bb0, ^bb0, ^bb1, ^bb2
// |     %2 = index.cmp ugt(%0, %arg0)
// |     cf.cond_br %2, ^bb1(%1, %arg2 : index, index), ^bb3
// |   ^bb2:  // 2 preds: ^bb0, ^bb0
// |     cf.cond_br %arg1, ^bb1(%arg0, %arg2 : index, index), ^bb3
// |   ^bb3:  // 2 preds: ^bb1, ^bb2
// |     return %arg0 : index
// |   }
// | }

module {
  func.func @f1(%arg0: index, %arg1: i1, %arg2: index, %arg3: i8) -> index {
    cf.switch %arg3 : i8, [
      default: ^bb1(%arg0 : index),
      1: ^bb2(%arg0 : index),
      2: ^bb3,
      0: ^bb4
    ]
  ^bb1(%0: index):  // 5 preds: ^bb0, ^bb1, ^bb2, ^bb3, ^bb4
    %1 = index.cmp ugt(%0, %arg0)
    cf.cond_br %1, ^bb1(%arg2 : index), ^bb5(%arg0 : index)
  ^bb2(%2: index):  // pred: ^bb0
    %3 = index.cmp ugt(%2, %arg0)
    cf.cond_br %3, ^bb1(%arg0 : index), ^bb5(%arg0 : index)
  ^bb3:  // pred: ^bb0
    cf.cond_br %arg1, ^bb1(%arg0 : index), ^bb5(%arg0 : index)
  ^bb4:  // pred: ^bb0
    cf.cond_br %arg1, ^bb1(%arg0 : index), ^bb5(%arg2 : index)
  ^bb5(%4: index):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    return %4 : index
  }
}
