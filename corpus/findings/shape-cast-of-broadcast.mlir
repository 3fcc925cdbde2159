// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f3([[0], [1]])"
// signature: "wrong: value by pattern ShapeCastBroadcastFolder"
// reason: "element [0, 1, 0] of result 0 of f3([[0], [1]]): before, 0; after, 1"
// before: "0"
// after: "1"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: pattern ShapeCastBroadcastFolder on vector.shape_cast"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   util.func public @f3(%arg0: vector<2x1xi8>) -> vector<2x2x1xi8> {
// |     %0 = vector.broadcast %arg0 : vector<2x1xi8> to vector<1x2x2xi8>
// |     %1 = vector.broadcast %arg0 : vector<2x1xi8> to vector<2x2x1xi8>
// |     util.return %1 : vector<2x2x1xi8>
// |   }
// | }

module {
  util.func public @f3(%arg0: vector<2x1xi8>) -> vector<2x2x1xi8> {
    %0 = vector.broadcast %arg0 : vector<2x1xi8> to vector<1x2x2xi8>
    %1 = vector.shape_cast %0 : vector<1x2x2xi8> to vector<2x2x1xi8>
    util.return %1 : vector<2x2x1xi8>
  }
}
