// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "sccp"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f2(true, new([0]))"
// signature: "wrong by sccp, which replaces an op with regions"
// reason: "result 0 of f2(true, new([0])): before, 0; after, 1"
// before: "0"
// after: "1"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "sccp"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f2(%arg0: i1, %arg1: memref<i8>) -> index {
// |     %idx1 = index.constant 1
// |     return %idx1 : index
// |   }
// | }

module {
  func.func @f2(%arg0: i1, %arg1: memref<i8>) -> index {
    %0 = scf.if %arg0 -> (index) {
      %base_buffer, %offset = memref.extract_strided_metadata %arg1 : memref<i8> -> memref<i8>, index
      scf.yield %offset : index
    } else {
      %idx1 = index.constant 1
      scf.yield %idx1 : index
    }
    return %0 : index
  }
}
