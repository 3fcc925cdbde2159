// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f3(1, [[0, 0, 0], [0, 0, 0]])"
// signature: "wrong: value by pattern StridedSliceBroadcast"
// reason: "element [0, 0, 0] of result 0 of f3(1, [[0, 0, 0], [0, 0, 0]]): before, 0; after, 1"
// before: "0"
// after: "1"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: pattern StridedSliceBroadcast on vector.extract_strided_slice"
// Just before that step
// | module {
// |   ml_program.func @f3(%arg0: i8, %arg1: vector<2x3xi8>) -> vector<1x1x3xi8> {
// |     %0 = vector.broadcast %arg0 : i8 to vector<2x1xi8>
// |     %1 = vector.insert_strided_slice %0, %arg1 {offsets = [0, 2], strides = [1, 1]} : vector<2x1xi8> into vector<2x3xi8>
// |     %2 = vector.extract_strided_slice %1 {offsets = [0], sizes = [1], strides = [1]} : vector<2x3xi8> to vector<1x3xi8>
// |     %3 = vector.broadcast %2 : vector<1x3xi8> to vector<1x1x3xi8>
// |     ml_program.return %3 : vector<1x1x3xi8>
// |   }
// | }
// Just after it
// | module {
// |   ml_program.func @f3(%arg0: i8, %arg1: vector<2x3xi8>) -> vector<1x1x3xi8> {
// |     %0 = vector.broadcast %arg0 : i8 to vector<2x1xi8>
// |     %1 = vector.insert_strided_slice %0, %arg1 {offsets = [0, 2], strides = [1, 1]} : vector<2x1xi8> into vector<2x3xi8>
// |     %2 = vector.broadcast %arg0 : i8 to vector<1x3xi8>
// |     %3 = vector.broadcast %2 : vector<1x3xi8> to vector<1x1x3xi8>
// |     ml_program.return %3 : vector<1x1x3xi8>
// |   }
// | }

module {
  ml_program.func @f3(%arg0: i8, %arg1: vector<2x3xi8>) -> vector<1x1x3xi8> {
    %0 = vector.broadcast %arg0 : i8 to vector<2x1xi8>
    %1 = vector.insert_strided_slice %0, %arg1 {offsets = [0, 2], strides = [1, 1]} : vector<2x1xi8> into vector<2x3xi8>
    %2 = vector.broadcast %1 : vector<2x3xi8> to vector<1x2x3xi8>
    %3 = vector.extract_strided_slice %2 {offsets = [0, 0], sizes = [1, 1], strides = [1, 1]} : vector<1x2x3xi8> to vector<1x1x3xi8>
    ml_program.return %3 : vector<1x1x3xi8>
  }
}
