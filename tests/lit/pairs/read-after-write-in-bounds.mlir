// A read is folded to the vector that was just written there. Only a write that breaks its
// `in_bounds` would leave the read with padding, so the fold needs an assumption. A pass that
// makes the promise without cause is still wrong.
// RUN: split-file %s %t
// RUN: exits 3 assay check %t/before.mlir %t/folded.mlir
// RUN: exits 0 assay check %t/before.mlir %t/folded.mlir --assume=tensor-indices-in-bounds
// RUN: sed 's/{in_bounds = .true.}//' %t/before.mlir > %t/unpromised.mlir
// RUN: exits 1 assay check %t/unpromised.mlir %t/folded.mlir
// RUN: sed -e '/transfer_read/d' -e 's/return %r : vector/return %w : tensor/' -e 's/-> vector/-> tensor/' %t/before.mlir > %t/write.mlir
// RUN: sed 's/{in_bounds = .true.}//' %t/write.mlir | exits 1 assay check - %t/write.mlir

//--- before.mlir
func.func @f(%t: tensor<2xi8>, %v: vector<2xi8>, %i: index, %pad: i8) -> vector<2xi8> {
  %w = vector.transfer_write %v, %t[%i] {in_bounds = [true]} : vector<2xi8>, tensor<2xi8>
  %r = vector.transfer_read %w[%i], %pad : tensor<2xi8>, vector<2xi8>
  return %r : vector<2xi8>
}
//--- folded.mlir
func.func @f(%t: tensor<2xi8>, %v: vector<2xi8>, %i: index, %pad: i8) -> vector<2xi8> {
  return %v : vector<2xi8>
}
