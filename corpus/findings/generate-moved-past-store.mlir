// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f1(new([0]) strides [1] offset 0, 0, 1)"
// signature: "wrong: value by pattern ExtractFromTensorGenerate"
// reason: "result 0 of f1(new([0]) strides [1] offset 0, 0, 1): before, 0; after, 1"
// before: "0"
// after: "1"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: pattern ExtractFromTensorGenerate on tensor.extract"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   util.func public @f1(%arg0: memref<1xi8, strided<[?], offset: ?>>, %arg1: index, %arg2: i8) -> i8 {
// |     %generated = tensor.generate  {
// |     ^bb0(%arg3: index):
// |       %1 = memref.load %arg0[%arg1] : memref<1xi8, strided<[?], offset: ?>>
// |       tensor.yield %1 : i8
// |     } : tensor<1xi8>
// |     memref.store %arg2, %arg0[%arg1] : memref<1xi8, strided<[?], offset: ?>>
// |     %0 = memref.load %arg0[%arg1] : memref<1xi8, strided<[?], offset: ?>>
// |     util.return %0 : i8
// |   }
// | }

module {
  util.func public @f1(%arg0: memref<1xi8, strided<[?], offset: ?>>, %arg1: index, %arg2: i8) -> i8 {
    %generated = tensor.generate  {
    ^bb0(%arg3: index):
      %0 = memref.load %arg0[%arg1] : memref<1xi8, strided<[?], offset: ?>>
      tensor.yield %0 : i8
    } : tensor<1xi8>
    memref.store %arg2, %arg0[%arg1] : memref<1xi8, strided<[?], offset: ?>>
    %extracted = tensor.extract %generated[%arg1] : tensor<1xi8>
    util.return %extracted : i8
  }
}
