// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "func.func(convert-vector-to-scf{lower-scalable=true})"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f(new([0, 0, 0, 0]), 2, 0, [[0]])"
// signature: "wrong: more poison by pattern ScalableTransposeTransferWriteConversion"
// reason: "element [3] of object &1 after f(new([0, 0, 0, 0]), 2, 0, [[0]]): before, 0; after, poison"
// before: "0"
// after: "poison"
// elements: "1 element differs, at [3]"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "convert-vector-to-scf: pattern ScalableTransposeTransferWriteConversion on vector.transfer_write"
// Just before that step, the IR is the input.
// Just after it
// | #map = affine_map<(d0)[s0] -> (d0 + s0)>
// | module {
// |   func.func @f(%arg0: memref<4x1xi8>, %arg1: index, %arg2: index, %arg3: vector<1x[1]xi8>) {
// |     %0 = vector.transpose %arg3, [1, 0] : vector<1x[1]xi8> to vector<[1]x1xi8>
// |     %1 = vector.create_mask %arg1, %arg1 : vector<[1]x1xi1>
// |     %2 = vector.extract %arg3[0] : vector<[1]xi8> from vector<1x[1]xi8>
// |     %c0 = arith.constant 0 : index
// |     %c1 = arith.constant 1 : index
// |     %3 = vector.create_mask %arg1 : vector<1xi1>
// |     scf.for %arg4 = %c0 to %arg1 step %c1 {
// |       %4 = affine.apply #map(%arg4)[%arg1]
// |       %5 = vector.extract %2[%arg4] : i8 from vector<[1]xi8>
// |       %6 = vector.from_elements %5 : vector<1xi8>
// |       vector.transfer_write %6, %arg0[%4, %arg2], %3 {in_bounds = [true]} : vector<1xi8>, memref<4x1xi8>
// |     }
// |     return
// |   }
// | }

module {
  func.func @f(%arg0: memref<4x1xi8>, %arg1: index, %arg2: index, %arg3: vector<1x[1]xi8>) {
    %0 = vector.transpose %arg3, [1, 0] : vector<1x[1]xi8> to vector<[1]x1xi8>
    %1 = vector.create_mask %arg1, %arg1 : vector<[1]x1xi1>
    vector.transfer_write %0, %arg0[%arg1, %arg2], %1 {in_bounds = [true, true]} : vector<[1]x1xi8>, memref<4x1xi8>
    return
  }
}
