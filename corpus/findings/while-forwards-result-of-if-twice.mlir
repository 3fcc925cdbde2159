// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f2(0, 0, 1, 1)"
// signature: "wrong: value by pattern WhileMoveIfDown"
// reason: "result 0 of f2(0, 0, 1, 1): before, 0; after, 1"
// before: "0"
// after: "1"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: pattern WhileMoveIfDown on scf.while"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f2(%arg0: i8, %arg1: index, %arg2: i8, %arg3: index) -> i8 {
// |     %0:3 = scf.while (%arg4 = %arg3, %arg5 = %arg0) : (index, i8) -> (i8, i8, i8) {
// |       %1 = index.cmp sgt(%arg4, %arg1)
// |       scf.condition(%1) %arg2, %arg2, %arg5 : i8, i8, i8
// |     } do {
// |     ^bb0(%arg4: i8, %arg5: i8, %arg6: i8):
// |       scf.yield %arg1, %arg5 : index, i8
// |     }
// |     return %0#2 : i8
// |   }
// | }

module {
  func.func @f2(%arg0: i8, %arg1: index, %arg2: i8, %arg3: index) -> i8 {
    %0:3 = scf.while (%arg4 = %arg3, %arg5 = %arg0) : (index, i8) -> (i8, i8, i8) {
      %1 = index.cmp sgt(%arg4, %arg1)
      %2 = scf.if %1 -> (i8) {
        scf.yield %arg0 : i8
      } else {
        scf.yield %arg2 : i8
      }
      scf.condition(%1) %2, %2, %arg5 : i8, i8, i8
    } do {
    ^bb0(%arg4: i8, %arg5: i8, %arg6: i8):
      scf.yield %arg1, %arg5 : index, i8
    }
    return %0#2 : i8
  }
}
